package calcitesuggest.driver.plan;

import static java.util.Objects.requireNonNull;

import calcitesuggest.driver.source.NativeSql;
import calcitesuggest.driver.source.Operation;
import calcitesuggest.driver.source.SourceDialect;
import calcitesuggest.table.KeyForm;
import calcitesuggest.udfs.sql.SafeInteger;
import calcitesuggest.udfs.sql.Sql;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.apache.calcite.rel.rel2sql.SqlImplementor;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rex.RexBuilder;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexLiteral;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexProgram;
import org.apache.calcite.rex.RexUnknownAs;
import org.apache.calcite.rex.RexUtil;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlOperator;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.type.SqlTypeUtil;
import org.apache.calcite.util.Sarg;
import org.jspecify.annotations.Nullable;

/** Writes the expressions that {@link Pushable} allows, so that a source gives them Calcite's meaning. */
final class SourceExpression extends SqlImplementor.SimpleContext {
    private final SourceDialect source;

    SourceExpression(SourceDialect source, IntFunction<SqlNode> field) {
        super(source, field);
        this.source = source;
    }

    /** The operation that a call is, if it runs only where a dialect spells it. */
    static Optional<Operation> operation(RexCall call) {
        SqlOperator operator = call.getOperator();
        if (operator.equals(SqlStdOperatorTable.LIKE) && call.getOperands().size() == 2) {
            return Optional.of(Operation.LIKE);
        }
        if (operator.equals(SqlStdOperatorTable.LOWER)) {
            return Optional.of(Operation.LOWER);
        }
        if (operator.equals(SqlStdOperatorTable.CONCAT)) {
            return Optional.of(Operation.CONCAT);
        }
        return operator.getName().equals(SafeInteger.NAME) ? Optional.of(Operation.SAFE_INTEGER) : Optional.empty();
    }

    static Operation division(RexCall call) {
        if (SqlTypeUtil.isIntType(call.getType())) {
            return Operation.INTEGER_DIVISION;
        }
        return call.getOperands().stream().allMatch(operand -> SqlTypeUtil.isExactNumeric(operand.getType()))
                ? Operation.DECIMAL_DIVISION
                : Operation.DOUBLE_DIVISION;
    }

    /** Whether a cast leaves every value as it is. */
    static boolean changesNothing(RelDataType from, RelDataType to) {
        return switch (to.getSqlTypeName()) {
            case VARCHAR -> SqlTypeUtil.isCharacter(from) && to.getPrecision() == RelDataType.PRECISION_NOT_SPECIFIED;
            case TIME, TIMESTAMP -> SqlTypeUtil.sameNamedType(from, to) && to.getPrecision() >= from.getPrecision();
            default -> SqlTypeUtil.equalSansNullability(from, to);
        };
    }

    SqlNode of(RexNode expression) {
        return toSql(null, expression);
    }

    SqlNode cast(SqlNode value, RelDataType type) {
        return source.cast(value, type.getSqlTypeName(), type.getScale());
    }

    /** A value as it is to be compared for order. */
    SqlNode ordered(SqlNode value, RelDataType type) {
        return SqlTypeUtil.isCharacter(type) ? source.spell(Operation.BY_CODE_POINTS, value) : value;
    }

    @Override
    public SqlNode toSql(@Nullable RexProgram program, RexNode node) {
        if (RexLiteral.isNullLiteral(node) && !SqlTypeUtil.isNull(node.getType())) {
            return cast(Sql.literal(null), node.getType());
        }
        if (!(node instanceof RexCall call)) {
            return super.toSql(program, node);
        }
        List<RexNode> operands = call.getOperands();
        return switch (call.getKind()) {
            case NOT -> not(of(operands.get(0)));
            case IS_TRUE -> orElse(operands.get(0), false);
            case IS_NOT_TRUE -> not(orElse(operands.get(0), false));
            case IS_FALSE -> not(orElse(operands.get(0), true));
            case IS_NOT_FALSE -> orElse(operands.get(0), true);
            case IS_NOT_DISTINCT_FROM -> source.spell(Operation.NOT_DISTINCT, each(operands, this::of));
            case IS_DISTINCT_FROM -> not(source.spell(Operation.NOT_DISTINCT, each(operands, this::of)));
            case EQUALS, NOT_EQUALS, IS_NULL, IS_NOT_NULL -> Sql.call(call.getOperator(), each(operands, this::value));
            case LESS_THAN, LESS_THAN_OR_EQUAL, GREATER_THAN, GREATER_THAN_OR_EQUAL ->
                Sql.call(call.getOperator(), each(operands, operand -> ordered(value(operand), operand.getType())));
            case SEARCH -> search(call);
            case PLUS, MINUS, TIMES, MINUS_PREFIX, DIVIDE -> arithmetic(call);
            case CAST ->
                changesNothing(operands.get(0).getType(), call.getType())
                        ? of(operands.get(0))
                        : cast(of(operands.get(0)), call.getType());
            default -> operation(call).map(known -> spell(known, operands)).orElseGet(() -> super.toSql(program, node));
        };
    }

    /** Sources rank comparisons and IS NULL against each other in their own ways. */
    private SqlNode value(RexNode operand) {
        boolean condition = operand instanceof RexCall && SqlTypeUtil.isBoolean(operand.getType());
        return condition ? NativeSql.bare("($0)", of(operand)) : of(operand);
    }

    private SqlNode spell(Operation operation, List<RexNode> operands) {
        return operation == Operation.SAFE_INTEGER
                ? source.spell(operation, of(operands.get(0)), Sql.literal(KeyForm.WHOLE_NUMBER.pattern()))
                : source.spell(operation, each(operands, this::of));
    }

    /** Ranges become comparisons, which may need a collation. Calcite's own list forgets that NULL counts as FALSE. */
    private SqlNode search(RexCall call) {
        Sarg<?> values = requireNonNull(((RexLiteral) call.getOperands().get(1)).getValueAs(Sarg.class));
        if (values.isAll() || values.isNone() || !(values.isPoints() || values.isComplementedPoints())) {
            return of(RexUtil.expandSearch(RexBuilder.DEFAULT, null, call));
        }
        SqlNode list = super.toSql(null, call);
        return values.nullAs == RexUnknownAs.FALSE
                ? Sql.and(List.of(Sql.isNotNull(value(call.getOperands().get(0))), list))
                : list;
    }

    /** The source's own column may be narrower than ours, or unsigned, so every operand is cast. */
    private SqlNode arithmetic(RexCall call) {
        RelDataType type = call.getType();
        SqlNode[] operands = each(
                call.getOperands(),
                operand -> cast(of(operand), SqlTypeUtil.isDecimal(type) ? operand.getType() : type));
        return call.isA(SqlKind.DIVIDE) && source.can(division(call))
                ? source.spell(division(call), operands)
                : Sql.call(call.getOperator(), operands);
    }

    /** Not every source has IS TRUE. */
    private SqlNode orElse(RexNode condition, boolean unknown) {
        return Sql.call(SqlStdOperatorTable.COALESCE, of(condition), Sql.literal(unknown));
    }

    private static SqlNode not(SqlNode condition) {
        return NativeSql.of("NOT $0", condition);
    }

    private static SqlNode[] each(List<RexNode> operands, Function<RexNode, SqlNode> write) {
        return operands.stream().map(write).toArray(SqlNode[]::new);
    }
}
