package calcitesuggest.join;

import calcitesuggest.table.KeyMatch;
import calcitesuggest.table.KeyPair;
import calcitesuggest.table.Sample;
import com.google.common.collect.Maps;
import java.util.Arrays;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How a key pairs the rows of two samples. Each row's key is held as a small number, so that adding a column to the key
 * and counting its matches each take one pass over an array.
 */
public final class Pairing {
    private static final int NO_KEY = -1;
    private static final int MAX_PROBES = 200;
    private static final long SEED = 1;

    private final Sample left;
    private final Sample right;

    /** The left rows' keys, then the right rows'. */
    private final int[] keys;

    private final int keyCount;

    private Pairing(Sample left, Sample right, int[] keys, int keyCount) {
        this.left = left;
        this.right = right;
        this.keys = keys;
        this.keyCount = keyCount;
    }

    public static Pairing on(Sample left, Sample right, KeyPair pair) {
        Map<Object, Integer> numbers =
                Maps.newHashMapWithExpectedSize(left.profiles().get(pair.left()).distinctCount()
                        + right.profiles().get(pair.right()).distinctCount());
        int leftRows = left.rows().rows().size();
        int[] keys = new int[leftRows + right.rows().rows().size()];
        for (int row = 0; row < keys.length; row++) {
            @Nullable
            Object value = row < leftRows
                    ? left.rows().rows().get(row)[pair.left()]
                    : right.rows().rows().get(row - leftRows)[pair.right()];
            Object key = pair.form().apply(value);
            keys[row] = key == null ? NO_KEY : numbers.computeIfAbsent(key, unused -> numbers.size());
        }
        return new Pairing(left, right, keys, numbers.size());
    }

    /** The pairing on this key and another together. */
    public Pairing and(Pairing other) {
        int[] next = new int[keys.length];
        int[] first = chain(0, next);
        int[] lastSeenWith = filled(other.keyCount);
        int[] numbers = new int[other.keyCount];
        int[] combined = filled(keys.length);
        int count = 0;
        for (int key = 0; key < keyCount; key++) {
            for (int row = first[key]; row != NO_KEY; row = next[row]) {
                int part = other.keys[row];
                if (part == NO_KEY) {
                    continue;
                }
                if (lastSeenWith[part] != key) {
                    lastSeenWith[part] = key;
                    numbers[part] = count++;
                }
                combined[row] = numbers[part];
            }
        }
        return new Pairing(left, right, combined, count);
    }

    /**
     * A number that two keys share just when they pair the same rows, bar a collision; 0 if none are paired. It is the
     * sum over all pairs of the product of the two rows' random marks.
     */
    public long fingerprint() {
        long[] leftSums = new long[keyCount];
        long[] rightSums = new long[keyCount];
        int leftRows = leftRows();
        SplittableRandom marks = new SplittableRandom(SEED);
        for (int row = 0; row < keys.length; row++) {
            long mark = marks.nextLong();
            if (keys[row] != NO_KEY) {
                long[] sums = row < leftRows ? leftSums : rightSums;
                sums[keys[row]] += mark;
            }
        }
        return IntStream.range(0, keyCount)
                .mapToLong(key -> leftSums[key] * rightSums[key])
                .sum();
    }

    /** How the whole tables match: exact if both samples are whole, else an estimate. */
    public KeyMatch match() {
        return MatchEstimate.of(left, counts(0, leftRows()), right, counts(leftRows(), keys.length));
    }

    /** Some pairs of rows that this key joins, spread over the left table, for {@link #agreement}. */
    int[][] probes() {
        int[] next = new int[keys.length];
        int[] first = chain(leftRows(), next);
        int[] matched = IntStream.range(0, leftRows())
                .filter(row -> keys[row] != NO_KEY && first[keys[row]] != NO_KEY)
                .toArray();
        int[] upcoming = first.clone();
        int[][] probes = new int[Math.min(MAX_PROBES, matched.length)][];
        for (int i = 0; i < probes.length; i++) {
            int row = matched[i * matched.length / probes.length];
            int partner = upcoming[keys[row]];
            upcoming[keys[row]] = next[partner] == NO_KEY ? first[keys[row]] : next[partner];
            probes[i] = new int[] {row, partner};
        }
        return probes;
    }

    /** The share of another key's probes that this key joins too. Two NULLs count as agreeing. */
    double agreement(int[][] probes) {
        int agreeing = 0;
        for (int[] probe : probes) {
            agreeing += keys[probe[0]] == keys[probe[1]] ? 1 : 0;
        }
        return agreeing / (double) Math.max(1, probes.length);
    }

    /** Chains the rows of each key from a row onwards: gives each key's last row, and fills in each row's next. */
    private int[] chain(int from, int[] next) {
        int[] first = filled(keyCount);
        for (int row = from; row < keys.length; row++) {
            if (keys[row] != NO_KEY) {
                next[row] = first[keys[row]];
                first[keys[row]] = row;
            }
        }
        return first;
    }

    private int[] counts(int from, int to) {
        int[] counts = new int[keyCount];
        for (int row = from; row < to; row++) {
            if (keys[row] != NO_KEY) {
                counts[keys[row]]++;
            }
        }
        return counts;
    }

    private int leftRows() {
        return left.rows().rows().size();
    }

    private static int[] filled(int length) {
        int[] numbers = new int[length];
        Arrays.fill(numbers, NO_KEY);
        return numbers;
    }
}
