package calcitesuggest.udfs.table;

import calcitesuggest.lexicon.Concept;
import calcitesuggest.lexicon.NameHint;
import calcitesuggest.text.Words;
import com.google.common.collect.Lists;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.calcite.plan.RelOptRule;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.plan.hep.HepPlanner;
import org.apache.calcite.plan.hep.HepProgram;
import org.apache.calcite.plan.hep.HepProgramBuilder;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rel.core.AsofJoin;
import org.apache.calcite.rel.core.Correlate;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rel.core.JoinInfo;
import org.apache.calcite.rel.core.JoinRelType;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.core.RelFactories;
import org.apache.calcite.rel.core.TableFunctionScan;
import org.apache.calcite.rel.core.Uncollect;
import org.apache.calcite.rel.rules.CoreRules;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexOver;
import org.apache.calcite.rex.RexSubQuery;
import org.apache.calcite.rex.RexUtil;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.validate.SqlUserDefinedTableFunction;
import org.apache.calcite.sql2rel.RelDecorrelator;
import org.apache.calcite.tools.RelBuilder;
import org.apache.calcite.util.ImmutableBitSet;

/**
 * Finds the columns of a query whose values it repeats, by following each one down the plan. Whether a join repeats a
 * side is a fact about the data, so each join costs up to two small queries. In doubt, a column counts as repeated.
 */
record MultipliedColumns(Session session) {
    Set<Integer> of(RelNode plan) {
        return find(withJoinKeys(withoutSubqueries(plan))).asSet();
    }

    /** A subquery or a LATERAL is a join by another name. */
    private static RelNode withoutSubqueries(RelNode plan) {
        RelNode correlated = apply(
                plan,
                CoreRules.PROJECT_SUB_QUERY_TO_CORRELATE,
                CoreRules.FILTER_SUB_QUERY_TO_CORRELATE,
                CoreRules.JOIN_SUB_QUERY_TO_CORRELATE);
        return RelDecorrelator.decorrelateQuery(
                correlated, RelFactories.LOGICAL_BUILDER.create(plan.getCluster(), null));
    }

    /** Conditions in WHERE, and keys that are expressions, become plain join keys. */
    private static RelNode withJoinKeys(RelNode plan) {
        return apply(plan, CoreRules.FILTER_INTO_JOIN, CoreRules.JOIN_CONDITION_PUSH, CoreRules.JOIN_PUSH_EXPRESSIONS);
    }

    private static RelNode apply(RelNode plan, RelOptRule... rules) {
        HepProgramBuilder program = HepProgram.builder();
        Arrays.stream(rules).forEach(program::addRuleInstance);
        HepPlanner planner = new HepPlanner(program.build());
        planner.setRoot(plan);
        return planner.findBestExp();
    }

    private ImmutableBitSet find(RelNode node) {
        if (node instanceof Project project) {
            ImmutableBitSet input = find(project.getInput());
            return where(node, i -> repeats(project.getProjects().get(i), input, project.getInput()));
        }
        if (node instanceof Join join) {
            return inJoin(join);
        }
        if (node instanceof Aggregate aggregate) {
            return inAggregate(aggregate);
        }
        if (node instanceof Correlate correlate) {
            // The elements of a row's own array are new, unless that row was repeated.
            boolean unnests = correlate.getRight().stripped() instanceof Uncollect
                    && find(correlate.getLeft()).isEmpty();
            return ImmutableBitSet.range(
                    (unnests ? correlate.getLeft() : correlate).getRowType().getFieldCount());
        }
        if (node instanceof TableFunctionScan scan
                && scan.getCall() instanceof RexCall call
                && call.getOperator() instanceof SqlUserDefinedTableFunction operator
                && operator.getFunction() instanceof MultiplyingFunction function) {
            return ImmutableBitSet.of(function.multipliedColumns(call, session));
        }
        return ImmutableBitSet.union(Lists.transform(node.getInputs(), this::find));
    }

