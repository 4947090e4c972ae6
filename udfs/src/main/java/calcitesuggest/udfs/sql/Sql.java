package calcitesuggest.udfs.sql;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.table.Column;
import calcitesuggest.table.DataType;
import calcitesuggest.table.KeyForm;
import calcitesuggest.table.Values;
import com.google.common.collect.Lists;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeFactory;
import org.apache.calcite.sql.JoinConditionType;
import org.apache.calcite.sql.SqlBasicTypeNameSpec;
import org.apache.calcite.sql.SqlDataTypeSpec;
import org.apache.calcite.sql.SqlFunction;
import org.apache.calcite.sql.SqlFunctionCategory;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlJoin;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlOperator;
import org.apache.calcite.sql.SqlOrderBy;
import org.apache.calcite.sql.SqlSelectKeyword;
import org.apache.calcite.sql.SqlTypeNameSpec;
import org.apache.calcite.sql.SqlUtil;
import org.apache.calcite.sql.SqlWindow;
import org.apache.calcite.sql.SqlWith;
import org.apache.calcite.sql.fun.SqlCase;
import org.apache.calcite.sql.fun.SqlInternalOperators;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.sql.type.SqlTypeName;
import org.apache.calcite.sql2rel.SqlToRelConverter;
import org.apache.calcite.util.Util;
import org.jspecify.annotations.Nullable;

/** Builds the expressions of the SQL that we write. They rely on no setting of the connection that runs them. */
public final class Sql {
    /** Our name for SPLIT_PART, which stock Calcite has only among the functions of PostgreSQL. */
    public static final String TEXT_PART = "TEXT_PART";

    static final SqlParserPos NOWHERE = SqlParserPos.ZERO;

    private static final double SAFE_SUM = 1e17;
    private static final int MAX_IN_LIST = SqlToRelConverter.DEFAULT_IN_SUB_QUERY_THRESHOLD - 1;

    private Sql() {}

    /** A name that is always quoted: a bare USER or PI would be a function. */
    public static SqlIdentifier name(String... parts) {
        return new SqlIdentifier(List.of(parts), SqlParserPos.QUOTED_ZERO);
    }

    public static SqlNode star() {
        return SqlIdentifier.star(NOWHERE);
    }

    public static SqlNode as(SqlNode node, String alias) {
        return call(SqlStdOperatorTable.AS, node, name(alias));
    }

    /** A literal for a value of any {@link DataType}, or for an Integer. */
    public static SqlNode literal(@Nullable Object value) {
        if (value == null) {
            return SqlLiteral.createNull(NOWHERE);
        }
        String text = Values.text(value);
        if (value instanceof Boolean truth) {
            return SqlLiteral.createBoolean(truth, NOWHERE);
        }
        if (value instanceof Double number) {
            return Double.isFinite(number)
                    ? SqlLiteral.createApproxNumeric(text, NOWHERE)
                    : cast(string(text), SqlTypeName.DOUBLE);
        }
        if (value instanceof Number) {
            return SqlLiteral.createExactNumeric(text, NOWHERE);
        }
        if (value instanceof LocalDate) {
            return SqlLiteral.createUnknown("DATE", text, NOWHERE);
        }
        if (value instanceof LocalTime) {
            return SqlLiteral.createUnknown("TIME", text, NOWHERE);
        }
        return value instanceof LocalDateTime ? SqlLiteral.createUnknown("TIMESTAMP", text, NOWHERE) : string(text);
    }

    private static SqlNode string(String text) {
        Charset charset = Util.getDefaultCharset();
        if (!charset.newEncoder().canEncode(text)) {
            throw new SuggestException(
                    Code.BAD_ARGUMENT,
                    "Calcite cannot hold '" + text + "' in a literal, since its character set is " + charset
                            + ". Set calcite.default.charset=UTF-8 as a system property or in saffron.properties.");
        }
        return SqlLiteral.createCharString(text, NOWHERE);
    }

    public static SqlNode call(SqlOperator operator, SqlNode... operands) {
        return operator.createCall(NOWHERE, operands);
    }

    /** A call to one of our functions, for writing out as text. */
    public static SqlNode function(String function, SqlNode... operands) {
        return call(
                new SqlFunction(function, SqlKind.OTHER_FUNCTION, null, null, null, SqlFunctionCategory.SYSTEM),
                operands);
    }

    /** {@code TABLE(function(NAME => value, ...))}, the form that a stock connection takes too. */
    public static SqlNode tableFunction(String function, Map<String, SqlNode> arguments) {
        SqlNode[] operands = arguments.entrySet().stream()
                .map(argument -> namedArgument(argument.getKey(), argument.getValue()))
                .toArray(SqlNode[]::new);
        return call(SqlStdOperatorTable.COLLECTION_TABLE, function(function, operands));
    }

