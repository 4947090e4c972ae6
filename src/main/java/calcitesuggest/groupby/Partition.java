package calcitesuggest.groupby;

import com.google.common.collect.Maps;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** How one or more columns divide rows into groups. NULL forms a group, as in GROUP BY. Each operation is one pass. */
public final class Partition {
    /** Up to so many possible pairs of groups, an array numbers them faster than a map. */
    private static final int PAIRS_PER_ROW = 32;

    /** Each row's group; groups are numbered in order of first appearance. */
    private final int[] groupOfRow;

    private final int groupCount;

    private Partition(int[] groupOfRow, int groupCount) {
        this.groupOfRow = groupOfRow;
        this.groupCount = groupCount;
    }

    public static Partition of(List<@Nullable Object> values) {
        return byKey(values.size(), values::get);
    }

    private static Partition byKey(int rows, IntFunction<@Nullable Object> keyOfRow) {
        Map<@Nullable Object, Integer> numbers = Maps.newHashMapWithExpectedSize(rows);
        int[] groups = new int[rows];
        Arrays.setAll(groups, row -> numbers.computeIfAbsent(keyOfRow.apply(row), key -> numbers.size()));
        return new Partition(groups, numbers.size());
    }

    /** The groups of this partition's columns and the other's together. */
    public Partition and(Partition other) {
        long pairs = (long) groupCount * other.groupCount;
        if (pairs > (long) PAIRS_PER_ROW * rowCount()) {
            return byKey(rowCount(), row -> (long) groupOfRow[row] * other.groupCount + other.groupOfRow[row]);
        }
        int[] numbersFromOne = new int[(int) pairs];
        int[] groups = new int[rowCount()];
        int count = 0;
        for (int row = 0; row < groups.length; row++) {
            int pair = groupOfRow[row] * other.groupCount + other.groupOfRow[row];
            numbersFromOne[pair] = numbersFromOne[pair] == 0 ? ++count : numbersFromOne[pair];
            groups[row] = numbersFromOne[pair] - 1;
        }
        return new Partition(groups, count);
    }

    public int rowCount() {
        return groupOfRow.length;
    }

    public int groupCount() {
        return groupCount;
    }

    /** Whether rows that agree here agree there too, as a city determines its country. */
    public boolean determines(Partition other) {
        if (groupCount < other.groupCount) {
            return false;
        }
        int[] theirs = new int[groupCount];
        int seen = 0;
        for (int row = 0; row < groupOfRow.length; row++) {
            if (groupOfRow[row] == seen) {
                theirs[seen++] = other.groupOfRow[row];
            } else if (theirs[groupOfRow[row]] != other.groupOfRow[row]) {
                return false;
            }
        }
        return true;
    }

    /** The entropy of the groups' sizes over its greatest possible value: 1 when all are equally large. */
    public double evenness() {
        double entropy = Arrays.stream(sizes())
                .mapToDouble(size -> size / (double) rowCount())
                .map(share -> -share * StrictMath.log(share))
                .sum();
        return groupCount < 2 ? Double.NaN : entropy / StrictMath.log(groupCount);
    }

    /** The share of groups that have one row. */
    public double singletonShare() {
        return Arrays.stream(sizes()).filter(size -> size == 1).count() / (double) groupCount;
    }

    /** Runs of neighbouring rows for each group: 1 when the rows are arranged by it. */
    public double runsPerGroup() {
        int runs = 1;
        for (int row = 1; row < groupOfRow.length; row++) {
            runs += groupOfRow[row] == groupOfRow[row - 1] ? 0 : 1;
        }
        return runs / (double) groupCount;
    }

    private int[] sizes() {
        int[] sizes = new int[groupCount];
        for (int group : groupOfRow) {
            sizes[group]++;
        }
        return sizes;
    }
}
