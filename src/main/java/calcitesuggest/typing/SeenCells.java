package calcitesuggest.typing;

import com.google.common.base.CharMatcher;
import java.util.Arrays;

/**
 * Remembers a long column's recent short cells, since a cell like an earlier one says nothing new of the type. Looking
 * one up takes a fraction of the time that scanning it does.
 */
final class SeenCells {
    /** Shorter columns would not repay the memory. */
    static final int FIRST_CELLS = 1 << 8;

    /** There is a slot for every two cells that were new, up to this many. */
    private static final int MAX_SLOTS = 1 << 12;

    /** Two longs a slot. An unused one holds the empty cell. */
    private long[] slots = {PackedCells.BEYOND, PackedCells.BEYOND};

    private int shift = Integer.SIZE;
    private int cells;

    /** Of the last cell that was new, if it is short. */
    private boolean hasKey;

    private long first;
    private long second;

    /** Whether cells that differ only in digits other than zero count as one, as numbers may. */
    boolean areDigitsAlike;

    /** Passes over the cells that were seen. The bound of the next is the answer. */
    int nextNew(byte[] text, int[] bounds, int firstBound, int endBound, int step) {
        for (int at = firstBound; at < endBound; at += step) {
            int from = bounds[at];
            int length = bounds[at + 1] - from;
            if (length > PackedCells.SHORT_BYTES) {
                hasKey = false;
                return at;
            }
            if (!has(PackedCells.word(text, from, length), PackedCells.secondWord(text, from, length))) {
                return at;
            }
        }
        return endBound;
    }

    boolean has(String cell) {
        hasKey = false;
        return cell.length() <= PackedCells.SHORT_BYTES
                && CharMatcher.ascii().matchesAllOf(cell)
                && has(PackedCells.word(cell, 0), PackedCells.word(cell, Long.BYTES));
    }

    private boolean has(long firstWord, long secondWord) {
        long one = areDigitsAlike ? PackedCells.withDigitsAlike(firstWord) : firstWord;
        long two = areDigitsAlike && secondWord != PackedCells.BEYOND
                ? PackedCells.withDigitsAlike(secondWord)
                : secondWord;
        int slot = slotOf(one, two);
        if (slots[slot] == one && slots[slot + 1] == two) {
            return true;
        }
        hasKey = true;
        first = one;
        second = two;
        return false;
    }

    private int slotOf(long one, long two) {
        return 2 * (int) ((PackedCells.hash(one, two) >>> Integer.SIZE) >>> shift);
    }

    /** Remembers the last cell that was new. */
    void keep() {
        if (hasKey && slots.length < 2 * MAX_SLOTS && ++cells >= FIRST_CELLS && cells >= 2 * slots.length) {
            slots = new long[cells];
            Arrays.fill(slots, PackedCells.BEYOND);
            shift = Integer.numberOfLeadingZeros(cells / 2 - 1);
        }
        if (hasKey) {
            int slot = slotOf(first, second);
            slots[slot] = first;
            slots[slot + 1] = second;
        }
    }
}
