package calcitesuggest.driver.plan;

import static java.util.Objects.requireNonNull;

import calcitesuggest.driver.engine.Execution;
import calcitesuggest.driver.engine.RowSource;
import calcitesuggest.driver.files.base.TableSnapshot;
import calcitesuggest.driver.source.PushdownTable;
import calcitesuggest.table.Sample;
import calcitesuggest.udfs.files.Rereadable;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.calcite.plan.RelOptTable;
import org.apache.calcite.rel.AbstractRelNode;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.RelWriter;
import org.apache.calcite.rel.core.Sort;
import org.apache.calcite.rel.core.TableScan;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rex.RexLiteral;
import org.apache.calcite.util.ImmutableBitSet;
import org.jspecify.annotations.Nullable;

/** Rows of a file that our own reader gives, which spares a look at a table the start of DuckDB. */
final class FileRows extends AbstractRelNode implements RowSource {
    private static final int FIRST_ROWS = 10_000;

    private final TableScan scan;
    private final String which;
    private final Supplier<Stream<@Nullable Object[]>> rows;

    private FileRows(TableScan scan, String which, Supplier<Stream<@Nullable Object[]>> rows) {
        super(scan.getCluster(), scan.getCluster().traitSet());
        this.scan = scan;
        this.which = which;
        this.rows = rows;
    }

    /** A plan that only picks from a short file, or picks the first rows of a text file or sheet, over these rows. */
    static Optional<RelNode> under(RelNode plan) {
        return under(plan, false);
    }

    private static Optional<RelNode> under(RelNode step, boolean wantsFew) {
        if (step instanceof TableScan scan) {
            RelOptTable table = scan.getTable();
            return table.maybeUnwrap(Rereadable.class)
                    .filter(file -> table.unwrapOrThrow(TableSnapshot.class).isWhole()
                            || (wantsFew
                                    && !table.unwrapOrThrow(PushdownTable.class).isColumnar()))
                    .map(file -> new FileRows(scan, "all", file::rows));
        }
        if (!DirectPlan.picks(step)) {
            return Optional.empty();
        }
        boolean isFew = step instanceof Sort sort && RexLiteral.intValue(requireNonNull(sort.fetch)) <= FIRST_ROWS;
        return under(step.getInput(0), wantsFew || isFew).map(input -> Plans.withInputs(step, List.of(input)));
    }

    /** A plan that computes each row from one of a file, over the rows of a sample of that file. */
    static RelNode withSample(RelNode step, Sample sample) {
        return step instanceof TableScan scan
                ? new FileRows(scan, "sample", sample.rows().rows()::stream)
                : Plans.withInputs(step, List.of(withSample(step.getInput(0), sample)));
    }

    @Override
    protected RelDataType deriveRowType() {
        return scan.getRowType();
    }

    @Override
    public RelWriter explainTerms(RelWriter writer) {
        return super.explainTerms(writer)
                .item("table", scan.getTable().getQualifiedName())
                .item("rows", which);
    }

    @Override
    public Stream<@Nullable Object[]> rows(Execution execution, ImmutableBitSet wanted) {
        return RowSource.pick(execution.deadline().during(rows), wanted, getRowType());
    }
}
