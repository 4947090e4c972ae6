package calcitesuggest.udfs.sql;

import calcitesuggest.table.Column;
import calcitesuggest.table.DataType;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.calcite.linq4j.AbstractEnumerable;
import org.apache.calcite.linq4j.DelegatingEnumerator;
import org.apache.calcite.linq4j.Enumerable;
import org.apache.calcite.linq4j.Enumerator;
import org.apache.calcite.linq4j.Linq4j;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeFactory;
import org.apache.calcite.sql.type.SqlTypeName;
import org.jspecify.annotations.Nullable;

/** Converts types and values between the recommenders' forms and those inside Calcite. */
public final class CalciteTypes {

    private CalciteTypes() {}

    public static RelDataType rowType(List<Column> columns, RelDataTypeFactory types) {
        RelDataTypeFactory.Builder row = types.builder();
        columns.forEach(column -> row.add(column.name(), types.createTypeWithNullability(type(column, types), true)));
        return row.build();
    }

    public static RelDataType type(Column column, RelDataTypeFactory types) {
        SqlTypeName name = typeName(column.type());
        return switch (column.type()) {
            case DECIMAL -> types.createSqlType(name, types.getTypeSystem().getMaxPrecision(name), column.scale());
            case TIME, TIMESTAMP ->
                types.createSqlType(name, types.getTypeSystem().getMaxPrecision(name));
            default -> types.createSqlType(name);
        };
    }

    public static SqlTypeName typeName(DataType type) {
        return switch (type) {
            case BOOLEAN -> SqlTypeName.BOOLEAN;
            case INTEGER -> SqlTypeName.BIGINT;
            case DECIMAL -> SqlTypeName.DECIMAL;
            case DOUBLE -> SqlTypeName.DOUBLE;
            case DATE -> SqlTypeName.DATE;
            case TIME -> SqlTypeName.TIME;
            case TIMESTAMP -> SqlTypeName.TIMESTAMP;
            case TEXT -> SqlTypeName.VARCHAR;
        };
    }

    public static List<Column> columns(RelDataType rowType) {
        return rowType.getFieldList().stream()
                .map(field -> column(
                        field.getName(),
                        field.getType().getSqlTypeName(),
                        field.getType().getScale()))
                .toList();
    }

    /** The column for a SQL type. Types that recommenders do not know count as text. */
    public static Column column(String name, SqlTypeName type, int scale) {
        return switch (type) {
            case BOOLEAN -> new Column(name, DataType.BOOLEAN);
            case TINYINT, SMALLINT, INTEGER, BIGINT -> new Column(name, DataType.INTEGER);
            case DECIMAL -> new Column(name, DataType.DECIMAL, Math.max(0, scale));
            case REAL, FLOAT, DOUBLE -> new Column(name, DataType.DOUBLE);
            case DATE -> new Column(name, DataType.DATE);
            case TIME -> new Column(name, DataType.TIME);
            case TIMESTAMP -> new Column(name, DataType.TIMESTAMP);
            default -> new Column(name, DataType.TEXT);
        };
    }

    /** Rows as Calcite's generated code takes them. Each pass opens the stream anew, and closes it. */
    public static Enumerable<@Nullable Object[]> enumerable(
            Supplier<Stream<@Nullable Object[]>> rows, RelDataType rowType) {
        return enumerable(rows, rowType, (value, type) -> internal(value, type.getSqlTypeName()));
    }

    /** The same, with one's own conversion of each value other than NULL. */
    public static Enumerable<@Nullable Object[]> enumerable(
            Supplier<Stream<@Nullable Object[]>> rows,
            RelDataType rowType,
            BiFunction<Object, RelDataType, @Nullable Object> conversion) {
        List<RelDataType> types = List.copyOf(RelOptUtil.getFieldTypeList(rowType));
        return new AbstractEnumerable<>() {
            @Override
            public Enumerator<@Nullable Object[]> enumerator() {
                Stream<@Nullable Object[]> stream = rows.get();
                Iterator<@Nullable Object[]> converted =
                        stream.map(row -> convert(row, types, conversion)).iterator();
                return new DelegatingEnumerator<>(Linq4j.iterableEnumerator(() -> converted)) {
                    @Override
                    public void close() {
                        stream.close();
                    }
                };
            }
        };
    }

    public static @Nullable Object[] convert(
            @Nullable Object[] row,
            List<RelDataType> types,
            BiFunction<Object, RelDataType, @Nullable Object> conversion) {
        @Nullable Object[] converted = new Object[row.length];
        for (int i = 0; i < row.length; i++) {
            Object value = row[i];
            converted[i] = value == null ? null : conversion.apply(value, types.get(i));
        }
        return converted;
    }

    /** A value as Calcite holds it, and so to the millisecond. */
    public static Object internal(Object value, SqlTypeName type) {
        return switch (type) {
            case TINYINT -> (Object) ((Number) value).byteValue();
            case SMALLINT -> (Object) ((Number) value).shortValue();
            case INTEGER -> (Object) Math.toIntExact(((Number) value).longValue());
            case BIGINT -> value instanceof Long ? value : (Object) ((Number) value).longValue();
            case REAL -> (Object) ((Number) value).floatValue();
            case DATE -> (Object) Math.toIntExact(((LocalDate) value).toEpochDay());
            case TIME -> (Object) ((LocalTime) value).get(ChronoField.MILLI_OF_DAY);
            case TIMESTAMP ->
                (Object) ((LocalDateTime) value).toInstant(ZoneOffset.UTC).toEpochMilli();
            default -> value;
        };
    }
}
