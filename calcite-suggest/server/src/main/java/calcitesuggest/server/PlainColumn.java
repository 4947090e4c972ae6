package calcitesuggest.server;

import calcitesuggest.driver.MicrosecondResultSet;
import calcitesuggest.driver.SuggestDriver;
import calcitesuggest.driver.catalog.PlainTypes;
import java.math.BigDecimal;
import java.sql.ParameterMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.apache.calcite.avatica.AvaticaParameter;
import org.apache.calcite.avatica.ColumnMetaData;
import org.apache.calcite.avatica.Meta;
import org.apache.calcite.avatica.SqlType;
import org.apache.calcite.sql.type.SqlTypeName;
import org.jspecify.annotations.Nullable;

/** A result's column as clients get it: with a type that every tool knows, or else as text. */
record PlainColumn(SqlType type, ColumnMetaData description) {
    private static final int MILLISECOND_DIGITS = 3;

    /** Only our own driver takes {@code microseconds}. */
    static List<PlainColumn> of(ResultSetMetaData result, boolean microseconds) throws SQLException {
        List<PlainColumn> columns = new ArrayList<>();
        for (int i = 1; i <= result.getColumnCount(); i++) {
            SqlType type = plainType(result, i);
            boolean same = type.id == result.getColumnType(i);
            columns.add(new PlainColumn(
                    type,
                    new ColumnMetaData(
                            i - 1,
                            false,
                            result.isCaseSensitive(i),
                            true,
                            false,
                            result.isNullable(i),
                            true,
                            result.getColumnDisplaySize(i),
                            result.getColumnLabel(i),
                            result.getColumnName(i),
                            result.getSchemaName(i),
                            same ? precision(type, result.getPrecision(i), microseconds) : 0,
                            same ? result.getScale(i) : 0,
                            result.getTableName(i),
                            result.getCatalogName(i),
                            ColumnMetaData.scalar(type.id, type.name(), ColumnMetaData.Rep.of(type.internal)),
                            true,
                            false,
                            false,
                            type.boxedClass().getName())));
        }
        return columns;
    }

    /** Avatica's protocol has milliseconds, and its clients would show three more digits as zeros. */
    private static int precision(SqlType type, int given, boolean microseconds) {
        return hasClock(type) && !microseconds ? Math.min(given, MILLISECOND_DIGITS) : given;
    }

    private static boolean hasClock(SqlType type) {
        return type == SqlType.TIME || type == SqlType.TIMESTAMP;
    }

    private static SqlType plainType(ResultSetMetaData result, int column) throws SQLException {
        SqlTypeName type = Objects.requireNonNullElse(
                SqlTypeName.getNameForJdbcType(result.getColumnType(column)), SqlTypeName.OTHER);
        boolean unsigned = SqlTypeName.INT_TYPES.contains(type) && !result.isSigned(column);
        return SqlType.valueOf(
                PlainTypes.of(unsigned ? SqlTypeName.UBIGINT : type).getJdbcOrdinal());
    }

    static Meta.Signature signature(PreparedStatement statement, String sql, boolean microseconds) throws SQLException {
        ParameterMetaData given = statement.getParameterMetaData();
        List<AvaticaParameter> parameters = new ArrayList<>();
        for (int i = 1; i <= given.getParameterCount(); i++) {
            parameters.add(new AvaticaParameter(
                    given.isSigned(i),
                    given.getPrecision(i),
                    given.getScale(i),
                    given.getParameterType(i),
                    given.getParameterTypeName(i),
                    given.getParameterClassName(i),
                    "?" + i));
        }
        return signature(of(statement.getMetaData(), microseconds), sql, parameters);
    }

    static Meta.Signature signature(
            List<PlainColumn> columns, @Nullable String sql, List<AvaticaParameter> parameters) {
        return Meta.Signature.create(
                columns.stream().map(PlainColumn::description).toList(),
                sql,
                parameters,
                Meta.CursorFactory.LIST,
                Meta.StatementType.SELECT);
    }

    /** Dates and times go out as the numbers that Calcite holds, which have passed through no time zone. */
    @Nullable
    Object read(ResultSet row, Consumer<String> warnings) throws SQLException {
        int at = description.ordinal + 1;
        Object value =
                switch (type) {
                    case BOOLEAN -> (Object) row.getBoolean(at);
                    case TINYINT, SMALLINT, INTEGER, DATE, TIME -> (Object) row.getInt(at);
                    case BIGINT, TIMESTAMP -> (Object) row.getLong(at);
                    case REAL -> (Object) row.getFloat(at);
                    case DOUBLE -> (Object) row.getDouble(at);
                    case DECIMAL -> decimal(row.getString(at));
                    case BINARY, VARBINARY -> row.getBytes(at);
                    default -> row.getString(at);
                };
        if (value == null || row.wasNull()) {
            return null;
        }
        int beyond = hasClock(type) && row instanceof MicrosecondResultSet fine ? fine.microseconds(at) : 0;
        if (beyond > 0 && description.precision > MILLISECOND_DIGITS) {
            // Avatica cuts the digits after the point off, toward zero.
            long milliseconds = ((Number) value).longValue();
            return BigDecimal.valueOf(milliseconds).add(BigDecimal.valueOf(milliseconds < 0 ? -beyond : beyond, 3));
        } else if (beyond > 0) {
            warnings.accept("Column " + description.label
                    + " has microseconds, which this client cannot take. Cast it to TEXT, or connect with "
                    + SuggestDriver.REMOTE_PREFIX + ".");
        }
        return value;
    }

    /** By way of text, since Avatica's other getters wrap an unsigned BIGINT around. */
    private static @Nullable BigDecimal decimal(@Nullable String text) {
        return text == null ? null : new BigDecimal(text);
    }
}
