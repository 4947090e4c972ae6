package calcitesuggest.driver.plan;

import static java.util.Objects.requireNonNull;

import calcitesuggest.driver.source.Ability;
import calcitesuggest.driver.source.SourceDialect;
import calcitesuggest.table.Column;
import com.google.common.collect.Streams;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.calcite.avatica.util.TimeUnitRange;
import org.apache.calcite.plan.RelOptUtil;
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
import org.apache.calcite.rex.RexUtil;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.type.SqlTypeName;
import org.apache.calcite.sql.type.SqlTypeUtil;
import org.jspecify.annotations.Nullable;

/** Says what a source computes exactly as Calcite does. Whatever is not listed stays with Calcite. */
record Pushable(SourceDialect source) {
    private static final Set<TimeUnitRange> DATE_PARTS = EnumSet.of(
            TimeUnitRange.YEAR, TimeUnitRange.QUARTER, TimeUnitRange.MONTH, TimeUnitRange.DAY, TimeUnitRange.HOUR);

    /** One step of a plan, its inputs aside. */
    boolean step(RelNode node) {
        if (node instanceof Project project) {
            return project.getVariablesSet().isEmpty() && all(project.getProjects());
        }
        if (!source.can(Ability.QUERIES)) {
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
                    && aggregate.getAggCallList().stream().allMatch(call -> aggregate(call, aggregate.getInput()));
        }
        if (node instanceof Sort sort) {
            return Stream.of(sort.offset, sort.fetch).allMatch(rows -> rows == null || rows instanceof RexLiteral);
        }
        return node instanceof SetOp setOp
                && (node instanceof Union || (!setOp.all && source.can(Ability.MORE_JOINS)))
                && setOp.getInputs().stream().allMatch(input -> fits(input.getRowType(), setOp.getRowType()));
    }

    /** Whether a source turns one row type into the other unasked, as Calcite does. */
    private boolean fits(RelDataType from, RelDataType to) {
        return Streams.zip(
                        from.getFieldList().stream(),
                        to.getFieldList().stream(),
                        (given, wanted) -> SqlTypeUtil.sameNamedType(given.getType(), wanted.getType())
                                || (SqlTypeUtil.isNumeric(given.getType()) && SqlTypeUtil.isNumeric(wanted.getType()))
                                || (SqlTypeUtil.isCharacter(given.getType())
                                        && SqlTypeUtil.isCharacter(wanted.getType()))
                                || SqlTypeUtil.isNull(given.getType())
                                || (SqlTypeUtil.isDatetime(given.getType()) && source.can(Ability.DATES)))
                .allMatch(Boolean::booleanValue);
    }

    private boolean join(Join join) {
        List<RexNode> conditions = RelOptUtil.conjunctions(join.getCondition());
        boolean onNulls = conditions.stream().anyMatch(condition -> condition.isA(SqlKind.IS_NOT_DISTINCT_FROM));
        boolean onText = RelOptUtil.InputFinder.bits(join.getCondition()).asList().stream()
                .anyMatch(i -> SqlTypeUtil.isCharacter(inputType(join, i)));
        if (!source.can(Ability.JOINS) || (onNulls && !source.can(Ability.NULL_JOINS))) {
            return false;
        }
        return switch (join.getJoinType()) {
            case INNER, LEFT -> !onText || source.can(Ability.MORE_JOINS);
            case RIGHT -> source.can(Ability.MORE_JOINS);
            case FULL ->
                source.can(Ability.MORE_JOINS) && join.analyzeCondition().isEqui();
            default -> false;
        };
    }

    private static RelDataType inputType(Join join, int field) {
        List<RelDataType> left = RelOptUtil.getFieldTypeList(join.getLeft().getRowType());
        return field < left.size()
                ? left.get(field)
                : RelOptUtil.getFieldTypeList(join.getRight().getRowType()).get(field - left.size());
    }

