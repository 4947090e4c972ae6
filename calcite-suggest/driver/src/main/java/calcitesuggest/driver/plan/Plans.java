package calcitesuggest.driver.plan;

import static java.util.Objects.requireNonNull;

import calcitesuggest.driver.engine.DuckDbSql;
import calcitesuggest.driver.engine.Expressions;
import calcitesuggest.driver.source.PushdownTable;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Streams;
import com.google.common.graph.Traverser;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.calcite.prepare.RelOptTableImpl;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.core.RepeatUnion;
import org.apache.calcite.rel.core.TableScan;
import org.apache.calcite.rel.logical.LogicalTableScan;
import org.apache.calcite.rex.RexCorrelVariable;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexShuttle;
import org.apache.calcite.rex.RexSubQuery;

/** Walks over plans, and into their subqueries. */
final class Plans {

    private Plans() {}

    /** A step's inputs, and the plans of its subqueries. */
    static Stream<RelNode> children(RelNode step) {
        return Stream.concat(step.getInputs().stream(), Expressions.subqueries(step));
    }

    static Stream<RelNode> steps(RelNode plan) {
        return Streams.stream(
                Traverser.<RelNode>forTree(step -> children(step).toList()).depthFirstPreOrder(plan));
    }

    static Stream<PushdownTable> tables(RelNode plan) {
        return steps(plan)
                .filter(TableScan.class::isInstance)
                .flatMap(scan -> ((TableScan) scan).getTable().maybeUnwrap(PushdownTable.class).stream());
    }

    /** A scan of the table that a function's call stands for. */
    static RelNode scanInPlaceOf(RelNode call, PushdownTable table, String function) {
        return LogicalTableScan.create(
                call.getCluster(),
                RelOptTableImpl.create(
                        null, call.getRowType(), table, ImmutableList.of(function, "call " + call.getId())),
                List.of());
    }

    static RelNode withChildren(RelNode step, UnaryOperator<RelNode> change) {
        return withInputs(
                withSubqueries(step, change),
                step.getInputs().stream().map(change).toList());
    }

    static RelNode withInputs(RelNode step, List<RelNode> inputs) {
        return inputs.equals(step.getInputs()) ? step : step.copy(step.getTraitSet(), inputs);
    }

    static RelNode withSubqueries(RelNode step, UnaryOperator<RelNode> change) {
        return Expressions.subqueries(step).findAny().isEmpty()
                ? step
                : withExpressions(step, new RexShuttle() {
                    @Override
                    public RexNode visitSubQuery(RexSubQuery subquery) {
                        return ((RexSubQuery) super.visitSubQuery(subquery)).clone(change.apply(subquery.rel));
                    }
                });
    }

    /** A projection keeps its row type, which Calcite would derive anew. */
    static RelNode withExpressions(RelNode step, RexShuttle change) {
        if (step instanceof Project project) {
            List<RexNode> changed = change.apply(project.getProjects());
            return changed.equals(project.getProjects())
                    ? step
                    : project.copy(step.getTraitSet(), project.getInput(), changed, step.getRowType());
        }
        return step.accept(change);
    }

    /** Whether a plan refers to no row and no recursion outside itself. */
    static boolean isClosed(RelNode plan) {
        Set<Object> used = new HashSet<>();
        Set<Object> bound = new HashSet<>();
        steps(plan).forEach(step -> {
            Expressions.in(step)
                    .filter(RexCorrelVariable.class::isInstance)
                    .forEach(variable -> used.add(((RexCorrelVariable) variable).id));
            bound.addAll(step.getVariablesSet());
            if (step instanceof TableScan scan && DuckDbSql.isRecursion(scan)) {
                used.add(scan.getTable().getQualifiedName());
            } else if (step instanceof RepeatUnion recursion) {
                bound.add(requireNonNull(recursion.getTransientTable()).getQualifiedName());
            }
        });
        return bound.containsAll(used);
    }
}
