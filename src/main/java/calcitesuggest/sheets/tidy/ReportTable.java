package calcitesuggest.sheets.tidy;

import calcitesuggest.grid.Cell;
import calcitesuggest.grid.CellRange;
import calcitesuggest.sheets.Figure;
import calcitesuggest.sheets.Sheet;
import calcitesuggest.sheets.Sheet.Kind;
import calcitesuggest.sheets.outline.Outline;
import calcitesuggest.sheets.outline.OutlineRow;
import calcitesuggest.sheets.totals.Residuals;
import calcitesuggest.table.MemoryTable;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Converts one table of a report by explicit steps, in time linear in its cells. */
public final class ReportTable {
    /** A label over all the numbers names the level below it, unless it has more words than this. */
    private static final int MAX_NAME_WORDS = 4;

    /** A longer name would be cut off at its end, which says most, so it loses its outer labels instead. */
    private static final int MAX_NAME_LENGTH = 120;

    /** A cell of the table: its row, and the index of its value column. */
    private record Place(OutlineRow row, int index) {}

    private final Sheet sheet;
    private final ReportSteps steps;
    private final Outline table;
    private final boolean withTotals;
    private final Residuals residuals;
    private final Set<Integer> hidden;
    private final List<OutlineRow> rows;
    private final List<Integer> indexes;
    private final Map<Integer, List<String>> banners = new HashMap<>();

    private ReportTable(Outline table, ReportSteps steps, boolean withTotals) {
        this.sheet = table.sheet();
        this.steps = steps;
        this.withTotals = withTotals;
        this.table = table;
        residuals = withTotals ? Residuals.NONE : steps.residuals().asRows();
        hidden = HiddenRows.leftOutOfTotals(table, steps.leftOutRows().keySet());
        rows = table.records().stream()
                .filter(row -> steps.wanted().contains(row.row(), steps.wanted().left()))
                .filter(row -> withTotals
                        || !isTotal(row)
                        || residuals.labelOfRow(row.row()).isPresent())
                .toList();
        indexes = IntStream.range(0, steps.valueColumns().size())
                .filter(index -> steps.wanted().contains(steps.wanted().top(), column(index)))
                .filter(index -> !table.brackets().annexesColumn(column(index)))
                .filter(index ->
                        withTotals || !isTotal(index) || (steps.unpivot() && residuals.isInColumn(column(index))))
                .boxed()
                .toList();
    }

    /**
     * The relational table. With totals, what the steps leave out stays, marked.
     *
     * @param table the outline of the steps' region and value columns
     */
    public static MemoryTable convert(Outline table, ReportSteps steps, boolean withTotals) {
        ReportTable report = new ReportTable(table, steps, withTotals);
        return steps.unpivot() ? report.unpivoted() : report.wide();
    }

    private MemoryTable unpivoted() {
        List<Place> places = new ArrayList<>();
        rows.forEach(row -> addPlaces(row, places));
        // There may be millions of places, and most hold a stored number and nothing else.
        List<Place> written =
                places.stream().filter(place -> !isBareNumber(place)).toList();
        ResultColumns<Place> result = new ResultColumns<>(places);
        RowLabels labels = new RowLabels(table, rows, residuals, hidden);
        labels.addTo(result, Place::row);
        labels.addOthersTo(result, Place::row);
        addHeaderLevels(result);
        if (rows.stream().anyMatch(row -> row.banner() >= 0)) {
            result.addIfUsed(DimensionNames.of(places.stream().map(this::banner), "measure"), this::banner);
        }
        result.add("value", this::number);
        result.addIfUsed("bracketed", this::annex, table.brackets().isEmpty() ? written : places);
        result.addIfUsed("value_text", place -> isText(place) ? text(place) : "", written);
        result.addIfUsed("unit", this::unit, written);
        Function<OutlineRow, List<String>> rowMarks = ResultColumns.rememberingLast(labels::marks);
        boolean marksLines = labels.hasMarks()
                || indexes.stream()
                        .anyMatch(
                                index -> !join(table.header().marks(index), "").isEmpty());
        result.addIfUsed(
                "mark",
                place -> join(
                        Iterables.concat(
                                rowMarks.apply(place.row()), table.header().marks(place.index()), marks(place, labels)),
                        " "),
                marksLines ? places : written);
        result.addDeferred(
                "source_cell", place -> CellRange.cellName(place.row().row(), column(place.index())));
        if (withTotals) {
            result.add("is_total", place -> isTotal(place.row()) || isTotal(place.index()));
        }
        return result.build(steps.region().range().toString());
    }

