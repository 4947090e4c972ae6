package calcitesuggest.driver.engine;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.table.Column;
import calcitesuggest.table.DataType;
import calcitesuggest.table.Values;
import calcitesuggest.udfs.sql.CalciteTypes;
import com.google.common.collect.Sets;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.apache.calcite.avatica.util.ByteString;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeFactoryImpl;
import org.apache.calcite.rex.RexLiteral;
import org.apache.calcite.sql.type.MapSqlType;
import org.apache.calcite.sql.type.SqlTypeName;
import org.apache.calcite.sql.type.SqlTypeUtil;
import org.apache.calcite.util.ImmutableBitSet;
import org.apache.calcite.util.TimeString;
import org.apache.calcite.util.TimestampString;
import org.jspecify.annotations.Nullable;

/**
 * The form in which values pass between Calcite, the engine and the sources: that of {@link DataType}. An interval is
 * its number of months or microseconds, an array, map or row is JSON, and binary data and UUIDs are text.
 */
public final class Transport {
    private static final Set<SqlTypeName> PLAIN = Sets.immutableEnumSet(
            SqlTypeName.BOOLEAN,
            SqlTypeName.TINYINT,
            SqlTypeName.SMALLINT,
            SqlTypeName.INTEGER,
            SqlTypeName.BIGINT,
            SqlTypeName.DECIMAL,
            SqlTypeName.REAL,
            SqlTypeName.FLOAT,
            SqlTypeName.DOUBLE,
            SqlTypeName.DATE,
            SqlTypeName.TIME,
            SqlTypeName.TIMESTAMP,
            SqlTypeName.CHAR,
            SqlTypeName.VARCHAR,
            SqlTypeName.NULL);

    /** DuckDB only holds and compares these, and Calcite computes with them. */
    private static final Set<SqlTypeName> OPAQUE = Sets.immutableEnumSet(
            SqlTypeName.BINARY, SqlTypeName.VARBINARY, SqlTypeName.UUID, SqlTypeName.TIMESTAMP_WITH_LOCAL_TIME_ZONE);

    private static final int MICROSECONDS_A_MILLISECOND = 1000;

    private Transport() {}

    /** Whether it is one of {@link DataType}'s. A Java class of dates is not held as Calcite's own dates are. */
    public static boolean isPlain(RelDataType type) {
        return PLAIN.contains(type.getSqlTypeName())
                && !(RelDataTypeFactoryImpl.isJavaType(type) && SqlTypeUtil.isDatetime(type));
    }

    static boolean isNested(RelDataType type) {
        return !parts(type).isEmpty();
    }

    /** Whether DuckDB computes with it. */
    static boolean isNative(RelDataType type) {
        return isNested(type)
                ? parts(type).stream().allMatch(Transport::isNative)
                : isPlain(type) || SqlTypeUtil.isInterval(type);
    }

    /** Whether its values can pass through the engine. */
    public static boolean carries(RelDataType type) {
        return isNested(type)
                ? parts(type).stream().allMatch(Transport::carries)
                : isNative(type) || OPAQUE.contains(type.getSqlTypeName());
    }

    private static List<RelDataType> parts(RelDataType type) {
        if (type instanceof MapSqlType map) {
            return List.of(map.getKeyType(), map.getValueType());
        }
        RelDataType element = type.getComponentType();
        return type.isStruct() ? RelOptUtil.getFieldTypeList(type) : element == null ? List.of() : List.of(element);
    }

    static List<Column> columns(RelDataType row, ImmutableBitSet wanted) {
        return wanted.asList().stream()
                .map(row.getFieldList()::get)
                .map(field -> column(field.getName(), field.getType()))
                .toList();
    }

    static Column column(String name, RelDataType type) {
        return SqlTypeUtil.isInterval(type) || type.getSqlTypeName() == SqlTypeName.TIMESTAMP_WITH_LOCAL_TIME_ZONE
                ? new Column(name, DataType.INTEGER)
                : CalciteTypes.column(name, type.getSqlTypeName(), type.getScale());
    }

    /** A value as a result set takes it. */
    public static @Nullable Object toResult(Object value, RelDataType type) {
        return Microseconds.ifFiner(value).<Object>map(moment -> moment).orElseGet(() -> toCalcite(value, type));
    }

    /** A value as Calcite's generated code takes it. That has only milliseconds, and nothing is dropped silently. */
    public static @Nullable Object toCalcite(@Nullable Object value, RelDataType type) {
        if (value == null) {
            return null;
        }
        if (Microseconds.ifFiner(value).isPresent()) {
            throw new SuggestException(
                    Code.BAD_SQL,
                    "This step keeps only milliseconds, and " + Values.text(value)
                            + " has more. Round it first, with CAST(... AS " + type.getSqlTypeName() + "(3)).");
        }
        if (PLAIN.contains(type.getSqlTypeName())) {
            return CalciteTypes.internal(value, type.getSqlTypeName());
        }
        if (isNested(type)) {
            return NestedValues.read(value.toString(), type);
        }
        if (SqlTypeUtil.isInterval(type)) {
            return type.getSqlTypeName().isYearMonth()
                    ? (Object) Math.toIntExact((Long) value)
                    : (Object) ((Long) value / MICROSECONDS_A_MILLISECOND);
        }
        return switch (type.getSqlTypeName()) {
            case BINARY, VARBINARY -> ByteString.of(value.toString(), 16);
            case UUID -> UUID.fromString(value.toString());
            default -> CalciteTypes.internal(value, type.getSqlTypeName());
        };
    }

