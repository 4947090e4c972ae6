package calcitesuggest.table;

import com.google.common.collect.Maps;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How one or more columns divide rows into groups. NULL forms a group, as in GROUP BY. Each operation is linear. */
public final class Partition {
    /** Each row's group; groups are numbered in order of first appearance. */
    private final int[] groupOfRow;

    private final int groupCount;

    private Partition(int[] groupOfRow, int groupCount) {
        this.groupOfRow = groupOfRow;
        this.groupCount = groupCount;
    }

    public static Partition of(List<@Nullable Object> values) {
        Map<@Nullable Object, Integer> numbers = Maps.newHashMapWithExpectedSize(values.size());
        int[] groups = new int[values.size()];
        for (int row = 0; row < groups.length; row++) {
            Object value = values.get(row);
            Integer number = numbers.get(value);
            groups[row] = number == null ? numbers.size() : number;
            if (number == null) {
                numbers.put(value, groups[row]);
            }
        }
        return new Partition(groups, numbers.size());
    }

    /** The groups of this partition's columns and the other's together. */
    public Partition and(Partition other) {
        Numbering both = numbering().and(other.numbering());
        return new Partition(both.ofRow(), both.count());
    }

    private Numbering numbering() {
        return new Numbering(groupOfRow, groupCount);
    }

    /** Joins the groups that have equal keys. There is one key for each group. */
    public Partition merged(List<@Nullable Object> keys) {
        Partition ofGroups = of(keys);
        int[] groups = new int[rowCount()];
        for (int row = 0; row < groups.length; row++) {
            groups[row] = ofGroups.groupOfRow[groupOfRow[row]];
        }
        return new Partition(groups, ofGroups.groupCount);
    }

    public int groupOf(int row) {
        return groupOfRow[row];
    }

    /** For each group, the item that stands for its first row. */
    public <T extends @Nullable Object> List<T> firstOfEach(List<T> rows) {
        List<T> first = new ArrayList<>(groupCount);
        for (int row = 0; first.size() < groupCount; row++) {
            if (groupOfRow[row] == first.size()) {
                first.add(rows.get(row));
            }
        }
        return first;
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
        if (groupCount < 2) {
            return Double.NaN;
        }
        int[] sizes = sizes();
        // Many groups have few sizes among them, and a strict logarithm is slow.
        double[] bySize = new double[Ints.max(sizes) + 1];
        double[] terms = new double[groupCount];
        for (int group = 0; group < groupCount; group++) {
            int size = sizes[group];
            if (bySize[size] == 0) {
                double share = size / (double) rowCount();
                bySize[size] = -share * StrictMath.log(share);
            }
            terms[group] = bySize[size];
        }
        return Arrays.stream(terms).sum() / StrictMath.log(groupCount);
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

    /** The rows in each group. */
    public int[] sizes() {
        return numbering().counts(0, rowCount());
    }
}
