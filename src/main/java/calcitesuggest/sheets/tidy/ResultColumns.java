package calcitesuggest.sheets.tidy;

import calcitesuggest.table.Column;
import calcitesuggest.table.MemoryTable;
import calcitesuggest.text.UniqueNames;
import calcitesuggest.typing.ColumnFormat;
import calcitesuggest.typing.RowReader;
import calcitesuggest.typing.TableTyper;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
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

    void add(String name, Function<T, @Nullable Object> cell) {
        names.add(name);
        cells.add(cell);
    }

    /** Adds a column of text unless it would be empty. */
    void addIfUsed(String name, Function<T, String> text) {
        if (items.stream().anyMatch(item -> !text.apply(item).isEmpty())) {
            add(name, text::apply);
        }
    }

    MemoryTable build(String name) {
        List<String> unique = UniqueNames.of(names);
        TableTyper typer = new TableTyper();
        List<@Nullable Object[]> rows = new ArrayList<>();
        for (T item : items) {
            @Nullable Object[] row = new Object[cells.size()];
            for (int i = 0; i < row.length; i++) {
                row[i] = cells.get(i).apply(item);
            }
            typer.add(row);
            rows.add(row);
        }
        List<ColumnFormat> formats = typer.formats(name, unique, TableTyper.NO_SEPARATOR);
        rows.replaceAll(new RowReader(formats)::read);
        List<Column> columns = Lists.transform(formats, ColumnFormat::column);
        return new MemoryTable(name, columns, rows);
    }
}
