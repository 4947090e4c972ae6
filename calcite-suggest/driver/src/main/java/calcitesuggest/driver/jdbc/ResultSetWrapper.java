package calcitesuggest.driver.jdbc;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Sets;
import java.math.BigDecimal;
import java.sql.Date;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Time;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.Calendar;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A result whose getters convert as JDBC says. Avatica's refuse most conversions, and wrap large integers around. */
final class ResultSetWrapper extends Wrapper {
    private static final Set<Integer> SMALL = Set.of(Types.TINYINT, Types.SMALLINT, Types.INTEGER);
    private static final Set<Integer> WHOLE =
            Sets.union(SMALL, Set.of(Types.BIGINT)).immutableCopy();

    /** What a getter gives, and the types of the columns for which Avatica's own is right. */
    private record Getter(Class<?> result, @Nullable Object forNull, Set<Integer> sound) {}

    private static final ImmutableMap<String, Getter> GETTERS = ImmutableMap.<String, Getter>builder()
            .put("getBoolean", new Getter(Boolean.class, false, Set.of(Types.BOOLEAN)))
            .put("getByte", new Getter(Byte.class, (byte) 0, Set.of(Types.TINYINT)))
            .put("getShort", new Getter(Short.class, (short) 0, Set.of(Types.TINYINT, Types.SMALLINT)))
            .put("getInt", new Getter(Integer.class, 0, SMALL))
            .put("getLong", new Getter(Long.class, 0L, WHOLE))
            .put("getFloat", new Getter(Float.class, 0f, Set.of(Types.REAL)))
            .put("getDouble", new Getter(Double.class, 0d, Set.of(Types.DOUBLE)))
            .put("getBigDecimal", new Getter(BigDecimal.class, null, Set.of(Types.DECIMAL)))
            .put("getDate", new Getter(Date.class, null, Set.of(Types.DATE)))
            .put("getTime", new Getter(Time.class, null, Set.of(Types.TIME)))
            .put(
                    "getTimestamp",
                    new Getter(Timestamp.class, null, Set.of(Types.TIMESTAMP, Types.TIMESTAMP_WITH_TIMEZONE)))
            .buildOrThrow();

    private final ResultSet avatica;
    private final ResultSetMetaData columns;
    private final @Nullable StatementWrapper statement;
    private final long maxRows;
    private long rowsRead;

    /** A listing of the metadata has no statement. */
    ResultSetWrapper(ResultSet avatica, @Nullable StatementWrapper statement) throws SQLException {
        super(avatica);
        this.avatica = avatica;
        this.columns = avatica.getMetaData();
        this.statement = statement;
        this.maxRows = statement == null ? 0 : avatica.getStatement().getLargeMaxRows();
    }

    @Override
    @Nullable
    Object answer(Call call) throws SQLException {
        Getter getter = GETTERS.get(call.name());
        if (getter != null) {
            return get(getter, call);
        }
        return switch (call.name()) {
            case "next" -> next(call);
            case "getObject" ->
                call.argument(1, Class.class).isPresent()
                        ? converted(column(call), call.argument(1, Class.class).get(), call)
                        : avatica.getObject(column(call));
            case "getStatement" -> statement == null ? null : statement.proxy();
            case "getType" -> ResultSet.TYPE_FORWARD_ONLY;
            case "getConcurrency" -> ResultSet.CONCUR_READ_ONLY;
            default -> call.proceed();
        };
    }

    /** Avatica ignores a prepared statement's limit of rows. */
    private @Nullable Object next(Call call) throws SQLException {
        if (maxRows > 0 && rowsRead++ >= maxRows) {
            return false;
        }
        return statement == null ? call.proceed() : statement.work(call);
    }

    private @Nullable Object get(Getter getter, Call call) throws SQLException {
        int column = column(call);
        if (getter.sound().contains(columns.getColumnType(column))) {
            return call.proceed();
        }
        Object value = converted(column, getter.result(), call);
        return value == null ? getter.forNull() : value;
    }

    private int column(Call call) throws SQLException {
        int column = call.arguments()[0] instanceof String label ? avatica.findColumn(label) : call.number(0);
        if (column < 1 || column > columns.getColumnCount()) {
            throw new SQLException("The result has no column " + column + ".", SqlStates.BAD_INDEX);
        }
        return column;
    }

    private @Nullable Object converted(int column, Class<?> type, Call call) throws SQLException {
        if (type == String.class || type == Object.class) {
            return type == String.class ? avatica.getString(column) : avatica.getObject(column);
        }
        // As text, a date or time has passed through no time zone, and keeps its microseconds.
        Object value =
                switch (columns.getColumnType(column)) {
                    case Types.DATE -> parsed(column, LocalDate.class);
                    case Types.TIME -> parsed(column, LocalTime.class);
                    case Types.TIMESTAMP -> parsed(column, LocalDateTime.class);
                    default -> avatica.getObject(column);
                };
        return value == null
                ? null
                : Conversions.convert(value, type, Conversions.zone(call.argument(1, Calendar.class)));
    }

    private @Nullable Object parsed(int column, Class<?> type) throws SQLException {
        String text = avatica.getString(column);
        return text == null ? null : Conversions.convert(text, type, ZoneOffset.UTC);
    }
}
