package calcitesuggest.table;

import java.util.Arrays;

/**
 * A small number for each row's key, given in order of first appearance.
 *
 * @param count how many different numbers there are
 */
@SuppressWarnings("ArrayRecordComponent") // numberings are never compared
public record Numbering(int[] ofRow, int count) {
    /** The number of a row that has no key. */
    public static final int NONE = -1;

    /** Up to so many possible pairs of numbers, each can have a place in an array. */
    private static final int PAIRS_PER_ROW = 4;

    /** The numbering by this key and another together. A row that lacks either has none. */
    public Numbering and(Numbering other) {
        int[] pairs = new int[ofRow.length];
        if ((long) count * other.count > (long) PAIRS_PER_ROW * ofRow.length) {
            return inOrder(pairs, numberPairs(other, pairs));
        }
        for (int row = 0; row < pairs.length; row++) {
            boolean lacks = ofRow[row] == NONE || other.ofRow[row] == NONE;
            pairs[row] = lacks ? NONE : ofRow[row] * other.count + other.ofRow[row];
        }
        return inOrder(pairs, count * other.count);
    }

    /** Goes through the rows of one key after another, so it needs no hash table. */
    private int numberPairs(Numbering other, int[] pairs) {
        int[] next = new int[ofRow.length];
        int[] last = chain(0, next);
        int[] lastSeenWith = none(other.count);
        int[] numbers = new int[other.count];
        Arrays.fill(pairs, NONE);
        int found = 0;
        for (int key = 0; key < count; key++) {
            for (int row = last[key]; row != NONE; row = next[row]) {
                int part = other.ofRow[row];
                if (part == NONE) {
                    continue;
                }
                if (lastSeenWith[part] != key) {
                    lastSeenWith[part] = key;
                    numbers[part] = found++;
                }
                pairs[row] = numbers[part];
            }
        }
        return found;
    }

    private static Numbering inOrder(int[] keys, int bound) {
        int[] numbers = none(bound);
        int count = 0;
        for (int row = 0; row < keys.length; row++) {
            int key = keys[row];
            if (key != NONE) {
                numbers[key] = numbers[key] == NONE ? count++ : numbers[key];
                keys[row] = numbers[key];
            }
        }
        return new Numbering(keys, count);
    }

    /** Chains the rows of each key from a row onwards: gives each key's last row, and fills in each row's next. */
    public int[] chain(int from, int[] next) {
        int[] last = none(count);
        for (int row = from; row < ofRow.length; row++) {
            if (ofRow[row] != NONE) {
                next[row] = last[ofRow[row]];
                last[ofRow[row]] = row;
            }
        }
        return last;
    }

    /** How many of the rows between two positions have each number. */
    public int[] counts(int from, int to) {
        int[] counts = new int[count];
        for (int row = from; row < to; row++) {
            if (ofRow[row] != NONE) {
                counts[ofRow[row]]++;
            }
        }
        return counts;
    }

    private static int[] none(int length) {
        int[] numbers = new int[length];
        Arrays.fill(numbers, NONE);
        return numbers;
    }
}
