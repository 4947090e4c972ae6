package calcitesuggest.pivot;

import calcitesuggest.groupby.Dimension;
import calcitesuggest.table.Group;
import calcitesuggest.table.Table;
import com.google.common.collect.Iterables;
import com.google.common.collect.Ordering;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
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

        private record Groups(List<Group> all, boolean sampled) {}

        private record Cell(List<@Nullable Object> row, List<@Nullable Object> column) {}

        private final Table table;
        private final PivotRequest request;
        private final Map<List<Integer>, Groups> fetched = new HashMap<>();

        Counter(Table table, PivotRequest request) {
            this.table = table;
            this.request = request;
        }

        Cells count(List<Dimension> index, List<Dimension> header) {
            List<Integer> columns = Ordering.natural()
                    .sortedCopy(Iterables.transform(Iterables.concat(index, header), Dimension::column));
            Groups groups = fetched.computeIfAbsent(columns, this::fetch);
            Map<List<@Nullable Object>, Long> headerRows = new HashMap<>();
            groups.all().forEach(group -> headerRows.merge(key(group, columns, header), group.rows(), Long::sum));
            List<List<@Nullable Object>> listed = mostFrequent(headerRows);

            Set<List<@Nullable Object>> ownColumn = new HashSet<>(listed);
            Map<Cell, Long> cellRows = new HashMap<>();
            for (Group group : groups.all()) {
                List<@Nullable Object> column = key(group, columns, header);
                Cell cell = new Cell(key(group, columns, index), ownColumn.contains(column) ? column : List.of());
                cellRows.merge(cell, group.rows(), Long::sum);
            }
            int unlisted = headerRows.size() - listed.size();
            int height =
                    (int) cellRows.keySet().stream().map(Cell::row).distinct().count();
            return new Cells(
                    listed,
                    unlisted,
                    height,
                    1 - cellRows.size() / ((double) height * (listed.size() + Math.min(1, unlisted))),
                    cellRows.values().stream().filter(rows -> rows > 1).count(),
                    Collections.max(cellRows.values()),
                    groups.sampled());
        }

        private Groups fetch(List<Integer> columns) {
            int limit = request.exact() ? (int) Table.EXACT_ROWS : MAX_GROUPS;
            boolean exact = table.checksExactly(request.exact())
                    && (table.rowCount() <= limit || table.groupCount(columns) <= limit);
            return new Groups((exact ? table : table.sample().rows()).largestGroups(columns, limit), !exact);
        }

        private List<List<@Nullable Object>> mostFrequent(Map<List<@Nullable Object>, Long> rows) {
            return rows.entrySet().stream()
                    .map(entry -> new Group(entry.getKey(), entry.getValue()))
                    // NaN does not equal itself in every database, so a column of its own could stay empty.
                    .filter(group -> !group.values().contains(Double.NaN))
                    .sorted(Comparator.comparingLong(Group::rows).reversed().thenComparing(Group.BY_VALUES))
                    .limit(request.width())
                    .map(Group::values)
                    .sorted(HeaderOrder.NATURAL)
                    .toList();
        }

        private static List<@Nullable Object> key(Group group, List<Integer> columns, List<Dimension> side) {
            List<@Nullable Object> key = new ArrayList<>(side.size());
            side.forEach(
                    dimension -> key.add(dimension.groupOf(group.values().get(columns.indexOf(dimension.column())))));
            return Collections.unmodifiableList(key);
        }
    }
}