    public static SqlNode namedArgument(String parameter, SqlNode value) {
        return call(SqlStdOperatorTable.ARGUMENT_ASSIGNMENT, value, name(parameter.toUpperCase(Locale.ROOT)));
    }

    public static SqlNode equal(SqlNode left, SqlNode right) {
        return call(SqlStdOperatorTable.EQUALS, left, right);
    }

    public static SqlNode isNull(SqlNode node) {
        return call(SqlStdOperatorTable.IS_NULL, node);
    }

    public static SqlNode isNotNull(SqlNode node) {
        return call(SqlStdOperatorTable.IS_NOT_NULL, node);
    }

    /** All of one or more conditions. */
    public static SqlNode and(List<SqlNode> conditions) {
        return SqlUtil.createCall(SqlStdOperatorTable.AND, NOWHERE, conditions);
    }

    /** Any of one or more conditions. */
    public static SqlNode or(List<SqlNode> conditions) {
        return SqlUtil.createCall(SqlStdOperatorTable.OR, NOWHERE, conditions);
    }

    public static SqlNode caseWhen(SqlNode condition, SqlNode then, SqlNode otherwise) {
        return new SqlCase(NOWHERE, null, SqlNodeList.of(condition), SqlNodeList.of(then), otherwise);
    }

    public static SqlNode cast(SqlNode node, SqlTypeName type) {
        return cast(node, new SqlBasicTypeNameSpec(type, NOWHERE));
    }

    public static SqlNode cast(SqlNode node, RelDataType type) {
        int precision = type.getSqlTypeName().allowsPrec() ? type.getPrecision() : RelDataType.PRECISION_NOT_SPECIFIED;
        int scale = type.getSqlTypeName().allowsScale() ? type.getScale() : RelDataType.SCALE_NOT_SPECIFIED;
        return type.getSqlTypeName() == SqlTypeName.DOUBLE
                ? cast(node, SqlTypeName.DOUBLE)
                : cast(node, new SqlBasicTypeNameSpec(type.getSqlTypeName(), precision, scale, NOWHERE));
    }

    private static SqlNode cast(SqlNode node, SqlTypeNameSpec type) {
        return call(SqlStdOperatorTable.CAST, node, new SqlDataTypeSpec(type, NOWHERE));
    }

    public static SqlNode countAll() {
        return call(SqlStdOperatorTable.COUNT, star());
    }

    public static SqlNode countDistinct(SqlNode node) {
        return SqlStdOperatorTable.COUNT.createCall(SqlSelectKeyword.DISTINCT.symbol(NOWHERE), NOWHERE, node);
    }

    /**
     * Values of some type, in a form whose sums cannot overflow. Where the connection's SUM keeps the type of integers, they are
     * widened by adding a wide zero: a cast would round the fractions that a later file may have. Our driver's SUM has 64 bits
     * and fails beyond them, so there they are widened only if the sum may come near that.
     *
     * @param reach how large the sum could be today
     */
    public static SqlNode summable(SqlNode values, SqlTypeName type, double reach, RelDataTypeFactory types) {
        RelDataType sum = types.getTypeSystem().deriveSumType(types, types.createSqlType(SqlTypeName.INTEGER));
        if (SqlTypeName.INT_TYPES.contains(type) && (sum.getSqlTypeName() == SqlTypeName.INTEGER || reach > SAFE_SUM)) {
            return plus(values, cast(literal(0), CalciteTypes.type(new Column("", DataType.DECIMAL), types)));
        }
        return type == SqlTypeName.REAL ? cast(values, SqlTypeName.DOUBLE) : values;
    }

    /** Values in a form whose mean keeps its fraction: by default, Calcite's AVG of integers is an integer. */
    public static SqlNode averageable(SqlNode values, SqlTypeName type, RelDataTypeFactory types) {
        RelDataType mean = types.getTypeSystem().deriveAvgAggType(types, types.createSqlType(type));
        return mean.getSqlTypeName() == SqlTypeName.DOUBLE ? values : cast(values, SqlTypeName.DOUBLE);
    }

    /**
     * A column's values, in a form that loses no digit where they meet another column in a union or a comparison. By
     * default, Calcite gives two wide decimals the smaller of their scales. Adding a zero raises a scale and never lowers it.
     */
    public static SqlNode meeting(SqlNode values, Column own, Column other, RelDataTypeFactory types) {
        if (other.type() != DataType.DECIMAL || own.type() != DataType.DECIMAL || own.scale() >= other.scale()) {
            return values;
        }
        RelDataType common =
                types.leastRestrictive(List.of(CalciteTypes.type(own, types), CalciteTypes.type(other, types)));
        return common != null && common.getScale() >= other.scale()
                ? values
                : plus(values, literal(BigDecimal.ZERO.setScale(other.scale())));
    }

