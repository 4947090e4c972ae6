package calcitesuggest.driver.plan;

import calcitesuggest.udfs.function.PlannedCall;
import com.google.common.primitives.Ints;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.calcite.DataContext;
import org.apache.calcite.linq4j.Enumerable;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.core.Sort;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexLiteral;
import org.apache.calcite.rex.RexNode;
import org.jspecify.annotations.Nullable;

/**
 * A plan that only picks columns and first rows of one function call or one source's query. It runs without Calcite's
 * optimiser and compiler, which would take a quarter of a cold start and grow quadratically with the columns.
 */
@FunctionalInterface
public interface DirectPlan {
    Enumerable<@Nullable Object[]> rows(DataContext statement);

    /** Nothing where Calcite has work to do. */
    static Optional<DirectPlan> of(RelNode plan) {
        if (plan instanceof SourceQuery query) {
            return Optional.of(query::rows);
        }
        if (plan instanceof Project project && project.getProjects().stream().allMatch(RexInputRef.class::isInstance)) {
            return of(project.getInput()).map(input -> input.picking(project.getProjects()));
        }
        if (plan instanceof Sort sort
                && sort.getSortExps().isEmpty()
                && sort.offset == null
                && sort.fetch instanceof RexLiteral fetch
                && Ints.tryParse(String.valueOf(fetch.getValue())) != null) {
            int limit = RexLiteral.intValue(fetch);
            return of(sort.getInput())
                    .map(input -> statement -> input.rows(statement).take(limit));
        }
        return PlannedCall.of(plan).filter(PlannedCall::isLiteral).map(call -> call.rows()::apply);
    }

    private DirectPlan picking(List<RexNode> columns) {
        int[] positions = columns.stream()
                .mapToInt(column -> ((RexInputRef) column).getIndex())
                .toArray();
        return statement -> rows(statement).select(row -> {
            @Nullable Object[] picked = new Object[positions.length];
            Arrays.setAll(picked, i -> row[positions[i]]);
            return picked;
        });
    }
}
