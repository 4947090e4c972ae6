package calcitesuggest.web.sheet;

import calcitesuggest.grid.Cell;
import calcitesuggest.grid.CellRange;
import calcitesuggest.grid.Formula;
import calcitesuggest.grid.Grid;
import calcitesuggest.grid.Style;
import calcitesuggest.sheets.TableRegion;
import calcitesuggest.sheets.properties.StudiedTable;
import calcitesuggest.sheets.tidy.SheetStudy;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * The part of a sheet that a page draws. Of a large sheet, that is both ends of its main table, and the rows and columns
 * that say most about it: its labels, and the first of its totals and headings.
 */
public record SheetView(Grid grid, List<Integer> rows, List<Integer> columns, List<Integer> labelColumns) {
    private static final int MAX_TEXT = 300;

    /** Rows or columns kept around a large table, for its title and notes. */
    private static final int MARGIN = 6;

    /** Of each kind. Reasons cite fewer. */
    private static final int MAX_FINDINGS = 12;

    /** As in Excel's General format. */
    private static final MathContext SHOWN_DIGITS = new MathContext(10);

    /**
     * Shows the sheet whole if it is within the limits.
     *
     * @param wanted cells to show in any case
     */
    public static SheetView of(SheetStudy study, int maxRows, int maxColumns, List<CellRange> wanted) {
        Grid grid = study.sheet().grid();
        Optional<StudiedTable> main = study.mainRegion().map(study::table);
        CellRange range = study.mainRegion().map(TableRegion::range).orElse(grid.extent());
        NavigableSet<Integer> rows = ends(grid.height(), range.top(), range.bottom(), maxRows);
        NavigableSet<Integer> columns = ends(grid.width(), range.left(), range.right(), maxColumns);
        List<Integer> labels =
                main.map(table -> table.outline().stub().columns()).orElse(List.of());
        columns.addAll(labels.subList(0, Math.min(labels.size(), maxColumns)));
        main.ifPresent(table -> {
            addWithNeighbours(rows, table.aggregateRows().stream().map(total -> total.position()));
            addWithNeighbours(rows, table.outline().parentRows().stream());
            addWithNeighbours(columns, table.aggregateColumns().stream().map(total -> total.position()));
            addWithNeighbours(
                    columns, table.outline().header().spanningCells().stream().map(CellRange::left));
        });
        wanted.forEach(cells -> {
            cells.rows().forEach(rows::add);
            cells.columns().forEach(columns::add);
        });
        return new SheetView(
                grid, List.copyOf(rows.subSet(0, grid.height())), List.copyOf(columns.subSet(0, grid.width())), labels);
    }

    private static NavigableSet<Integer> ends(int size, int first, int last, int limit) {
        int from = size <= limit ? 0 : Math.max(0, first - MARGIN);
        int to = size <= limit ? size : Math.min(size, last + 1 + MARGIN);
        return new TreeSet<>(IntStream.range(from, to)
                .filter(position -> position < from + limit * 2 / 3 || position >= to - limit / 3)
                .boxed()
                .toList());
    }

    private static void addWithNeighbours(NavigableSet<Integer> shown, Stream<Integer> findings) {
        findings.limit(MAX_FINDINGS).forEach(at -> shown.addAll(List.of(at - 1, at, at + 1)));
    }

    /** What {@code frame/sheet.js} takes. */
    public ObjectNode json() {
        ObjectNode view = JsonNodeFactory.instance.objectNode();
        view.put("height", grid.height()).put("width", grid.width());
        rows.forEach(view.putArray("rows")::add);
        columns.forEach(view.putArray("columns")::add);
        labelColumns.forEach(view.putArray("labelColumns")::add);
        columns.stream().map(CellRange::columnName).forEach(view.putArray("letters")::add);
        ArrayNode cells = view.putArray("cells");
        for (int row : rows) {
            ArrayNode line = cells.addArray();
            columns.forEach(column -> add(line, grid.cell(row, column)));
        }
        addRanges(
                view,
                "merges",
                grid.merges().stream()
                        .filter(merge -> merge.rows().anyMatch(rows::contains))
                        .toList());
        return view;
    }

    /** A cell is its text, or where it has a style an array of text, classes, indent and footnote mark. */
    public static void add(ArrayNode line, Cell cell) {
        Style style = cell.style();
        List<String> classes = new ArrayList<>();
        if (style.alignment() != Style.Alignment.GENERAL) {
            classes.add(style.alignment().name().toLowerCase(Locale.ROOT));
        } else if (cell.value() != null && !(cell.value() instanceof String)) {
            classes.add("right");
        }
        if (style.bold()) {
            classes.add("bold");
        }
        if (style.italic()) {
            classes.add("italic");
        }
        if (style.underlined()) {
            classes.add("underlined");
        }
        if (cell.formula() != Formula.NONE) {
            classes.add("formula");
        }
        if (classes.isEmpty() && style.indent() == 0 && cell.mark().isEmpty()) {
            line.add(text(cell));
        } else {
            line.addArray()
                    .add(text(cell))
                    .add(String.join(" ", classes))
                    .add(style.indent())
                    .add(cell.mark());
        }
    }

    private static String text(Cell cell) {
        if (!(cell.value() instanceof Double number) || !Double.isFinite(number)) {
            return StringUtils.abbreviate(cell.text(), MAX_TEXT);
        }
        boolean percent = cell.style().percent();
        BigDecimal value = BigDecimal.valueOf(number).scaleByPowerOfTen(percent ? 2 : 0);
        return Cell.of((number % 1 == 0 ? value : value.round(SHOWN_DIGITS)).doubleValue())
                        .text()
                + (percent ? "%" : "");
    }

    public static void addRanges(ObjectNode parent, String name, List<CellRange> ranges) {
        ArrayNode all = parent.putArray(name);
        ranges.forEach(range -> all.addArray()
                .add(range.top())
                .add(range.left())
                .add(range.bottom())
                .add(range.right()));
    }
}
