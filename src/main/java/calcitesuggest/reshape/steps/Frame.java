package calcitesuggest.reshape.steps;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.grid.Cell;
import calcitesuggest.grid.CellRange;
import calcitesuggest.grid.Grid;
import calcitesuggest.sheets.TableRegion;
import calcitesuggest.table.Column;
import calcitesuggest.table.MemoryTable;
import calcitesuggest.text.Names;
import calcitesuggest.text.Phrases;
import calcitesuggest.text.UniqueNames;
import calcitesuggest.typing.TypedRows;
import com.google.common.collect.ContiguousSet;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A table between two steps. Its cells stand as they were written, and get their types only after the last step, when
 * it is known which of them share a column. A blank cell is null. The rows are not copied, so they must not change.
 */
public final class Frame {
    private final List<Object> header;
    private final List<@Nullable Object[]> rows;
    private final List<String> names;
    private final Set<Integer> repeated;

    /** A blank cell of the header is the empty text. */
    public Frame(List<?> header, List<@Nullable Object[]> rows) {
        this(header, rows, Set.of());
    }

    Frame(List<?> header, List<@Nullable Object[]> rows, Set<Integer> repeated) {
        this.header = List.copyOf(header);
        this.rows = Collections.unmodifiableList(rows);
        this.names = UniqueNames.of(Lists.transform(this.header, Frame::text));
        this.repeated = Set.copyOf(repeated);
    }

    /** A region of a sheet without its blank rows. The levels of its header are joined. */
    public static Frame of(Grid grid, TableRegion region) {
        CellRange data = region.data();
        List<String> header =
                data.columns().mapToObj(column -> heading(grid, region, column)).toList();
        List<@Nullable Object[]> rows = new ArrayList<>();
        data.rows().forEach(row -> {
            @Nullable Object[] cells = new Object[data.width()];
            boolean filled = false;
            for (int i = 0; i < cells.length; i++) {
                Cell cell = grid.cell(row, data.left() + i);
                cells[i] = cell.isBlank() ? null : cell.value();
                filled |= cells[i] != null;
            }
            if (filled) {
                rows.add(cells);
            }
        });
        return new Frame(header, rows);
    }

    static String heading(Grid grid, TableRegion region, int column) {
        return region.headerRows()
                .mapToObj(row -> text(grid.shown(row, column).value()))
                .filter(label -> !label.isEmpty())
                .distinct()
                .collect(Collectors.joining(" "));
    }

    /** The header's cells, which may be blank or repeat. */
    public List<Object> header() {
        return header;
    }

    /** The names by which steps and the result know the columns. */
    public List<String> names() {
        return names;
    }

    public List<String> names(List<Integer> columns) {
        return columns.stream().map(names::get).toList();
    }

    public List<@Nullable Object[]> rows() {
        return rows;
    }

    /** The columns in which a step has written one cell several times, so that their sums are wrong. */
    public Set<Integer> repeated() {
        return repeated;
    }

    public int width() {
        return header.size();
    }

    public int height() {
        return rows.size();
    }

    public boolean isBlank(int row, int column) {
        return rows.get(row)[column] == null;
    }

    public String text(int row, int column) {
        return text(rows.get(row)[column]);
    }

    public static String text(@Nullable Object cell) {
        return (cell instanceof String text ? text : Cell.of(cell).text()).strip();
    }

    public int column(String name) {
        return Names.indexOfColumn(name, names, "the table at this step");
    }

    List<Integer> columns(List<String> wanted) {
        return wanted.stream().map(this::column).distinct().toList();
    }

    /** The header as a row of data. */
    public @Nullable Object[] headerRow() {
        return header.stream().map(cell -> cell.equals("") ? null : cell).toArray();
    }

    /** The given columns of other rows of the same width. */
    Frame select(List<Integer> columns, List<@Nullable Object[]> newRows) {
        return new Frame(
                Lists.transform(columns, header::get),
                newRows.stream()
                        .<@Nullable Object[]>map(
                                row -> columns.stream().map(i -> row[i]).toArray())
                        .toList(),
                IntStream.range(0, columns.size())
                        .filter(i -> repeated.contains(columns.get(i)))
                        .boxed()
                        .collect(Collectors.toSet()));
    }

    /** Its cells in other columns, any of which may then hold those that were repeated. */
    Frame rearranged(List<?> newHeader, List<@Nullable Object[]> newRows) {
        return new Frame(newHeader, newRows, ContiguousSet.closedOpen(0, repeated.isEmpty() ? 0 : newHeader.size()));
    }

    static void checkWidth(int columns) {
        if (columns > Column.MAX_COLUMNS) {
            throw new SuggestException(
                    Code.LIMIT_EXCEEDED,
                    "The result would have more than " + Phrases.count(Column.MAX_COLUMNS, "column") + ".");
        }
    }

    /** The same cells, typed as those of a file are. */
    public MemoryTable typed(String name, char separator) {
        return TypedRows.of(name, names, rows, separator);
    }
}
