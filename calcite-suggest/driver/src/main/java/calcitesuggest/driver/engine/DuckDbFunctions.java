package calcitesuggest.driver.engine;

import static java.util.Objects.requireNonNull;

import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.folder.DuckDbFailures;
import calcitesuggest.driver.language.ScalarFunctions;
import calcitesuggest.driver.source.NativeSql;
import calcitesuggest.table.Column;
import calcitesuggest.text.Phrases;
import calcitesuggest.udfs.sql.Sql;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexLiteral;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlOperator;
import org.apache.calcite.sql.type.MapSqlType;
import org.apache.calcite.sql.type.SqlTypeUtil;
import org.apache.calcite.sql.validate.SqlUserDefinedFunction;

/** Scalar functions in the engine. */
record DuckDbFunctions(DuckDbExpression write) {
    private static final int MAX_MADE_CHARACTERS = 1_000_000;

    /** Calcite's functions that DuckDB has under the same name, with the same meaning. */
    private static final Set<String> SAME_NAME = Set.of(
            "ABS",
            "SIGN",
            "EXP",
            "LN",
            "LOG10",
            "SQRT",
            "CBRT",
            "PI",
            "DEGREES",
            "RADIANS",
            "SIN",
            "COS",
            "TAN",
            "COT",
            "ASIN",
            "ACOS",
            "ATAN",
            "ATAN2",
            "SINH",
            "COSH",
            "TANH",
            "ASINH",
            "ACOSH",
            "ATANH",
            "POWER",
            "RANDOM",
            "UPPER",
            "ASCII",
            "LEFT",
            "RIGHT",
            "REPLACE",
            "STARTS_WITH",
            "SPLIT_PART",
            "MD5",
            "SHA1",
            "SHA256",
            "LAST_DAY");

    /** The rest, by name and number of operands. */
    private static final ImmutableMap<String, String> TEMPLATES = ImmutableMap.<String, String>builder()
            .put("RAND/0", "random()")
            .put("FLOOR/1", "floor($0)")
            .put("CEIL/1", "ceil($0)")
            .put("LOG/1", "log10($0)")
            .put("/INT/2", "$0 // $1")
            .put(
                    "WIDTH_BUCKET/4",
                    "CASE WHEN ($0 < $1) = ($1 < $2) AND $0 <> $1 THEN 0 WHEN ($0 > $2) = ($1 < $2) OR $0 = $2 THEN $3 + 1 ELSE floor(($0 - $1) * $3 / ($2 - $1) * 1.000000000000001e0) + 1 END")
            .put("AGE/2", "age(CAST($0 AS TIMESTAMP), CAST($1 AS TIMESTAMP))")
            // Calcite's takes any letter beyond ASCII for the end of a word.
            .put(
                    "INITCAP/1",
                    "array_to_string([upper(left(part, 1)) || lower(substring(part, 2)) FOR part IN regexp_extract_all($0, '[\\pL\\pN]+|[^\\pL\\pN]+')], '')")
            .put("CHAR_LENGTH/1", "length($0)")
            .put("CHR/1", "chr(CAST($0 AS INTEGER))")
            .put("POSITION/2", "strpos($1, $0)")
            .put("TRANSLATE3/3", "translate($0, $1, $2)")
            // DuckDB would trim every kind of space.
            .put("LTRIM/1", "ltrim($0, ' ')")
            .put("RTRIM/1", "rtrim($0, ' ')")
            .put("BTRIM/1", "trim($0, ' ')")
            .put("BTRIM/2", "trim($0, $1)")
            .put("LIKE/3", "$0 LIKE $1 ESCAPE $2")
            .put("ILIKE/2", "$0 ILIKE $1")
            .put("ILIKE/3", "$0 ILIKE $1 ESCAPE $2")
            .put("DAYOFWEEK/1", "dayofweek($0) + 1")
            .put("TO_TIMESTAMP/1", "make_timestamp(CAST($0 * 1000000 AS BIGINT))")
            .put("||/2", "$0 || $1")
            .put("CARDINALITY/1", "length($0)")
            .buildOrThrow();

