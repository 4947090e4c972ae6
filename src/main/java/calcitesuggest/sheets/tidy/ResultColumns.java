package calcitesuggest.sheets.tidy;

import calcitesuggest.Cancellation;
import calcitesuggest.table.Column;
import calcitesuggest.table.MemoryTable;
import calcitesuggest.text.UniqueNames;
import calcitesuggest.typing.TypedRows;
import com.google.common.collect.ContiguousSet;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Collects the columns of a result that has one row for each of some items, and types them as a file's are. */
final class ResultColumns<T> {
    private final List<T> items;
    private final List<String> names = new ArrayList<>();
    private final List<Function<T, @Nullable Object>> cells = new ArrayList<>();

    /** The positions of the columns whose cells are made only as they are read. */
    private final Set<Integer> deferred = new HashSet<>();

    ResultColumns(List<T> items) {
        this.items = items;
    }

    /** For what is asked of a row once for each of its cells. */
    static <K, V> Function<K, V> rememberingLast(Function<K, V> function) {
        return new Function<>() {
            private Map.@Nullable Entry<K, V> last;

            @Override
            @SuppressWarnings("ReferenceEquality") // a miss costs only time
            public V apply(K key) {
                if (last == null || last.getKey() != key) {
                    last = Map.entry(key, function.apply(key));
                }
                return last.getValue();
            }
        };
    }

    void add(String name, Function<T, @Nullable Object> cell) {
        names.add(name);
        cells.add(cell);
    }

    /** Adds a column of text that would be large to keep. Any thread may ask for its cells, at any time. */
    void addDeferred(String name, Function<T, @Nullable Object> text) {
        deferred.add(names.size());
        add(name, text);
    }

    /** Adds a column unless it would hold nothing but nulls and empty texts. */
    void addIfUsed(String name, Function<T, @Nullable Object> cell) {
        addIfUsed(name, cell, items);
    }

    /** The same, where only some of the items could have anything in it. */
    void addIfUsed(String name, Function<T, @Nullable Object> cell, List<T> candidates) {
        if (candidates.stream().map(cell).anyMatch(value -> value != null && !value.equals(""))) {
            add(name, cell);
        }
    }

    /** The table is kept by columns, which spares an array for every row. */
    MemoryTable build(String name) {
        List<@Nullable Object[]> columns = IntStream.range(0, cells.size())
                .mapToObj(i -> deferred.contains(i) ? new Object[0] : column(cells.get(i)))
                .toList();
        List<Column> typed = TypedRows.convert(name, UniqueNames.of(names), columns);
        return new MemoryTable(
                name,
                typed,
                Lists.transform(ContiguousSet.closedOpen(0, items.size()).asList(), at -> {
                    @Nullable Object[] row = new Object[columns.size()];
                    for (int i = 0; i < row.length; i++) {
                        @Nullable Object[] column = columns.get(i);
                        row[i] = column.length == 0 ? cells.get(i).apply(items.get(at)) : column[at];
                    }
                    return row;
                }));
    }

    private @Nullable Object[] column(Function<T, @Nullable Object> cell) {
        Cancellation.poll();
        @Nullable Object[] column = new Object[items.size()];
        for (int i = 0; i < column.length; i++) {
            column[i] = cell.apply(items.get(i));
        }
        return column;
    }
}
