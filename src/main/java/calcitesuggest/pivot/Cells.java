package calcitesuggest.pivot;

import calcitesuggest.groupby.Dimension;
import calcitesuggest.table.Group;
import calcitesuggest.table.MemoryTable;
import calcitesuggest.table.Partition;
import calcitesuggest.table.Table;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Ordering;
import com.google.common.primitives.Longs;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How a table's rows fall into the cells of a pivot.
 *
 * @param listed the header's values that get a column: the most frequent, in their natural order
 * @param unlisted how many others there are, which share the last column
 * @param merged how many cells hold several rows
 * @param fullest the most rows in one cell
 */
record Cells(
        List<List<@Nullable Object>> listed,
        int unlisted,
        int resultRows,
        double emptyShare,
        long merged,
        long fullest,
        boolean sampled) {

    /** Counts cells for one call. The layouts of the same dimensions share one question to the table. */
    static final class Counter {
        /** More groups than this are fetched only if the user asks for exact figures. */
        private static final int MAX_GROUPS = 100_000;

        /**
         * Rows that stand for the table's.
         *
         * @param place where they hold each of the table's columns
         * @param weight for how many each stands
         */
        private record Rows(MemoryTable table, IntUnaryOperator place, IntToLongFunction weight, boolean sampled) {
            Partition groups(List<Dimension> side) {
                return Dimension.groups(side, table, place);
            }

            long[] sizes(Partition groups) {
                long[] sizes = new long[groups.groupCount()];
                for (int row = 0; row < groups.rowCount(); row++) {
                    sizes[groups.groupOf(row)] += weight.applyAsLong(row);
                }
                return sizes;
            }

            List<@Nullable Object> key(@Nullable Object[] row, List<Dimension> side) {
                return side.stream()
                        .map(dimension -> dimension.groupOf(row[place.applyAsInt(dimension.column())]))
                        .toList();
            }
        }

        private final Table table;
        private final PivotRequest request;
        private final Map<List<Integer>, Rows> fetched = new HashMap<>();

        Counter(Table table, PivotRequest request) {
            this.table = table;
            this.request = request;
        }

        Cells count(List<Dimension> index, List<Dimension> header) {
            List<Integer> columns = Ordering.natural()
                    .sortedCopy(Iterables.transform(Iterables.concat(index, header), Dimension::column));
            Rows rows = fetched.computeIfAbsent(columns, this::fetch);
            Partition across = rows.groups(header);
            List<List<@Nullable Object>> keys = across.firstOfEach(rows.table().rows()).stream()
                    .map(row -> rows.key(row, header))
                    .toList();
            List<List<@Nullable Object>> listed = mostFrequent(keys, rows.sizes(across));
            Set<List<@Nullable Object>> ownColumn = new HashSet<>(listed);
            List<@Nullable Object> columnOfKey = keys.stream()
                    .<@Nullable Object>map(key -> ownColumn.contains(key) ? key : List.of())
                    .toList();
            Partition down = rows.groups(index);
            long[] cells = rows.sizes(down.and(across.merged(columnOfKey)));
            int unlisted = keys.size() - listed.size();
            return new Cells(
                    listed,
                    unlisted,
                    down.groupCount(),
                    1 - cells.length / ((double) down.groupCount() * (listed.size() + Math.min(1, unlisted))),
                    Arrays.stream(cells).filter(size -> size > 1).count(),
                    Longs.max(cells),
                    rows.sampled());
        }

        private Rows fetch(List<Integer> columns) {
            int limit = request.exact() ? (int) Table.EXACT_ROWS : MAX_GROUPS;
            boolean exact = table.checksExactly(request.exact())
                    && (table.rowCount() <= limit || table.groupCount(columns) <= limit);
            if (!exact || table.sample().isWhole()) {
                return new Rows(table.sample().rows(), column -> column, row -> 1, !exact);
            }
            List<Group> groups = table.largestGroups(columns, limit);
            MemoryTable values = new MemoryTable(
                    table.name(),
                    Lists.transform(columns, table.columns()::get),
                    groups.stream().map(group -> group.values().toArray()).toList());
            return new Rows(values, columns::indexOf, row -> groups.get(row).rows(), false);
        }

        private List<List<@Nullable Object>> mostFrequent(List<List<@Nullable Object>> keys, long[] sizes) {
            return IntStream.range(0, sizes.length)
                    .mapToObj(group -> new Group(keys.get(group), sizes[group]))
                    // NaN does not equal itself in every database, so a column of its own could stay empty.
                    .filter(group -> !group.values().contains(Double.NaN))
                    .sorted(Comparator.comparingLong(Group::rows).reversed().thenComparing(Group.BY_VALUES))
                    .limit(request.width())
                    .map(Group::values)
                    .sorted(HeaderOrder.NATURAL)
                    .toList();
        }
    }
}
