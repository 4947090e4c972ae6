package calcitesuggest.driver.plan;

import static java.util.Objects.requireNonNull;

import calcitesuggest.driver.source.SourceKind;
import calcitesuggest.udfs.sql.SafeInteger;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.calcite.avatica.util.TimeUnitRange;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.core.SetOp;
import org.apache.calcite.rel.core.Sort;
import org.apache.calcite.rel.core.Union;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexLiteral;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexOver;
import org.apache.calcite.rex.RexSubQuery;
import org.apache.calcite.sql.SqlOperator;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.type.SqlTypeName;
import org.apache.calcite.sql.type.SqlTypeUtil;
import org.apache.calcite.util.Sarg;

/** Says what a kind of source computes exactly as Calcite does. Whatever is not listed stays with Calcite. */
record Pushable(SourceKind kind) {
    private static final Set<TimeUnitRange> DATE_PARTS = EnumSet.of(
            TimeUnitRange.YEAR, TimeUnitRange.QUARTER, TimeUnitRange.MONTH, TimeUnitRange.DAY, TimeUnitRange.HOUR);

    /** One step of a plan, its inputs aside. */
    boolean step(RelNode node) {
        if (node instanceof Project project) {
            return project.getVariablesSet().isEmpty() && all(project.getProjects());
        }
        if (!kind.computes()) {
            return false;
        }
        if (node instanceof Filter filter) {
            return expression(filter.getCondition());
        }
        if (node instanceof Join join) {
            return join(join) && expression(join.getCondition());
        }
        if (node instanceof Aggregate aggregate) {
            return aggregate.getGroupType() == Aggregate.Group.SIMPLE
                    && aggregate.getAggCallList().stream().allMatch(this::aggregate);
        }
        if (node instanceof Sort sort) {
            return sort.getSortExps().stream().allMatch(key -> orders(key.getType()))
                    && all(Stream.of(sort.offset, sort.fetch)
                            .filter(Objects::nonNull)
                            .toList());
        }
        return node instanceof SetOp setOp && (node instanceof Union || !setOp.all);
    }

    private boolean join(Join join) {
        return switch (join.getJoinType()) {
            case INNER, LEFT, RIGHT -> true;
            case FULL -> kind != SourceKind.H2 && join.analyzeCondition().isEqui();
            default -> false;
        };
    }

    private boolean aggregate(AggregateCall call) {
        return switch (call.getAggregation().getKind()) {
            case COUNT -> call.getArgList().size() <= 1;
            case SUM, SUM0, AVG -> SqlTypeUtil.isNumeric(call.getType());
            case MIN, MAX ->
                orders(call.getType()) && (kind != SourceKind.POSTGRESQL || !SqlTypeUtil.isBoolean(call.getType()));
            default -> false;
        };
    }

    private boolean all(List<RexNode> expressions) {
        return expressions.stream().allMatch(this::expression);
    }

    private boolean expression(RexNode node) {
        if (node instanceof RexInputRef) {
            return true;
        }
        if (node instanceof RexLiteral literal) {
            return kind.computes() && !SqlTypeUtil.isInterval(literal.getType());
        }
        return kind.computes()
                && node instanceof RexCall call
                && !(node instanceof RexOver)
                && !(node instanceof RexSubQuery)
                && operator(call)
                && all(call.getOperands());
    }

    private boolean operator(RexCall call) {
        List<RexNode> operands = call.getOperands();
        return switch (call.getKind()) {
            case AND, OR, NOT, CASE, COALESCE, EQUALS, NOT_EQUALS, IS_DISTINCT_FROM, IS_NOT_DISTINCT_FROM -> true;
            case IS_NULL, IS_NOT_NULL, IS_TRUE, IS_NOT_TRUE, IS_FALSE, IS_NOT_FALSE -> true;
            case LESS_THAN, LESS_THAN_OR_EQUAL, GREATER_THAN, GREATER_THAN_OR_EQUAL ->
                orders(operands.get(0).getType());
            case SEARCH -> orders(operands.get(0).getType()) || listsValues(operands.get(1));
            case PLUS, MINUS, TIMES, MINUS_PREFIX -> SqlTypeUtil.isNumeric(call.getType());
            case DIVIDE -> SqlTypeUtil.isIntType(call.getType()) || SqlTypeUtil.isApproximateNumeric(call.getType());
            case CAST -> cast(operands.get(0).getType(), call.getType());
            case EXTRACT -> DATE_PARTS.contains(((RexLiteral) operands.get(0)).getValueAs(TimeUnitRange.class));
            case TRIM -> true;
            case LIKE -> kind.handlesText() && operands.size() == 2;
            default -> kind.handlesText() && isTextFunction(call.getOperator());
        };
    }

    private static boolean isTextFunction(SqlOperator operator) {
        return operator.equals(SqlStdOperatorTable.LOWER)
                || operator.equals(SqlStdOperatorTable.CONCAT)
                || operator.getName().equals(SafeInteger.NAME);
    }

    private static boolean listsValues(RexNode searched) {
        Sarg<?> values = requireNonNull(((RexLiteral) searched).getValueAs(Sarg.class));
        return values.isPoints() || values.isComplementedPoints();
    }

    /** Only casts that lose nothing: sources round, cut and spell values in their own ways. */
    private static boolean cast(RelDataType from, RelDataType to) {
        SqlTypeName source = from.getSqlTypeName();
        return switch (to.getSqlTypeName()) {
            case BIGINT, INTEGER -> SqlTypeUtil.isIntType(from);
            case DECIMAL -> SqlTypeUtil.isExactNumeric(from) && to.getScale() >= from.getScale();
            case DOUBLE -> SqlTypeUtil.isNumeric(from);
            case DATE -> source == SqlTypeName.DATE || source == SqlTypeName.TIMESTAMP;
            case TIMESTAMP ->
                source == SqlTypeName.DATE
                        || (source == SqlTypeName.TIMESTAMP && to.getPrecision() >= from.getPrecision());
            case VARCHAR ->
                to.getPrecision() == RelDataType.PRECISION_NOT_SPECIFIED
                        && (SqlTypeUtil.isCharacter(from) || SqlTypeUtil.isIntType(from) || source == SqlTypeName.DATE);
            default -> SqlTypeUtil.equalSansNullability(from, to);
        };
    }

    private boolean orders(RelDataType type) {
        return kind.handlesText() || !SqlTypeUtil.isCharacter(type);
    }
}
