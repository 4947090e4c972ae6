package calcitesuggest.driver.plan;

import calcitesuggest.Cancellation;
import calcitesuggest.driver.engine.DuckDbSql;
import calcitesuggest.driver.engine.RowSource;
import calcitesuggest.driver.engine.SourceQuery;
import calcitesuggest.driver.engine.Transport;
import calcitesuggest.driver.folder.DuckDb;
import calcitesuggest.driver.source.Source;
import calcitesuggest.udfs.table.Session;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.calcite.jdbc.CalcitePrepare;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.core.Spool;

/**
 * Cuts a plan into the parts that databases, our functions, the engine and Calcite run. Each part becomes a
 * {@link RowSource}, and a leaf of the part above it. A part that refers to a row or a recursion outside itself cannot
 * be cut off.
 */
public record Placement(DuckDb engine) {

    /** The plan as a {@link DirectPlan} takes it. */
    public RelNode of(RelNode query) {
        RelNode plan = ReadCalls.replaceIn(query, () -> Session.of(CalcitePrepare.Dummy.peek()));
        return FileRows.under(plan).orElseGet(() -> inSources(plan));
    }

    /** The same, with every file left to the engine. */
    RelNode inSources(RelNode query) {
        RelNode plan = Guards.insertInto(UnpivotedTable.insertInto(query));
        return whole(DisjunctiveJoins.expand(FilterPushdown.of(plan)), true);
    }

    private RelNode whole(RelNode plan, boolean isStatement) {
        RelNode placed = inEngine(plan, isStatement);
        return DirectPlan.runs(placed) ? placed : new SourceQuery(placed, engine);
    }

    /** A step as the engine gets it: itself, over its placed inputs, or a leaf that stands for it. */
    private RelNode inEngine(RelNode step, boolean isStatement) {
        Cancellation.poll();
        // The rows of a join on no key are many more than those of its tables.
        Optional<Source> database = Pushable.sourceFor(step)
                .filter(source -> !source.equals(engine) && (isStatement || !joinsAllPairs(step)));
        if (database.isPresent()) {
            return new SourceQuery(step, database.get());
        }
        Optional<RelNode> call = FunctionRows.of(step);
        if (call.isPresent()) {
            return call.get();
        }
        // DuckDB cannot hold every type, and only picking such columns needs neither it nor more generated code.
        boolean onlyPicks = isStatement
                && DirectPlan.picks(step)
                && !Transport.carries(step.getInput(0).getRowType());
        return (onlyPicks || engineRuns(step))
                ? Plans.withChildren(step, child -> inEngine(child, onlyPicks))
                : new CalciteQuery(inCalcite(step));
    }

    private static boolean engineRuns(RelNode step) {
        return DuckDbSql.runs(step)
                && Plans.children(step)
                        .allMatch(child ->
                                standsAlone(child) ? Transport.carries(child.getRowType()) : engineRuns(child));
    }

    private RelNode inCalcite(RelNode step) {
        return Plans.withChildren(
                CalciteOperators.in(step),
                child -> isCutOff(child) ? new EnumerableRows(whole(child, false), engine) : inCalcite(child));
    }

    private static boolean isCutOff(RelNode child) {
        return standsAlone(child) && (engineRuns(child) || FunctionRows.isCall(child));
    }

    /** A spool is one half of a recursion. */
    private static boolean standsAlone(RelNode step) {
        return Plans.isClosed(step) && !(step instanceof Spool);
    }

    private static boolean joinsAllPairs(RelNode step) {
        return step instanceof Join join
                ? join.analyzeCondition().leftKeys.isEmpty()
                        && Stream.of(join.getLeft(), join.getRight()).noneMatch(SourceQuery::isOneRow)
                : (step instanceof Project || step instanceof Filter) && joinsAllPairs(step.getInput(0));
    }
}
