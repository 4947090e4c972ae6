package calcitesuggest.typing;

import java.util.Arrays;

/**
 * Remembers a long column's recent numbers, dates and truth values, since a cell like an earlier one says nothing new
 * of the type. Looking one up takes a fraction of the time that scanning it does.
 */
final class SeenCells {
    /** Shorter columns would not repay the memory. */
    static final int FIRST_CELLS = 1 << 10;

    /** There is a slot for every eight cells that were new, up to this many. */
    private static final int MAX_SLOTS = 1 << 12;

    private static final long SPREAD = 0x9E3779B97F4A7C15L;
    private static final int MAX_LENGTH = 15;
    private static final int ASCII = 128;

    /** Sixteen characters with a code of four bits each, so a long holds a whole cell and no two cells are confused. */
    @SuppressWarnings("ImmutableEnumChecker") // the codes are never changed
    enum Alphabet {
        DIGITS(1, "0123456789.,-/: ", "0123456789.,-/: "),
        /** Numbers that differ only in digits other than zero say the same. */
        DIGITS_ALIKE(2, "0123456789.,-/: ", "0111111111.,-/: "),
        TRUTH(3, "truefalsTRUEFALS", "truefalsTRUEFALS");

        /** By character; negative for those outside the alphabet. */
        private final byte[] codes = new byte[ASCII];

        /** What its keys start with. */
        private final int mark;

        Alphabet(int mark, String characters, String standIns) {
            this.mark = mark;
            Arrays.fill(codes, (byte) -1);
            for (int i = 0; i < characters.length(); i++) {
                codes[characters.charAt(i)] = (byte) characters.indexOf(standIns.charAt(i));
            }
        }
    }

    private long[] slots = {};
    private int cells;

    /** Passes over the cells that were seen, and remembers the next. Its bound is the answer. */
    int nextNew(char[] chars, int[] bounds, int firstBound, int endBound, int step, Alphabet alphabet) {
        if (slots.length < MAX_SLOTS && ++cells >= FIRST_CELLS && cells >= 16 * slots.length) {
            slots = new long[cells / 8];
        }
        if (slots.length == 0) {
            return firstBound;
        }
        int shift = Long.numberOfLeadingZeros(slots.length - 1);
        byte[] codes = alphabet.codes;
        for (int at = firstBound; at < endBound; at += step) {
            int from = bounds[at];
            int to = bounds[at + 1];
            if (to - from > MAX_LENGTH) {
                return at;
            }
            long key = alphabet.mark;
            for (int i = from; i < to; i++) {
                int code = chars[i] < ASCII ? codes[chars[i]] : -1;
                if (code < 0) {
                    return at;
                }
                key = key << 4 | code;
            }
            int slot = (int) ((key * SPREAD) >>> shift);
            if (slots[slot] != key) {
                slots[slot] = key;
                return at;
            }
        }
        return endBound;
    }
}
