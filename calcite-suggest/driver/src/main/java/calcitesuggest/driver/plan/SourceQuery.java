package calcitesuggest.driver.plan;

import calcitesuggest.driver.source.Source;
import calcitesuggest.table.Column;
import calcitesuggest.udfs.sql.CalciteTypes;
import calcitesuggest.udfs.table.Deadline;
import java.util.List;
import java.util.stream.Stream;
import org.apache.calcite.DataContext;
import org.apache.calcite.adapter.enumerable.EnumerableConvention;
import org.apache.calcite.adapter.enumerable.EnumerableRel;
import org.apache.calcite.adapter.enumerable.EnumerableRelImplementor;
import org.apache.calcite.adapter.enumerable.JavaRowFormat;
import org.apache.calcite.adapter.enumerable.PhysTypeImpl;
import org.apache.calcite.linq4j.Enumerable;
import org.apache.calcite.linq4j.tree.Blocks;
import org.apache.calcite.linq4j.tree.Expression;
import org.apache.calcite.linq4j.tree.Expressions;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.plan.RelTraitSet;
import org.apache.calcite.rel.AbstractRelNode;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.RelWriter;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.core.Sort;
import org.apache.calcite.rel.metadata.RelMetadataQuery;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.runtime.Enumerables;
import org.apache.calcite.sql.SqlExplainLevel;
import org.jspecify.annotations.Nullable;

/** A part of a plan that a source runs as one query. Its SQL is written when it runs, so planning loads no file. */
public final class SourceQuery extends AbstractRelNode implements EnumerableRel {

    private final RelNode plan;
    private final Source source;

    SourceQuery(RelNode plan, Source source) {
        super(plan.getCluster(), traits(plan));
        this.plan = plan;
        this.source = source;
    }

    private static RelTraitSet traits(RelNode plan) {
        RelTraitSet traits = plan.getCluster().traitSetOf(EnumerableConvention.INSTANCE);
        return plan instanceof Sort sort ? traits.replace(sort.getCollation()) : traits;
    }

    @Override
    protected RelDataType deriveRowType() {
        return plan.getRowType();
    }

    @Override
    public double estimateRowCount(RelMetadataQuery metadata) {
        return metadata.getRowCount(plan);
    }

    @Override
    public RelWriter explainTerms(RelWriter writer) {
        String steps = writer.getDetailLevel() == SqlExplainLevel.DIGEST_ATTRIBUTES
                ? String.valueOf(plan.getId())
                : RelOptUtil.toString(plan).strip().replaceAll("\\R\\s*", " < ");
        return super.explainTerms(writer).item("plan", steps);
    }

    @Override
    public Result implement(EnumerableRelImplementor implementor, Prefer prefer) {
        Expression self = implementor.stash(this, SourceQuery.class);
        return implementor.result(
                PhysTypeImpl.of(implementor.getTypeFactory(), getRowType(), JavaRowFormat.ARRAY),
                Blocks.toFunctionBlock(Expressions.call(self, "run", DataContext.ROOT)));
    }

    /** What the generated code calls. Calcite takes a row of one column as the bare value. */
    public Enumerable<?> run(DataContext statement) {
        return getRowType().getFieldCount() == 1 ? Enumerables.slice0(rows(statement)) : rows(statement);
    }

    Enumerable<@Nullable Object[]> rows(DataContext statement) {
        List<Column> columns = CalciteTypes.columns(getRowType());
        return CalciteTypes.enumerable(() -> rows(columns, Deadline.of(statement)), getRowType());
    }

    private Stream<@Nullable Object[]> rows(List<Column> columns, Deadline deadline) {
        // Writing the SQL may load a file.
        String sql = deadline.during(() -> source.dialect().text(new SourceSql(source.dialect()).query(plan)));
        return isOneRow(plan) ? source.list(sql, columns, deadline).stream() : source.query(sql, columns, deadline);
    }

    private static boolean isOneRow(RelNode step) {
        return step instanceof Project project
                ? isOneRow(project.getInput())
                : step instanceof Aggregate aggregate && aggregate.getGroupCount() == 0;
    }
}