    public static @Nullable Object ofCalcite(@Nullable Object value, RelDataType type) {
        if (value == null) {
            return null;
        }
        if (isNested(type)) {
            return NestedValues.write(value, type);
        }
        Column column = column("", type);
        return switch (column.type()) {
            case INTEGER ->
                Math.multiplyExact(
                        ((Number) value).longValue(),
                        SqlTypeName.DAY_INTERVAL_TYPES.contains(type.getSqlTypeName())
                                ? MICROSECONDS_A_MILLISECOND
                                : 1);
            case DECIMAL -> exact(value).setScale(column.scale(), RoundingMode.HALF_UP);
            case DOUBLE -> Double.valueOf(value.toString());
            case DATE -> LocalDate.ofEpochDay(((Number) value).longValue());
            case TIME -> LocalTime.MIDNIGHT.plus(((Number) value).longValue(), ChronoUnit.MILLIS);
            case TIMESTAMP ->
                LocalDateTime.ofInstant(Instant.ofEpochMilli(((Number) value).longValue()), ZoneOffset.UTC);
            case BOOLEAN -> value;
            case TEXT -> value.toString();
        };
    }

    static @Nullable Object ofLiteral(RexLiteral literal) {
        Comparable<?> value = literal.getValue4();
        if (literal.isNull()) {
            return null;
        }
        return switch (literal.getType().getSqlTypeName()) {
            case TIME -> parse(String.valueOf(literal.getValueAs(TimeString.class)), literal.getType());
            case TIMESTAMP -> parse(String.valueOf(literal.getValueAs(TimestampString.class)), literal.getType());
            case CHAR, VARCHAR -> literal.getValueAs(String.class);
            default -> ofCalcite(value, literal.getType());
        };
    }

    /** A parameter may be of any class that has a setter. It is never rounded. */
    static @Nullable Object ofParameter(@Nullable Object value, RelDataType type) {
        try {
            if (value != null && SqlTypeUtil.isExactNumeric(type)) {
                BigDecimal number = exact(value).setScale(column("", type).scale(), RoundingMode.UNNECESSARY);
                return SqlTypeUtil.isDecimal(type) ? number : (Object) number.longValueExact();
            }
            // Avatica gives a date as its days in an Integer, and a timestamp as its milliseconds in a Long.
            if (value instanceof Integer days && type.getSqlTypeName() == SqlTypeName.TIMESTAMP) {
                return LocalDate.ofEpochDay(days).atStartOfDay();
            }
            if (value instanceof Long millis && SqlTypeUtil.isDate(type)) {
                LocalDateTime moment = LocalDateTime.ofInstant(Instant.ofEpochMilli(millis), ZoneOffset.UTC);
                return moment.toLocalTime().equals(LocalTime.MIDNIGHT) ? moment.toLocalDate() : moment;
            }
            return value instanceof String text ? parse(text, type) : ofCalcite(value, type);
        } catch (ArithmeticException | IllegalArgumentException | DateTimeException | ClassCastException e) {
            throw new SuggestException(
                    Code.BAD_SQL,
                    "The parameter '" + value + "' does not fit its type " + type
                            + ". Give it another with CAST(? AS ...).");
        }
    }

    static BigDecimal exact(Object number) {
        return number instanceof BigDecimal decimal
                ? decimal
                : new BigDecimal(number.toString().strip());
    }

    /** Reads a value as DuckDB spells it. */
    static @Nullable Object parse(@Nullable String text, RelDataType type) {
        if (text == null) {
            return null;
        }
        return switch (column("", type).type()) {
            case BOOLEAN -> Boolean.valueOf(text);
            case INTEGER -> Long.valueOf(text);
            case DECIMAL -> new BigDecimal(text);
            case DOUBLE -> Double.valueOf(text.endsWith("nan") ? "NaN" : text.replace("inf", "Infinity"));
            case DATE -> LocalDate.parse(text);
            case TIME -> LocalTime.parse(text);
            case TIMESTAMP ->
                text.contains(":")
                        ? LocalDateTime.parse(text.replace(' ', 'T'))
                        : LocalDate.parse(text).atStartOfDay();
            case TEXT -> text;
        };
    }

    static @Nullable String text(@Nullable Object value) {
        return value == null ? null : Values.text(value);
    }
}
