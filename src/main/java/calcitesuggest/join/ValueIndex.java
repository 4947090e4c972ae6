package calcitesuggest.join;

import calcitesuggest.table.ColumnProfile;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * An inverted index from sampled values to the columns that hold them, which finds the columns that overlap a given one
 * without trying every pair. Values count as equal if any {@link calcitesuggest.table.KeyForm} makes them so.
 *
 * <p>A value lists only the columns most like keys among those that hold it, so building and asking cost time in
 * proportion to the distinct values involved, however many columns share them.
 */
public final class ValueIndex {
    private static final int MAX_COLUMNS_A_VALUE = 48;

    /** An indexed column and how many of the sought column's distinct values it holds. */
    public record Overlap(int position, int sharedValues) {}

    private final ListMultimap<Object, Integer> holders;
    private final int columnCount;

    private ValueIndex(ListMultimap<Object, Integer> holders, int columnCount) {
        this.holders = holders;
        this.columnCount = columnCount;
    }

    /** Indexes columns, which may be of many tables, by their positions in the list. */
    public static ValueIndex of(List<ColumnProfile> columns) {
        ListMultimap<Object, Integer> holders = ArrayListMultimap.create(columns.size(), 1);
        List<Integer> keysFirst = IntStream.range(0, columns.size())
                .boxed()
                .sorted(Comparator.comparingDouble(
                        position -> -columns.get(position).distinctShare()))
                .toList();
        for (Integer position : keysFirst) {
            for (Object value : columns.get(position).values().elementSet()) {
                List<Integer> known = holders.get(KeyForms.loosest(value));
                if (known.size() < MAX_COLUMNS_A_VALUE && !known.contains(position)) {
                    known.add(position);
                }
            }
        }
        return new ValueIndex(holders, columns.size());
    }

    /** The indexed columns that share a value with this one, in order of position. */
    public List<Overlap> overlaps(ColumnProfile column) {
        return overlaps(column.values().elementSet());
    }

    /** The indexed columns that hold any of these distinct values, in order of position. */
    public List<Overlap> overlaps(Collection<Object> values) {
        int[] shared = new int[columnCount];
        for (Object value : values) {
            for (int position : holders.get(KeyForms.loosest(value))) {
                shared[position]++;
            }
        }
        return IntStream.range(0, columnCount)
                .filter(position -> shared[position] > 0)
                .mapToObj(position -> new Overlap(position, shared[position]))
                .toList();
    }
}
