package calcitesuggest.driver.folder;

import calcitesuggest.table.Column;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBConnection;
import org.jspecify.annotations.Nullable;

/** Makes a DuckDB table of rows. */
public final class DuckDbLoader {
    private DuckDbLoader() {}

    public static void load(Connection connection, String table, List<Column> columns, Stream<@Nullable Object[]> rows)
            throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(columns.stream()
                    .map(column -> DuckDb.DIALECT.quoteIdentifier(column.name()) + " " + DuckDb.typeName(column))
                    .collect(Collectors.joining(
                            ", ", "CREATE TABLE " + DuckDb.DIALECT.quoteIdentifier(table) + " (", ")")));
        }
        try (DuckDBAppender appender = connection.unwrap(DuckDBConnection.class).createAppender(table)) {
            for (Iterator<@Nullable Object[]> each = rows.iterator(); each.hasNext(); ) {
                appender.beginRow();
                for (Object value : each.next()) {
                    append(appender, value);
                }
                appender.endRow();
            }
        }
    }

    private static void append(DuckDBAppender appender, @Nullable Object value) throws SQLException {
        if (value instanceof String text) {
            appender.append(text);
        } else if (value instanceof Long number) {
            appender.append(number);
        } else if (value instanceof BigDecimal number) {
            appender.append(number);
        } else if (value instanceof Double number) {
            appender.append(number);
        } else if (value instanceof Boolean truth) {
            appender.append(truth);
        } else if (value instanceof LocalDate date) {
            appender.append(date);
        } else if (value instanceof LocalTime time) {
            appender.append(time);
        } else if (value instanceof LocalDateTime moment) {
            appender.append(moment);
        } else {
            appender.appendNull();
        }
    }
}
