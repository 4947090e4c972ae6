package calcitesuggest.typing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableMultiset;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Counts the different cells of a column as they pass, without making a string of each. It gives up on many or long ones. */
final class CategoryCounts {
    private static final int MAX_CATEGORIES = 10_000;
    private static final int MAX_BYTES = 200;

    private static final class Category {
        final byte[] text;
        final long first;

        /** The rest of a short text, or else a hash of it. */
        final long rest;

        long count;

        Category(byte[] text, long first, long rest) {
            this.text = text;
            this.first = first;
            this.rest = rest;
        }
    }

    private final List<Category> categories = new ArrayList<>();

    /** An open hash table, at most an eighth full. */
    private @Nullable Category[] slots = new Category[256];

    private long cells;

    /** Counts the cells whose bounds lie a step apart. False once it has given up. */
    boolean add(byte[] text, int[] bounds, int firstBound, int endBound, int step) {
        for (int at = firstBound; at < endBound; at += step) {
            if (!add(text, bounds[at], bounds[at + 1] - bounds[at])) {
                return false;
            }
        }
        cells += (endBound - firstBound + step - 1) / step;
        return true;
    }

    private boolean add(byte[] text, int from, int length) {
        boolean isShort = length <= PackedCells.SHORT_BYTES;
        long first = PackedCells.word(text, from, isShort ? length : Long.BYTES);
        long rest = isShort ? PackedCells.secondWord(text, from, length) : hash(text, from, length);
        int slot = slotOf(first, rest);
        for (Category taken; (taken = slots[slot]) != null; slot = (slot + 1) & (slots.length - 1)) {
            if (taken.first == first
                    && taken.rest == rest
                    && (isShort || Arrays.equals(taken.text, 0, taken.text.length, text, from, from + length))) {
                taken.count++;
                return true;
            }
        }
        return length <= MAX_BYTES && addNew(new Category(Arrays.copyOfRange(text, from, from + length), first, rest));
    }

    /** It ends in a byte that no short cell has. */
    private static long hash(byte[] text, int from, int length) {
        long hash = 0;
        for (int at = Long.BYTES; at < length; at += Long.BYTES) {
            hash = PackedCells.hash(hash, PackedCells.word(text, from + at, Math.min(length - at, Long.BYTES)));
        }
        return (hash | 0xFF) - 1;
    }

    private int slotOf(long first, long rest) {
        return (int) (PackedCells.hash(first, rest) >>> Long.numberOfLeadingZeros(slots.length - 1));
    }

    private boolean addNew(Category category) {
        category.count = 1;
        categories.add(category);
        if (8 * categories.size() > slots.length) {
            slots = new Category[2 * slots.length];
            categories.forEach(this::place);
        } else {
            place(category);
        }
        return categories.size() <= MAX_CATEGORIES;
    }

    private void place(Category category) {
        int slot = slotOf(category.first, category.rest);
        while (slots[slot] != null) {
            slot = (slot + 1) & (slots.length - 1);
        }
        slots[slot] = category;
    }

    long cells() {
        return cells;
    }

    /** Empty cells are left out. */
    ImmutableMultiset<Object> counts() {
        ImmutableMultiset.Builder<Object> counts = ImmutableMultiset.builder();
        categories.stream()
                .filter(category -> category.text.length > 0)
                .forEach(category ->
                        counts.addCopies(new String(category.text, UTF_8), Ints.saturatedCast(category.count)));
        return counts.build();
    }
}
