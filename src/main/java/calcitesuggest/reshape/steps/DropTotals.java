package calcitesuggest.reshape.steps;

import calcitesuggest.grid.Grid;
import calcitesuggest.sheets.Sheet;
import calcitesuggest.sheets.outline.Outline;
import calcitesuggest.sheets.totals.Aggregate;
import calcitesuggest.sheets.totals.Aggregates;
import calcitesuggest.unpivot.Unpivot;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Leaves out the rows that have one of some labels in a column, and some columns. Each must be there.
 *
 * @param labelColumn empty for the first
 * @param dataRows the labels of rows that seem to repeat others, and are data all the same
 */
public record DropTotals(List<String> labels, String labelColumn, List<String> columns, List<String> dataRows)
        implements Step {
    static final String VERB = "drop_totals";

    /** The step that leaves out just these lines of a frame. */
    public static DropTotals of(Frame frame, List<String> labels, String labelColumn, List<String> columns) {
        DropTotals bare = new DropTotals(labels, labelColumn, columns, List.of());
        return new DropTotals(
                labels,
                labelColumn,
                columns,
                bare.unnamed(frame, bare.rows(frame)).names());
    }

    static DropTotals parse(Clause clause) {
        clause.refuseList();
        clause.allow("rows", "in", "columns", "data_rows");
        return new DropTotals(
                clause.list("rows"),
                clause.has("rows") ? clause.item("in") : clause.item("in", ""),
                clause.list("columns"),
                clause.list("data_rows"));
    }

    @Override
    public Clause clause() {
        return Clause.of(VERB, List.of())
                .with("rows", labels)
                .with("in", labelColumn)
                .with("columns", columns)
                .with("data_rows", dataRows);
    }

    @Override
    public Frame apply(Frame frame) {
        Labels rows = rows(frame);
        Frame rest = without(frame, rows);
        unnamed(frame, rows).check(dataRows, "rows", "data_rows");
        return rest;
    }

    /** The same, for the frame that the step was written for, which needs no check. */
    public Frame applyToOwn(Frame frame) {
        return without(frame, rows(frame));
    }

    private Frame without(Frame frame, Labels rows) {
        List<Integer> kept = Unpivot.others(frame.columns(columns), frame.width());
        if (kept.isEmpty()) {
            throw Clause.misuse("The step drop_totals would leave no column.");
        }
        List<Integer> records = Unpivot.others(List.copyOf(rows.positions(labels)), frame.height());
        return frame.select(kept, Lists.transform(records, frame.rows()::get));
    }

    private Labels rows(Frame frame) {
        int column = labelColumn.isEmpty() ? 0 : frame.column(labelColumn);
        Labels rows = new Labels("row");
        IntStream.range(0, frame.height()).forEach(row -> rows.add(row, List.of(frame.text(row, column))));
        return rows;
    }

    private UnnamedTotals unnamed(Frame frame, Labels rows) {
        Sheet sheet = new Sheet(Grid.ofTable(frame.names(), frame.rows().stream()));
        List<Aggregate> found = frame.height() == 0
                ? List.of()
                : Aggregates.ofRows(Outline.of(sheet, TableArea.WHOLE.locate(sheet.grid())));
        // On that sheet the header comes before the frame's rows.
        return new UnnamedTotals(Lists.transform(found, row -> row.position() - 1), rows, rows.positions(labels));
    }
}
