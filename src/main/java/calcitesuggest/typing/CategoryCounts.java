package calcitesuggest.typing;

import com.google.common.collect.ImmutableMultiset;
import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Counts the different cells of a column as they pass, without making a string of each. It gives up on many or long ones. */
final class CategoryCounts {
    private static final int MAX_CATEGORIES = 10_000;
    private static final int MAX_LENGTH = 200;
    private static final int SPREAD = 0x9E3779B9;

    private static final class Category {
        final char[] text;
        long count;

        Category(char[] text) {
            this.text = text;
        }

        boolean is(char[] chars, int from, int to) {
            boolean same = text.length == to - from;
            for (int i = 0; same && i < text.length; i++) {
                same = text[i] == chars[from + i];
            }
            return same;
        }
    }

    /** An open hash table, at most a quarter full. */
    private @Nullable Category[] slots = new Category[16];

    private int size;
    private long cells;

    /** Counts the cells whose bounds lie a step apart. False once it has given up. */
    boolean add(char[] chars, int[] bounds, int firstBound, int endBound, int step) {
        for (int at = firstBound; at < endBound; at += step) {
            if (bounds[at] < bounds[at + 1] && !add(chars, bounds[at], bounds[at + 1])) {
                return false;
            }
        }
        cells += (endBound - firstBound + step - 1) / step;
        return true;
    }

    private boolean add(char[] chars, int from, int to) {
        int slot = slotOf(chars, from, to);
        Category found = slots[slot];
        if (found == null) {
            if (++size > MAX_CATEGORIES || to - from > MAX_LENGTH) {
                return false;
            }
            found = new Category(Arrays.copyOfRange(chars, from, to));
            slots[slot] = found;
            if (4 * size > slots.length) {
                grow();
            }
        }
        found.count++;
        return true;
    }

    private int slotOf(char[] chars, int from, int to) {
        int hash = 0;
        for (int i = from; i < to; i++) {
            hash = 31 * hash + chars[i];
        }
        int mask = slots.length - 1;
        int slot = (hash * SPREAD) >>> Integer.numberOfLeadingZeros(mask);
        for (Category taken = slots[slot]; taken != null && !taken.is(chars, from, to); taken = slots[slot]) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void grow() {
        List<Category> all = categories();
        slots = new Category[2 * slots.length];
        all.forEach(category -> slots[slotOf(category.text, 0, category.text.length)] = category);
    }

    private List<Category> categories() {
        return Arrays.stream(slots).flatMap(Stream::ofNullable).toList();
    }

    long cells() {
        return cells;
    }

    ImmutableMultiset<Object> counts() {
        ImmutableMultiset.Builder<Object> counts = ImmutableMultiset.builder();
        categories()
                .forEach(category -> counts.addCopies(new String(category.text), Ints.saturatedCast(category.count)));
        return counts.build();
    }
}