    /** Blank cells give no rows, unless a record would vanish with them. */
    private void addPlaces(OutlineRow row, List<Place> places) {
        boolean vanishes = Iterables.all(indexes, index -> sheet.isBlank(row.row(), column(index)) || isTotal(index));
        for (int index : indexes) {
            boolean isLeftOut = !withTotals && (isTotal(row) || isTotal(index));
            if (isLeftOut
                    ? residuals.at(row.row(), column(index)) != null
                    : !sheet.isBlank(row.row(), column(index)) || (vanishes && !isTotal(index))) {
                places.add(new Place(row, index));
            }
        }
    }

    private boolean isBareNumber(Place place) {
        Cell cell = sheet.grid().cell(place.row().row(), column(place.index()));
        return cell.value() instanceof Number
                && kind(place) == Kind.NUMBER
                && !isRemainder(place)
                && cell.mark().isEmpty()
                && !cell.style().percent()
                && table.brackets().isEmpty();
    }

    /** Whether the cell is a total's, which gives only what it has beyond its parts. */
    private boolean isRemainder(Place place) {
        return !residuals.isEmpty() && (isTotal(place.row()) || isTotal(place.index()));
    }

    private void addHeaderLevels(ResultColumns<Place> result) {
        List<List<String>> levels = table.header().levels();
        String given = "";
        for (int i = 0; i < levels.size(); i++) {
            List<String> level = levels.get(i);
            String name = DimensionNames.of(indexes.stream().map(level::get), "category");
            List<String> distinct = indexes.stream().map(level::get).distinct().toList();
            boolean namesNext = distinct.size() == 1
                    && given.isEmpty()
                    && i + 1 < levels.size()
                    && name.equals("category")
                    && distinct.get(0).split(" ", -1).length <= MAX_NAME_WORDS
                    && indexes.stream().map(levels.get(i + 1)::get).distinct().count() > 1;
            if (!namesNext) {
                result.addIfUsed(given.isEmpty() ? name : given, place -> headerLabel(level, place.index()));
            }
            given = namesNext ? distinct.get(0) : "";
        }
        // Without this, two columns with one name or none would be told apart only by source_cell.
        if (indexes.stream().map(table.header()::path).distinct().count() < indexes.size()) {
            result.add("source_column", place -> CellRange.columnName(column(place.index())));
        }
    }

    private String headerLabel(List<String> level, int index) {
        String label = level.get(index);
        return !withTotals
                        && isTotal(index)
                        && label.equals(Iterables.getLast(table.header().path(index), null))
                ? label + RowLabels.REMAINDER
                : label;
    }

    private MemoryTable wide() {
        ResultColumns<OutlineRow> result = new ResultColumns<>(rows);
        RowLabels labels = new RowLabels(table, rows, residuals, hidden);
        labels.addTo(result, row -> row);
        for (int index : indexes) {
            labels.addOthersTo(result, row -> row, column(index));
            String heading = heading(index);
            result.add(heading, row -> number(new Place(row, index)));
            result.addIfUsed(heading + " bracketed", row -> annex(new Place(row, index)));
            result.addIfUsed(
                    heading + " text", row -> isText(new Place(row, index)) ? text(new Place(row, index)) : "");
            result.addIfUsed(heading + " unit", row -> unit(new Place(row, index)));
        }
        labels.addOthersTo(result, row -> row);
        result.addIfUsed("unit", row -> join(Lists.transform(indexes, index -> banner(new Place(row, index))), ", "));
        result.addIfUsed(
                "mark",
                row -> join(
                        Iterables.concat(labels.marks(row), Lists.transform(indexes, index -> {
                            String marks = join(marks(new Place(row, index), labels), " ");
                            return marks.isEmpty() ? "" : heading(index) + ": " + marks;
                        })),
                        "; "));
        if (withTotals) {
            result.add(
                    "source_cell",
                    row -> steps.region().data().withRows(row.row(), row.row()).toString());
            result.add("is_total", this::isTotal);
        }
        return result.build(steps.region().range().toString());
    }

