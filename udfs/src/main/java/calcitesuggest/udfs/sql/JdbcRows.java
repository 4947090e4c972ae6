package calcitesuggest.udfs.sql;

import calcitesuggest.table.Column;
import calcitesuggest.table.DataType;
import calcitesuggest.text.UniqueNames;
import com.google.common.collect.AbstractIterator;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Streams;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.calcite.sql.type.SqlTypeName;
import org.jspecify.annotations.Nullable;

/** Reads JDBC results as the values of {@link DataType}, without passing any through a time zone. */
public enum JdbcRows {
    /** For drivers that give dates and times as {@code java.time} objects. */
    TYPED,
    /** For DuckDB's, which takes a date that is asked for by its class through the time zone and the Julian calendar. */
    PLAIN_DATES,
    /** For those that can give them only as ISO text, as Avatica and SQLite do. */
    TEXT_DATES;

    private static final ImmutableMap<Object, Object> FINITE = ImmutableMap.of(
            LocalDate.MIN, LocalDate.of(1, 1, 1),
            LocalDate.MAX, LocalDate.of(9999, 12, 31),
            LocalDateTime.MIN, LocalDateTime.of(1, 1, 1, 0, 0),
            LocalDateTime.MAX, LocalDateTime.of(9999, 12, 31, 0, 0));

    /** The remaining rows. The caller closes the result. */
    public Stream<@Nullable Object[]> stream(
            ResultSet result, List<Column> columns, Function<SQLException, RuntimeException> failure) {
        return Streams.stream(new AbstractIterator<@Nullable Object[]>() {
            @Override
            protected @Nullable Object @Nullable [] computeNext() {
                try {
                    return result.next() ? row(result, columns) : endOfData();
                } catch (SQLException e) {
                    throw failure.apply(e);
                }
            }
        });
    }

    /** The columns of a result, with the labels that it gives them. */
    public static List<Column> columns(ResultSetMetaData result) throws SQLException {
        List<Column> columns = new ArrayList<>();
        for (int i = 1; i <= result.getColumnCount(); i++) {
            SqlTypeName type = SqlTypeName.getNameForJdbcType(result.getColumnType(i));
            columns.add(CalciteTypes.column(
                    result.getColumnLabel(i), type == null ? SqlTypeName.OTHER : type, result.getScale(i)));
        }
        return columns;
    }

    /** The same, with names that differ in more than letter case. */
    public static List<Column> uniqueColumns(ResultSetMetaData result) throws SQLException {
        UniqueNames names = new UniqueNames();
        return columns(result).stream()
                .map(column -> column.withName(names.claim(column.name())))
                .toList();
    }

    private @Nullable Object[] row(ResultSet result, List<Column> columns) throws SQLException {
        @Nullable Object[] row = new Object[columns.size()];
        for (int i = 0; i < row.length; i++) {
            try {
                row[i] = value(result, i + 1, columns.get(i));
            } catch (ArithmeticException | NumberFormatException | DateTimeException e) {
                throw new SQLException(
                        "The value " + result.getString(i + 1) + " does not fit the "
                                + CalciteTypes.typeName(columns.get(i).type()) + " column "
                                + columns.get(i).name(),
                        e);
            }
        }
        return row;
    }

    private @Nullable Object value(ResultSet result, int at, Column column) throws SQLException {
        DataType type = column.type();
        if (type == DataType.BOOLEAN) {
            boolean truth = result.getBoolean(at);
            return result.wasNull() ? null : truth;
        }
        if (type.isNumber()) {
            Object number = result.getObject(at);
            return number == null ? null : number(number, column);
        }
        if (type == DataType.TEXT || this == TEXT_DATES) {
            String text = result.getString(at);
            return text == null ? null : parse(text, type);
        }
        if (this == PLAIN_DATES && type == DataType.DATE && result.getObject(at) instanceof LocalDate date) {
            return date;
        }
        Class<?> form =
                type == DataType.DATE ? LocalDate.class : type == DataType.TIME ? LocalTime.class : LocalDateTime.class;
        return finite(result.getObject(at, form));
    }

    /** PostgreSQL's infinite dates become the first and last that Calcite has. */
    private static @Nullable Object finite(@Nullable Object value) {
        return value == null ? null : FINITE.getOrDefault(value, value);
    }

    /** Goes by the number's spelling, so that a float's 0.1 stays 0.1 and an overflow is an error. */
    private static Object number(Object number, Column column) {
        if (column.type() == DataType.DOUBLE) {
            // Adding zero turns -0.0, which SQL holds equal to zero and Java does not, into zero.
            return (number instanceof Double same ? same : Double.parseDouble(number.toString())) + 0.0;
        }
        if (column.type() == DataType.INTEGER && (number instanceof Long || number instanceof Integer)) {
            return number instanceof Integer small ? (Object) small.longValue() : number;
        }
        BigDecimal exact = number instanceof BigDecimal decimal ? decimal : new BigDecimal(number.toString());
        return column.type() == DataType.INTEGER
                ? (Object) exact.longValueExact()
                : exact.setScale(column.scale(), RoundingMode.HALF_UP);
    }

    private static Object parse(String text, DataType type) {
        return switch (type) {
            case DATE -> LocalDate.parse(text);
            case TIME -> LocalTime.parse(text);
            case TIMESTAMP -> LocalDateTime.parse(text.replace(' ', 'T'));
            default -> text;
        };
    }
}