    private boolean aggregate(AggregateCall call, RelNode input) {
        return switch (call.getAggregation().getKind()) {
            case COUNT -> call.getArgList().size() <= 1;
            case SUM, SUM0, AVG -> {
                RelDataType summed = RelOptUtil.getFieldTypeList(input.getRowType())
                        .get(call.getArgList().get(0));
                yield SqlTypeUtil.isNumeric(summed)
                        && (source.can(Ability.ARITHMETIC) || !SqlTypeUtil.isDecimal(summed));
            }
            case MIN, MAX -> true;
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
        if (!source.can(Ability.QUERIES)) {
            return false;
        }
        if (node instanceof RexLiteral literal) {
            return literal(literal.getType());
        }
        return node instanceof RexCall call
                && !(node instanceof RexOver)
                && !(node instanceof RexSubQuery)
                && operator(call)
                && all(call.getOperands());
    }

    private boolean literal(RelDataType type) {
        return switch (type.getSqlTypeName()) {
            case DATE, TIME, TIMESTAMP -> source.can(Ability.DATES);
            case NULL, SYMBOL, BOOLEAN, CHAR, VARCHAR -> true;
            default -> SqlTypeUtil.isNumeric(type);
        };
    }

    private boolean operator(RexCall call) {
        List<RexNode> operands = call.getOperands();
        return switch (call.getKind()) {
            case AND, OR, NOT, CASE, COALESCE, EQUALS, NOT_EQUALS, IS_DISTINCT_FROM, IS_NOT_DISTINCT_FROM -> true;
            case IS_NULL, IS_NOT_NULL, IS_TRUE, IS_NOT_TRUE, IS_FALSE, IS_NOT_FALSE -> true;
            case LESS_THAN, LESS_THAN_OR_EQUAL, GREATER_THAN, GREATER_THAN_OR_EQUAL, SEARCH -> true;
            case PLUS, MINUS, TIMES, MINUS_PREFIX -> computes(call.getType());
            case DIVIDE -> computes(call.getType()) && divides(call);
            case CAST -> cast(operands.get(0).getType(), call.getType());
            case EXTRACT ->
                source.can(Ability.DATES)
                        && extracts(((RexLiteral) operands.get(0)).getValueAs(TimeUnitRange.class), operands.get(1));
            case TRIM -> source.can(Ability.TRIM) && isSpace(operands.get(1));
            default -> SourceExpression.operation(call).filter(source::can).isPresent();
        };
    }

    private boolean computes(RelDataType type) {
        return source.can(Ability.ARITHMETIC)
                && switch (type.getSqlTypeName()) {
                    case BIGINT, DECIMAL, DOUBLE -> true;
                    case INTEGER -> source.can(Ability.NARROW_INTEGERS);
                    default -> false;
                };
    }

    /** Sources round a decimal quotient in their own ways, and each has its own idea of a division by zero. */
    private boolean divides(RexCall division) {
        boolean neverZero = RexUtil.removeCast(division.getOperands().get(1)) instanceof RexLiteral divisor
                && !divisor.isNull()
                && requireNonNull(divisor.getValueAs(Double.class)) != 0;
        boolean meetsZero = SqlTypeUtil.isIntType(division.getType())
                ? source.can(Ability.ZERO_DIVISORS)
                : source.can(SourceExpression.division(division));
        return !SqlTypeUtil.isDecimal(division.getType()) && (neverZero || meetsZero);
    }

    private static boolean extracts(@Nullable TimeUnitRange part, RexNode from) {
        return DATE_PARTS.contains(part) && (part != TimeUnitRange.HOUR || !SqlTypeUtil.isDate(from.getType()));
    }

    private static boolean isSpace(RexNode text) {
        return text instanceof RexLiteral literal && " ".equals(literal.getValueAs(String.class));
    }

    /** Only casts that lose nothing: sources round, cut and spell values in their own ways. */
    private boolean cast(RelDataType from, RelDataType to) {
        SqlTypeName given = from.getSqlTypeName();
        boolean dates = source.can(Ability.DATES);
        return SourceExpression.changesNothing(from, to)
                || switch (to.getSqlTypeName()) {
                    case BIGINT -> SqlTypeUtil.isIntType(from);
                    case INTEGER -> SqlTypeUtil.isIntType(from) && source.can(Ability.NARROW_INTEGERS);
                    case DECIMAL -> SqlTypeUtil.isExactNumeric(from) && widens(from, to);
                    case DOUBLE -> SqlTypeUtil.isNumeric(from);
                    case DATE -> dates && given == SqlTypeName.TIMESTAMP;
                    case TIMESTAMP -> dates && given == SqlTypeName.DATE;
                    case VARCHAR ->
                        to.getPrecision() == RelDataType.PRECISION_NOT_SPECIFIED
                                && (SqlTypeUtil.isIntType(from) || given == SqlTypeName.DATE);
                    default -> false;
                };
    }

    /** A source casts to the widest decimal, and so would not notice that a narrow one overflows. */
    private static boolean widens(RelDataType from, RelDataType to) {
        return to.getScale() >= from.getScale()
                && (to.getPrecision() == Column.MAX_PRECISION
                        || to.getPrecision() - to.getScale() >= from.getPrecision() - from.getScale());
    }
}
