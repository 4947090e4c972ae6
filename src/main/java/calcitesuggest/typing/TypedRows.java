package calcitesuggest.typing;

import calcitesuggest.table.MemoryTable;
import com.google.common.collect.Lists;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Types cells that are all in memory, as a file's are. */
public final class TypedRows {
    private TypedRows() {}

    /**
     * The table of these cells, each of them text, a typed value or null.
     *
     * @param separator as in {@link TableTyper#formats}
     */
    public static MemoryTable of(String name, List<String> columns, List<@Nullable Object[]> cells, char separator) {
        TableTyper typer = new TableTyper();
        cells.forEach(typer::add);
        List<ColumnFormat> formats = typer.formats(name, columns, separator);
        return new MemoryTable(
                name,
                Lists.transform(formats, ColumnFormat::column),
                cells.stream().map(new RowReader(formats)::read).toList());
    }
}