    /** Nothing for a call that Calcite is to evaluate. */
    Optional<SqlNode> of(RexCall call) {
        SqlOperator operator = call.getOperator();
        if (operator instanceof SqlUserDefinedFunction) {
            return Optional.empty();
        }
        String name = operator instanceof ScalarFunctions.Definition ours ? ours.firstName() : operator.getName();
        return new DuckDbPatterns(write)
                .of(name, call)
                .or(() -> new DuckDbDates(write).of(name, call))
                .or(() -> special(name, call))
                .or(() -> listed(name, call))
                .map(result -> dropsDecimals(name, call) ? result : write.cast(result, call.getType()));
    }

    /** DuckDB then gives the decimals that the type has, and a cast would only check each value's size again. */
    private static boolean dropsDecimals(String name, RexCall call) {
        return name.equals("ROUND")
                && SqlTypeUtil.isDecimal(call.getType())
                && call.getType().getScale() > 0
                && call.getType().getScale()
                        < call.getOperands().get(0).getType().getScale();
    }

    private Optional<SqlNode> listed(String name, RexCall call) {
        List<RexNode> operands = call.getOperands();
        if (operands.stream()
                        .anyMatch(operand ->
                                SqlTypeUtil.isInterval(operand.getType()) || operand.getType() instanceof MapSqlType)
                && !name.equals("ABS")) {
            return Optional.empty();
        }
        String template = TEMPLATES.get(name + "/" + operands.size());
        if (template != null) {
            return Optional.of(NativeSql.of(template, write.all(operands).toArray(SqlNode[]::new)));
        }
        return SAME_NAME.contains(name) || call.getOperator() instanceof ScalarFunctions.Definition
                ? Optional.of(named(name, write.all(operands)))
                : Optional.empty();
    }

    private Optional<SqlNode> special(String name, RexCall call) {
        List<RexNode> operands = call.getOperands();
        RelDataType type = call.getType();
        return Optional.ofNullable(
                switch (name) {
                    case "GREATEST", "LEAST", "CONCAT", "CONCAT_WS" ->
                        named(name, Lists.transform(operands, operand -> write.converted(operand, type)));
                    case "ROUND", "TRUNC" -> rounded(name, operands);
                    case "MOD" -> remainder(operands.get(0), operands.get(1));
                    case "TRIM" ->
                        NativeSql.bare(
                                "TRIM(" + ((RexLiteral) operands.get(0)).getValue() + " $0 FROM $1)",
                                write.of(operands.get(1)),
                                write.of(operands.get(2)));
                    case "SUBSTRING" -> substring(operands);
                    case "REPEAT", "LPAD", "RPAD" -> lengthened(name, write.all(operands));
                    case "ROW" -> named("row", write.all(operands));
                    case "ARRAY" ->
                        named(
                                "list_value",
                                Lists.transform(
                                        operands,
                                        operand -> write.converted(operand, requireNonNull(type.getComponentType()))));
                    case "ITEM" ->
                        SqlTypeUtil.isArray(operands.get(0).getType())
                                ? named("list_extract", write.all(operands))
                                : null;
                    case "TO_CHAR" ->
                        write.steps
                                .execution
                                .javaCalls()
                                .call(
                                        NumberFormats::format,
                                        Lists.transform(
                                                operands, operand -> DuckDbTypes.cast(write.of(operand), "VARCHAR")));
                    default -> null;
                });
    }

