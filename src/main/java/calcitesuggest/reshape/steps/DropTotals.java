package calcitesuggest.reshape.steps;

import calcitesuggest.unpivot.Unpivot;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.stream.IntStream;

/** Leaves out the rows that have one of some labels in a column, and some columns. Each must be there. */
public record DropTotals(List<String> labels, String labelColumn, List<String> columns) implements Step {
    static final String VERB = "drop_totals";

    static DropTotals parse(Clause clause) {
        clause.allow("rows", "in", "columns");
        return new DropTotals(clause.list("rows"), clause.has("rows") ? clause.item("in") : "", clause.list("columns"));
    }

    @Override
    public Clause clause() {
        return Clause.of(VERB, List.of())
                .with("rows", labels)
                .with("in", labelColumn)
                .with("columns", columns);
    }

    @Override
    public Frame apply(Frame frame) {
        List<Integer> kept = Unpivot.others(frame.columns(columns), frame.width());
        if (kept.isEmpty()) {
            throw Clause.misuse("The step drop_totals would leave no column.");
        }
        int column = labels.isEmpty() ? 0 : frame.column(labelColumn);
        Labels rows = new Labels("row");
        IntStream.range(0, frame.height()).forEach(row -> rows.add(row, List.of(frame.text(row, column))));
        List<Integer> records = Unpivot.others(List.copyOf(rows.positions(labels)), frame.height());
        return frame.select(kept, Lists.transform(records, frame.rows()::get));
    }
}
