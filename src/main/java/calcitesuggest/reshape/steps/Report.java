package calcitesuggest.reshape.steps;

import calcitesuggest.grid.CellRange;
import calcitesuggest.sheets.Sheet;
import calcitesuggest.sheets.TableRegion;
import calcitesuggest.sheets.outline.Outline;
import calcitesuggest.sheets.outline.OutlineRow;
import calcitesuggest.sheets.properties.StudiedTable;
import calcitesuggest.sheets.tidy.ReportSteps;
import calcitesuggest.sheets.tidy.ReportTable;
import calcitesuggest.sheets.tidy.SheetStudy;
import calcitesuggest.sheets.tidy.StepChoice;
import calcitesuggest.sheets.totals.Aggregate;
import calcitesuggest.sheets.totals.Residuals;
import calcitesuggest.table.MemoryTable;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The conversion of a report, with its rows and columns named by their {@link Labels}. It needs the sheet's merges and
 * indents, so it can only come first.
 *
 * @param kept the columns that hold no values; a new column therefore holds values
 * @param section the heading of the only section to convert; empty for all
 * @param dataRows rows that seem to repeat others, and are data all the same; likewise {@code dataColumns}
 * @param keepsRemainders whether what totals have beyond their parts stays
 * @param marksTotals whether the totals stay, marked
 */
public record Report(
        List<String> kept,
        boolean unpivots,
        String section,
        List<String> totalRows,
        List<String> totalColumns,
        List<String> dataRows,
        List<String> dataColumns,
        boolean keepsRemainders,
        boolean marksTotals) {
    static final String VERB = "report";

    /** Writes the steps down. Those for a part of the data must start at the heading of a section. */
    public static Report of(SheetStudy study, TableArea area, ReportSteps steps, boolean marksTotals) {
        Sheet sheet = study.sheet();
        TableRegion region = area.locate(sheet.grid());
        Labels columns = columns(sheet, region);
        // The step will see the table as the area locates it, which is nearly always as it was studied.
        StudiedTable table = region.header().equals(steps.region().header())
                        && region.data().equals(steps.region().data())
                ? study.table(steps.region())
                : StudiedTable.of(Outline.of(sheet, region, steps.valueColumns()));
        Labels rows = rows(table.outline());
        Set<Integer> all = region.data().columns().boxed().collect(Collectors.toSet());
        boolean whole = steps.wanted().equals(steps.region().data());
        return new Report(
                columns.names(Sets.difference(all, Set.copyOf(steps.valueColumns()))),
                steps.unpivot(),
                whole ? "" : rows.names(Set.of(steps.wanted().top())).get(0),
                rows.names(steps.leftOutRows().keySet()),
                columns.names(steps.leftOutColumns().keySet()),
                unnamedRows(table, rows, steps).names(),
                unnamedColumns(table, columns, steps).names(),
                !marksTotals && !steps.residuals().isEmpty(),
                marksTotals);
    }

    static Report parse(Clause clause) {
        clause.refuseList();
        clause.allow(
                "keep",
                "unpivot",
                "section",
                "total_rows",
                "total_columns",
                "data_rows",
                "data_columns",
                "remainders",
                "mark_totals");
        return new Report(
                clause.list("keep"),
                clause.has("unpivot"),
                clause.item("section", ""),
                clause.list("total_rows"),
                clause.list("total_columns"),
                clause.list("data_rows"),
                clause.list("data_columns"),
                clause.has("remainders"),
                clause.has("mark_totals"));
    }

    Clause clause() {
        return Clause.of(VERB, List.of())
                .with("keep", kept)
                .withFlag("unpivot", unpivots)
                .with("section", section)
                .with("total_rows", totalRows)
                .with("total_columns", totalColumns)
                .with("data_rows", dataRows)
                .with("data_columns", dataColumns)
                .withFlag("remainders", keepsRemainders)
                .withFlag("mark_totals", marksTotals);
    }

    MemoryTable convert(Sheet sheet, TableRegion region) {
        Labels columns = columns(sheet, region);
        Set<Integer> labels = columns.positions(kept);
        List<Integer> values = region.data()
                .columns()
                .filter(column -> !labels.contains(column))
                .boxed()
                .toList();
        if (unpivots && values.isEmpty()) {
            throw Clause.misuse("The step report keeps every column, and so has none to unpivot.");
        }
        Outline outline = Outline.of(sheet, region, values);
        Labels rows = rows(outline);
        StudiedTable table = StudiedTable.of(outline);
        SortedSet<Integer> leftOutRows = rows.positions(totalRows);
        SortedSet<Integer> leftOutColumns = columns.positions(totalColumns);
        ReportSteps steps = new ReportSteps(
                region,
                section.isEmpty() ? region.data() : sectionIn(outline, rows),
                values,
                unpivots,
                Maps.asMap(leftOutRows, row -> ""),
                Maps.asMap(leftOutColumns, column -> ""),
                keepsRemainders
                        ? Residuals.of(
                                outline,
                                among(table.aggregateRows(), leftOutRows),
                                among(table.aggregateColumns(), unpivots ? leftOutColumns : Set.of()))
                        : Residuals.NONE);
        unnamedRows(table, rows, steps).check(dataRows, "total_rows", "data_rows");
        unnamedColumns(table, columns, steps).check(dataColumns, "total_columns", "data_columns");
        return ReportTable.convert(outline, steps, marksTotals);
    }

    private static List<Aggregate> among(List<Aggregate> found, Set<Integer> positions) {
        return found.stream()
                .filter(line -> positions.contains(line.position()))
                .toList();
    }

    private static UnnamedTotals unnamedRows(StudiedTable table, Labels rows, ReportSteps steps) {
        List<Integer> found = table.aggregateRows().stream()
                .map(Aggregate::position)
                .filter(row -> steps.wanted().contains(row, steps.wanted().left()))
                .toList();
        return new UnnamedTotals(found, rows, steps.leftOutRows().keySet());
    }

    private static UnnamedTotals unnamedColumns(StudiedTable table, Labels columns, ReportSteps steps) {
        List<Aggregate> found = StepChoice.totalColumns(table, steps.unpivot());
        return new UnnamedTotals(
                Lists.transform(found, Aggregate::position),
                columns,
                steps.leftOutColumns().keySet());
    }

    private CellRange sectionIn(Outline outline, Labels rows) {
        int heading = rows.positions(List.of(section)).first();
        int last = outline.rows().stream()
                .filter(row -> row.ancestors().stream().anyMatch(above -> above.row() == heading))
                .mapToInt(OutlineRow::row)
                .max()
                .orElse(heading);
        return outline.region().data().withRows(heading, last);
    }

    private static Labels columns(Sheet sheet, TableRegion region) {
        Labels labels = new Labels("column");
        region.data()
                .columns()
                .forEach(column -> labels.add(column, List.of(Frame.heading(sheet.grid(), region, column))));
        return labels;
    }

    private static Labels rows(Outline outline) {
        Labels labels = new Labels("row");
        for (OutlineRow row : outline.rows()) {
            labels.add(
                    row.row(),
                    Stream.concat(row.ancestors().stream(), Stream.of(row))
                            .map(OutlineRow::label)
                            .toList());
        }
        return labels;
    }
}
