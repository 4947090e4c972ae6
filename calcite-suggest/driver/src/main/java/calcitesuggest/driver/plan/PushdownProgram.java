package calcitesuggest.driver.plan;

import calcitesuggest.driver.source.Source;
import calcitesuggest.driver.source.SourceTable;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.calcite.plan.RelOptLattice;
import org.apache.calcite.plan.RelOptMaterialization;
import org.apache.calcite.plan.RelOptPlanner;
import org.apache.calcite.plan.RelTraitSet;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.TableScan;
import org.apache.calcite.rel.metadata.DefaultRelMetadataProvider;
import org.apache.calcite.rel.metadata.RelMetadataProvider;
import org.apache.calcite.rel.rules.CoreRules;
import org.apache.calcite.sql2rel.ConvertToChecked;
import org.apache.calcite.tools.Program;
import org.apache.calcite.tools.Programs;

/**
 * Plans a query by sending each source the largest parts that it computes exactly as Calcite would; Calcite's standard
 * program runs the rest. Calcite's own JDBC rules would push anything, and generate code for every column, which
 * fails beyond about 1,500 columns.
 */
public final class PushdownProgram implements Program {
    @Override
    public RelNode run(
            RelOptPlanner planner,
            RelNode query,
            RelTraitSet required,
            List<RelOptMaterialization> materializations,
            List<RelOptLattice> lattices) {
        RelNode pushed = push(simplify(query));
        if (pushed instanceof SourceQuery && pushed.getTraitSet().satisfies(required)) {
            return pushed;
        }
        // Without this, integer arithmetic in Calcite would wrap around where a source fails.
        RelNode checked = pushed.accept(new ConvertToChecked(pushed.getCluster().getRexBuilder(), true));
        return Programs.standard(DefaultRelMetadataProvider.INSTANCE, false)
                .run(planner, checked, required, materializations, lattices);
    }

    /** Turns subqueries into joins, moves filters down and drops unused columns. */
    static RelNode simplify(RelNode query) {
        RelMetadataProvider metadata = DefaultRelMetadataProvider.INSTANCE;
        return Programs.sequence(
                        Programs.subQuery(metadata),
                        Programs.decorrelate(),
                        Programs.hep(
                                List.of(CoreRules.FILTER_INTO_JOIN, CoreRules.JOIN_CONDITION_PUSH), true, metadata),
                        Programs.trim())
                .run(query.getCluster().getPlanner(), query, query.getTraitSet(), List.of(), List.of());
    }

    private static RelNode push(RelNode node) {
        Optional<Source> source = sourceFor(node);
        if (source.isPresent()) {
            return new SourceQuery(node, source.get());
        }
        return node.getInputs().isEmpty()
                ? node
                : node.copy(
                        node.getTraitSet(),
                        node.getInputs().stream().map(PushdownProgram::push).toList());
    }

    /** The one source that can run all of a plan. */
    static Optional<Source> sourceFor(RelNode node) {
        if (node instanceof TableScan scan) {
            return scan.getTable().maybeUnwrap(SourceTable.class).map(SourceTable::source);
        }
        Set<Optional<Source>> sources =
                node.getInputs().stream().map(PushdownProgram::sourceFor).collect(Collectors.toSet());
        return sources.size() == 1
                ? sources.iterator().next().filter(source -> new Pushable(source.dialect()).step(node))
                : Optional.empty();
    }
}
