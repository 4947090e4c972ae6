package calcitesuggest.driver.folder;

import calcitesuggest.table.Column;
import java.math.BigDecimal;
import java.math.RoundingMode;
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
                            ", ", "CREATE OR REPLACE TABLE " + DuckDb.DIALECT.quoteIdentifier(table) + " (", ")")));
        }
        try (DuckDBAppender appender = connection.unwrap(DuckDBConnection.class).createAppender(table)) {
            for (Iterator<@Nullable Object[]> each = rows.iterator(); each.hasNext(); ) {
                appender.beginRow();
                @Nullable Object[] row = each.next();
                for (int i = 0; i < row.length; i++) {
                    append(appender, row[i], columns.get(i));
                }
                appender.endRow();
            }
        }
    }

    private static void append(DuckDBAppender appender, @Nullable Object value, Column column) throws SQLException {
        if (value == null) {
            appender.appendNull();
            return;
        }
        switch (column.type()) {
            case TEXT -> appender.append((String) value);
            case INTEGER -> appender.append(((Number) value).longValue());
            case DECIMAL -> appender.append(((BigDecimal) value).setScale(column.scale(), RoundingMode.UNNECESSARY));
            case DOUBLE -> appender.append(((Number) value).doubleValue());
            case BOOLEAN -> appender.append((boolean) (Boolean) value);
            case DATE -> appender.append((LocalDate) value);
            case TIME -> appender.append((LocalTime) value);
            case TIMESTAMP -> appender.append((LocalDateTime) value);
        }
    }
}