    private String heading(int index) {
        List<String> path = table.header().path(index);
        while (path.size() > 1 && String.join(" ", path).length() > MAX_NAME_LENGTH && isShared(path.get(0), index)) {
            path = path.subList(1, path.size());
        }
        return path.isEmpty() ? "column " + CellRange.columnName(column(index)) : String.join(" ", path);
    }

    /** Whether a label also stands over a neighbour of a column. */
    private boolean isShared(String label, int index) {
        return IntStream.of(index - 1, index + 1)
                .anyMatch(other -> other >= 0
                        && other < steps.valueColumns().size()
                        && table.header().path(other).contains(label));
    }

    private int column(int index) {
        return steps.valueColumns().get(index);
    }

    private boolean isTotal(OutlineRow row) {
        return steps.leftOutRows().containsKey(row.row());
    }

    private boolean isTotal(int index) {
        return steps.leftOutColumns().containsKey(column(index));
    }

    private Kind kind(Place place) {
        if (isRemainder(place)) {
            return residuals.at(place.row().row(), column(place.index())) == null ? Kind.BLANK : Kind.NUMBER;
        }
        Kind kind = sheet.kind(place.row().row(), column(place.index()));
        return kind == Kind.TEXT && figure(place).isPresent() ? Kind.NUMBER : kind;
    }

    private Optional<Figure> figure(Place place) {
        return table.brackets().figure(place.row().row(), column(place.index()));
    }

    private @Nullable Number annex(Place place) {
        return table.brackets()
                .annex(place.row().row(), column(place.index()))
                .or(() -> figure(place).flatMap(Figure::remark))
                .filter(unused -> !isRemainder(place))
                .map(sheet::value)
                .orElse(null);
    }

    private boolean isText(Place place) {
        return kind(place) == Kind.TEXT || kind(place) == Kind.DATE;
    }

    private String text(Place place) {
        return sheet.text(place.row().row(), column(place.index()));
    }

    private @Nullable Object number(Place place) {
        if (kind(place) != Kind.NUMBER) {
            return null;
        }
        if (isRemainder(place)) {
            return residuals.at(place.row().row(), column(place.index()));
        }
        Object stored =
                sheet.grid().cell(place.row().row(), column(place.index())).value();
        return stored instanceof Number ? stored : sheet.value(figure(place).orElseThrow(), column(place.index()));
    }

    private String banner(Place place) {
        int row = place.row().banner();
        return row < 0 ? "" : banners.computeIfAbsent(row, table::bannerLabels).get(place.index());
    }

    private String unit(Place place) {
        return kind(place) == Kind.NUMBER ? sheet.unit(place.row().row(), column(place.index())) : "";
    }

    /** The footnote marks in and beside a cell, or its placeholder. */
    private List<String> marks(Place place, RowLabels labels) {
        int row = place.row().row();
        int column = column(place.index());
        return List.of(
                kind(place) == Kind.PLACEHOLDER
                        ? text(place)
                        : figure(place).map(Figure::mark).orElse(""),
                sheet.grid().cell(row, column).mark(),
                labels.markBeside(row, column),
                isRemainder(place) && kind(place) == Kind.NUMBER ? "remainder" : "");
    }

    /** The different texts that are not empty. */
    private static String join(Iterable<String> texts, String separator) {
        return Iterables.all(texts, String::isEmpty)
                ? ""
                : Streams.stream(texts)
                        .filter(text -> !text.isEmpty())
                        .distinct()
                        .collect(Collectors.joining(separator));
    }
}
