package calcitesuggest.web.labelling;

import calcitesuggest.SuggestException;
import calcitesuggest.grid.Cell;
import calcitesuggest.grid.CellRange;
import calcitesuggest.model.Models;
import calcitesuggest.reshape.TidyRecommender;
import calcitesuggest.reshape.steps.Chain;
import calcitesuggest.sheets.TableRegion;
import calcitesuggest.sheets.properties.Property;
import calcitesuggest.sheets.properties.PropertyReasons;
import calcitesuggest.sheets.properties.StudiedTable;
import calcitesuggest.sheets.tidy.SheetStudy;
import calcitesuggest.table.MemoryTable;
import calcitesuggest.web.sheet.SheetView;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** What the page shows of a sheet, as JSON: its {@link SheetView}, what was found in it, and its tidy form. */
final class Evidence {
    private static final int MAX_ROWS = 90;
    private static final int MAX_COLUMNS = 24;
    private static final int MAX_TIDY_ROWS = 30;

    private Evidence() {}

    static String json(SheetStudy study, TableRegion main, Models models) {
        SheetView shown = SheetView.of(study, MAX_ROWS, MAX_COLUMNS, List.of());
        ObjectNode view = shown.json().put("range", main.range().toString());
        SheetView.addRanges(view, "header", main.header().stream().toList());
        SheetView.addRanges(view, "data", List.of(main.data()));
        SheetView.addRanges(
                view, "others", study.regions().stream().map(TableRegion::range).toList());
        addEvidence(view, study.table(main), shown.rows());
        addTidy(view.putObject("tidy"), study, models);
        return view.toString();
    }

    private static void addEvidence(ObjectNode view, StudiedTable table, List<Integer> rows) {
        CellRange data = table.region().data();
        ObjectNode evidence = view.putObject("evidence");
        SheetView.addRanges(
                evidence,
                Property.AGG_ROW.label(),
                table.aggregateRows().stream()
                        .filter(row -> rows.contains(row.position()))
                        .map(row -> data.withRows(row.position(), row.position()))
                        .toList());
        SheetView.addRanges(
                evidence,
                Property.AGG_COL.label(),
                table.aggregateColumns().stream()
                        .map(column -> new CellRange(data.top(), column.position(), data.bottom(), column.position()))
                        .toList());
        SheetView.addRanges(
                evidence,
                Property.HIER_DATA.label(),
                table.outline().parentRows().stream()
                        .filter(rows::contains)
                        .map(row -> data.withRows(row, row))
                        .toList());
        SheetView.addRanges(
                evidence, Property.HIER_HEAD.label(), table.outline().header().spanningCells());
        ObjectNode reasons = view.putObject("reasons");
        for (Property property : Property.values()) {
            reasons.putObject(property.label())
                    .put("true", PropertyReasons.of(property, table, true))
                    .put("false", PropertyReasons.of(property, table, false));
        }
    }

    private static void addTidy(ObjectNode tidy, SheetStudy study, Models models) {
        try {
            Optional<MemoryTable> table = study.steps()
                    .map(steps -> study.convert(steps, false))
                    .or(() -> TidyRecommender.of(models).sure(study).map(Chain.Result::table));
            table.ifPresentOrElse(
                    found -> addTable(tidy, found), () -> tidy.put("note", "TIDY leaves this table as it is."));
        } catch (SuggestException e) {
            tidy.put("note", e.getMessage());
        }
    }

    private static void addTable(ObjectNode tidy, MemoryTable table) {
        tidy.put("size", table.rowCount());
        table.columnNames().stream().limit(MAX_COLUMNS).forEach(tidy.putArray("names")::add);
        ArrayNode rows = tidy.putArray("cells");
        table.rows().stream().limit(MAX_TIDY_ROWS).forEach(row -> {
            ArrayNode line = rows.addArray();
            Arrays.stream(row).limit(MAX_COLUMNS).forEach(value -> SheetView.add(line, Cell.of(value)));
        });
    }
}
