package calcitesuggest.sheets.tidy;

import calcitesuggest.Cancellation;
import calcitesuggest.table.MemoryTable;
import calcitesuggest.text.UniqueNames;
import calcitesuggest.typing.TableTyper;
import calcitesuggest.typing.TypedRows;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Collects the columns of a result that has one row for each of some items, and types them as a file's are. */
final class ResultColumns<T> {
    private final List<T> items;
    private final List<String> names = new ArrayList<>();
    private final List<Function<T, @Nullable Object>> cells = new ArrayList<>();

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

    /** Adds a column unless it would hold nothing but nulls and empty texts. */
    void addIfUsed(String name, Function<T, @Nullable Object> cell) {
        if (items.stream().map(cell).anyMatch(value -> value != null && !value.equals(""))) {
            add(name, cell);
        }
    }

    MemoryTable build(String name) {
        List<@Nullable Object[]> rows = new ArrayList<>();
        for (T item : items) {
            Cancellation.poll();
            @Nullable Object[] row = new Object[cells.size()];
            for (int i = 0; i < row.length; i++) {
                row[i] = cells.get(i).apply(item);
            }
            rows.add(row);
        }
        return TypedRows.of(name, UniqueNames.of(names), rows, TableTyper.NO_SEPARATOR);
    }
}