    private static SqlNode plus(SqlNode left, SqlNode right) {
        return call(SqlStdOperatorTable.PLUS, left, right);
    }

    /** A ranking function over a window. */
    public static SqlNode over(SqlOperator function, List<SqlNode> partition, List<SqlNode> order) {
        return over(call(function), partition, order);
    }

    public static SqlNode over(SqlNode call, List<SqlNode> partition, List<SqlNode> order) {
        return call(
                SqlStdOperatorTable.OVER,
                call,
                SqlWindow.create(
                        null,
                        null,
                        new SqlNodeList(partition, NOWHERE),
                        new SqlNodeList(order, NOWHERE),
                        SqlLiteral.createBoolean(false, NOWHERE),
                        null,
                        null,
                        null,
                        NOWHERE));
    }

    /** An aggregate of the rows that meet a condition. */
    public static SqlNode filter(SqlNode aggregate, SqlNode condition) {
        return call(SqlStdOperatorTable.FILTER, aggregate, condition);
    }

    /** That none of some conditions holds. Unlike NOT, it keeps the rows for which one is unknown. */
    public static SqlNode noneOf(List<SqlNode> conditions) {
        return call(SqlStdOperatorTable.IS_NOT_TRUE, or(conditions));
    }

    /** That an expression has none of some values. NULL counts as a value, here and in the list. */
    public static SqlNode isNoneOf(SqlNode expression, List<SqlNode> values) {
        List<SqlNode> filled = values.stream()
                .filter(value -> !SqlUtil.isNullLiteral(value, false))
                .toList();
        if (filled.isEmpty()) {
            return isNotNull(expression);
        }
        // Calcite turns a longer list into a join.
        SqlNode differs = and(Lists.transform(
                Lists.partition(filled, MAX_IN_LIST),
                some -> some.size() == 1
                        ? call(SqlStdOperatorTable.NOT_EQUALS, expression, some.get(0))
                        : call(SqlStdOperatorTable.NOT_IN, expression, new SqlNodeList(some, NOWHERE))));
        return filled.size() < values.size() ? differs : or(List.of(differs, isNull(expression)));
    }

    /** The SQL twin of {@link KeyForm#apply}. */
    public static SqlNode key(SqlNode value, Column column, KeyForm form) {
        if (column.type() != DataType.TEXT) {
            return form == KeyForm.DATE_TEXT && column.type() == DataType.DATE
                    ? cast(value, SqlTypeName.VARCHAR)
                    : value;
        }
        return switch (form) {
            case EXACT, DATE_TEXT -> value;
            case TRIMMED -> trim(value);
            case FOLDED -> call(SqlStdOperatorTable.LOWER, trim(value));
            case INTEGER -> function(SafeInteger.NAME, value);
        };
    }

    private static SqlNode trim(SqlNode text) {
        return call(SqlStdOperatorTable.TRIM, text);
    }

    /** Rows of literals as a table in a FROM clause. */
    public static SqlNode values(List<List<SqlNode>> rows, String alias, List<String> columns) {
        SqlNode values = SqlStdOperatorTable.VALUES.createCall(
                NOWHERE,
                rows.stream()
                        .map(row -> SqlInternalOperators.ANONYMOUS_ROW.createCall(NOWHERE, row))
                        .toList());
        return SqlStdOperatorTable.AS.createCall(
                NOWHERE,
                Stream.concat(Stream.of(values, name(alias)), columns.stream().map(Sql::name))
                        .toList());
    }

    public static SqlNode unionAll(List<SqlNode> queries) {
        return queries.stream()
                .reduce((above, below) -> call(SqlStdOperatorTable.UNION_ALL, above, below))
                .orElseThrow();
    }

    /** A query after some WITH items. */
    public static SqlNode with(List<SqlNode> items, SqlNode query) {
        if (query instanceof SqlOrderBy ordered) {
            return new SqlOrderBy(
                    NOWHERE, with(items, ordered.query), ordered.orderList, ordered.offset, ordered.fetch);
        }
        // WITH takes no second WITH as its body.
        SqlNode body = query instanceof SqlWith ? Select.all(as(query, "t")).build() : query;
        return new SqlWith(NOWHERE, new SqlNodeList(items, NOWHERE), body);
    }

    public static SqlNode join(SqlNode left, org.apache.calcite.sql.JoinType type, SqlNode right, SqlNode condition) {
        return new SqlJoin(
                NOWHERE,
                left,
                SqlLiteral.createBoolean(false, NOWHERE),
                type.symbol(NOWHERE),
                right,
                JoinConditionType.ON.symbol(NOWHERE),
                condition);
    }
}