    /** A position before the first counts, as in the standard. DuckDB would count from the end. */
    private SqlNode substring(List<RexNode> operands) {
        List<SqlNode> arguments = write.all(operands);
        if (operands.stream()
                .skip(1)
                .allMatch(operand -> operand instanceof RexLiteral number
                        && number.getValue() instanceof BigDecimal value
                        && value.signum() > 0)) {
            return named("substring", arguments);
        }
        if (operands.size() == 2) {
            return NativeSql.bare(
                    "substring($0, CASE WHEN $1 < 1 THEN 1 ELSE $1 END)", arguments.get(0), arguments.get(1));
        }
        return NativeSql.of(
                "CASE WHEN $2 < 0 THEN chr($3) WHEN $1 < 1 THEN left($0, CASE WHEN $1 + $2 < 1 THEN 0 ELSE $1 + $2 - 1 END) ELSE substring($0, $1, $2) END",
                arguments.get(0),
                arguments.get(1),
                arguments.get(2),
                DuckDbFailures.raise(
                        Code.BAD_SQL, Sql.literal("The length of a substring cannot be negative."), "INTEGER"));
    }

    /** DuckDB's limit on memory does not count the texts that a function makes. */
    private static SqlNode lengthened(String name, List<SqlNode> arguments) {
        SqlNode count = NativeSql.of(
                "CASE WHEN " + (name.equals("REPEAT") ? "length($0) * " : "")
                        + "$1 > $2 THEN $3 ELSE CAST($1 AS INTEGER) END",
                arguments.get(0),
                arguments.get(1),
                Sql.literal(MAX_MADE_CHARACTERS),
                DuckDbFailures.raise(
                        Code.LIMIT_EXCEEDED,
                        Sql.literal(name + " makes at most " + Phrases.number(MAX_MADE_CHARACTERS) + " characters."),
                        "INTEGER"));
        return named(
                name,
                name.equals("REPEAT")
                        ? List.of(arguments.get(0), count)
                        : List.of(arguments.get(0), count, arguments.size() > 2 ? arguments.get(2) : Sql.literal(" ")));
    }

    private SqlNode rounded(String name, List<RexNode> operands) {
        RexNode number = operands.get(0);
        SqlNode decimals =
                operands.size() == 1 ? Sql.literal(0) : DuckDbTypes.cast(write.of(operands.get(1)), "INTEGER");
        if (SqlTypeUtil.isDecimal(number.getType())
                && !operands.stream().skip(1).allMatch(Expressions::isConstant)) {
            // DuckDB rounds a decimal only to a fixed number of places.
            RoundingMode mode = name.equals("ROUND") ? RoundingMode.HALF_UP : RoundingMode.DOWN;
            return write.steps
                    .execution
                    .javaCalls()
                    .call(
                            texts -> NumberFormats.round(texts, mode),
                            List.of(
                                    DuckDbTypes.cast(write.of(number), "VARCHAR"),
                                    DuckDbTypes.cast(decimals, "VARCHAR")));
        }
        // The last bits are raised where they are far below the digit that decides.
        String value = Quotients.isExact(number, write.scope)
                ? "CASE WHEN abs($0) < pow(10, 13 - $1) THEN $0 * 1.000000000000001e0 ELSE $0 END"
                : "$0";
        return NativeSql.bare(name + "(" + value + ", $1)", write.of(number), decimals);
    }

    /** DuckDB would take doubles where the two decimals have no common type of 38 digits. */
    private SqlNode remainder(RexNode dividend, RexNode divisor) {
        List<RexNode> operands = List.of(dividend, divisor);
        boolean decimal = operands.stream().allMatch(operand -> SqlTypeUtil.isExactNumeric(operand.getType()))
                && operands.stream().anyMatch(operand -> SqlTypeUtil.isDecimal(operand.getType()));
        int scale = Math.max(dividend.getType().getScale(), divisor.getType().getScale());
        return NativeSql.of(
                "$0 % $1",
                operands.stream()
                        .map(write::of)
                        .map(value -> decimal ? DuckDbTypes.decimal(value, Column.MAX_PRECISION, scale) : value)
                        .toArray(SqlNode[]::new));
    }

    static SqlNode named(String function, List<SqlNode> arguments) {
        return NativeSql.bare(function + "($0)", NativeSql.list(arguments));
    }
}