    /**
     * A repeated price times a quantity that is not repeated is a new amount, which may be summed. A repeated fee less each
     * row's discount is still that fee, and so is one that is divided by anything.
     */
    private static boolean repeats(RexNode expression, ImmutableBitSet repeated, RelNode input) {
        if (expression instanceof RexOver || expression instanceof RexSubQuery) {
            return true;
        }
        if (!(expression instanceof RexCall call)) {
            return RelOptUtil.InputFinder.bits(expression).intersects(repeated);
        }
        List<RexNode> operands = call.getOperands();
        IntPredicate isRepeated = i -> repeats(operands.get(i), repeated, input);
        IntPredicate isOwnAmount = i -> !isRepeated.test(i) && holdsAmount(operands.get(i), input);
        return switch (call.getKind()) {
            case TIMES -> (isRepeated.test(0) || isRepeated.test(1)) && !isOwnAmount.test(0) && !isOwnAmount.test(1);
            case DIVIDE -> isRepeated.test(0) || (isRepeated.test(1) && !isOwnAmount.test(0));
            case CASE -> {
                // Conditions only choose among the values. Where those are constants, the conditions are what is
                // counted.
                List<Integer> values = IntStream.range(0, operands.size())
                        .filter(i -> i % 2 == 1 || i == operands.size() - 1)
                        .filter(i -> !RexUtil.isConstant(operands.get(i)))
                        .boxed()
                        .toList();
                yield values.isEmpty()
                        ? IntStream.range(0, operands.size()).anyMatch(isRepeated)
                        : values.stream().anyMatch(isRepeated::test);
            }
            default -> IntStream.range(0, operands.size()).anyMatch(isRepeated);
        };
    }

    /** Whether it reads any column that its name does not mark as a rate or a level. */
    private static boolean holdsAmount(RexNode expression, RelNode input) {
        return RelOptUtil.InputFinder.bits(expression).asList().stream()
                .map(field -> Words.of(input.getRowType().getFieldNames().get(field)))
                .anyMatch(name -> !Concept.FACTOR.isAmong(name)
                        && Collections.disjoint(NameHint.in(name), Set.of(NameHint.RATE, NameHint.LEVEL)));
    }

    private ImmutableBitSet inJoin(Join join) {
        ImmutableBitSet left = find(join.getLeft());
        if (!join.getJoinType().projectsRight()) {
            return left;
        }
        JoinInfo keys = join.analyzeCondition();
        int leftWidth = join.getLeft().getRowType().getFieldCount();
        ImmutableBitSet right = find(join.getRight());
        // An as-of join gives each left row at most one partner.
        boolean leftRepeats = !(join instanceof AsofJoin)
                && hasSeveralPartners(join.getLeft(), keys.leftKeys, join.getRight(), keys.rightKeys);
        boolean rightRepeats = hasSeveralPartners(join.getRight(), keys.rightKeys, join.getLeft(), keys.leftKeys);
        return where(join, i -> i < leftWidth ? leftRepeats || left.get(i) : rightRepeats || right.get(i - leftWidth));
    }

    private boolean hasSeveralPartners(RelNode side, List<Integer> keys, RelNode other, List<Integer> otherKeys) {
        RelBuilder builder = RelFactories.LOGICAL_BUILDER.create(side.getCluster(), null);
        builder.push(side).push(other);
        builder.aggregate(builder.groupKey(ImmutableBitSet.of(otherKeys)), builder.countStar("partners"));
        List<Integer> grouped = ImmutableBitSet.of(otherKeys).asList();
        builder.filter(builder.greaterThan(builder.field(grouped.size()), builder.literal(1)));
        List<RexNode> equal = IntStream.range(0, keys.size())
                .mapToObj(i -> builder.equals(
                        builder.field(2, 0, keys.get(i)), builder.field(2, 1, grouped.indexOf(otherKeys.get(i)))))
                .toList();
        builder.join(JoinRelType.INNER, equal).project(builder.literal(1)).limit(0, 1);
        return session.hasRows(builder.build());
    }

    /** Grouping undoes the repeats only if no key is finer than the repeated rows; a sum of repeats stays wrong. */
    private ImmutableBitSet inAggregate(Aggregate aggregate) {
        ImmutableBitSet input = find(aggregate.getInput());
        List<Integer> keys = aggregate.getGroupSet().asList();
        boolean finer = !input.contains(aggregate.getGroupSet());
        return where(aggregate, i -> {
            if (aggregate.getGroupType() != Aggregate.Group.SIMPLE) {
                return true;
            }
            if (i < keys.size()) {
                return finer && input.get(keys.get(i));
            }
            AggregateCall call = aggregate.getAggCallList().get(i - keys.size());
            SqlKind kind = call.getAggregation().getKind();
            return call.getArgList().stream().anyMatch(input::get)
                    && kind != SqlKind.COUNT
                    && (finer || kind == SqlKind.SUM);
        });
    }

    private static ImmutableBitSet where(RelNode node, IntPredicate test) {
        return ImmutableBitSet.of(IntStream.range(0, node.getRowType().getFieldCount())
                .filter(test)
                .toArray());
    }
}
