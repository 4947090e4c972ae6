package calcitesuggest.typing;

import calcitesuggest.Cancellation;
import calcitesuggest.table.Column;
import calcitesuggest.table.MemoryTable;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Types cells that are all in memory, as a file's are. */
public final class TypedRows {
    private static final int LABELS_KEPT = 1000;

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

    /** Types whole columns of cells, and turns each cell into its value where it stands. */
    public static List<Column> convert(String table, List<String> names, List<@Nullable Object[]> columns) {
        TableTyper typer = new TableTyper();
        for (int i = 0; i < columns.size(); i++) {
            Cancellation.poll();
            ColumnTyper column = typer.column(i);
            for (Object cell : columns.get(i)) {
                column.add(cell);
            }
        }
        List<ColumnFormat> formats = typer.formats(table, names, TableTyper.NO_SEPARATOR);
        Streams.forEachPair(formats.stream(), columns.stream(), TypedRows::convert);
        return Lists.transform(formats, ColumnFormat::column);
    }

    private static void convert(ColumnFormat format, @Nullable Object[] cells) {
        Cancellation.poll();
        CellScanner scanner = new CellScanner();
        // Labels such as years repeat.
        Map<String, @Nullable Object> labels = new HashMap<>();
        Function<String, @Nullable Object> read = label -> format.read(label, scanner);
        for (int i = 0; i < cells.length; i++) {
            cells[i] = cells[i] instanceof String label && labels.size() < LABELS_KEPT
                    ? labels.computeIfAbsent(label, read)
                    : format.read(cells[i], scanner);
        }
    }
}
