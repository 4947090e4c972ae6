package calcitesuggest.driver.database;

import calcitesuggest.driver.source.DuckDbDialect;
import calcitesuggest.driver.source.SourceDialect;
import calcitesuggest.table.DataType;
import calcitesuggest.udfs.sql.JdbcRows;
import com.google.common.collect.Lists;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;

/** A user's own DuckDB database. */
final class DuckDbFile implements Product {
    private static final String COLLATIONS =
            "SELECT 1 FROM (SELECT sql FROM duckdb_tables() UNION ALL SELECT sql FROM duckdb_views() WHERE NOT internal)"
                    + " WHERE sql ILIKE '%collate%'";

    @Override
    public Map<String, String> properties(String url) {
        boolean inMemory = url.matches("jdbc:duckdb:(:?memory:.*)?");
        return Map.of("duckdb.read_only", String.valueOf(!inMemory), "jdbc_stream_results", "true");
    }

    @Override
    public void prepare(Connection connection) throws SQLException {
        Product.execute(connection, "SET SESSION TimeZone = 'UTC'");
    }

    @Override
    public SourceDialect dialect(Connection connection) {
        return DuckDbDialect.INSTANCE;
    }

    @Override
    public JdbcRows reader() {
        return JdbcRows.PLAIN_DATES;
    }

    @Override
    public List<StoredColumn.Shown> show(List<StoredColumn> columns, DatabaseTable table) {
        // COLLATE C would not do: INTERSECT still goes by the column's own collation.
        boolean collates = table.source().withConnection(connection -> Product.findsAny(connection, COLLATIONS));
        return Lists.transform(columns, column -> show(column, collates));
    }

    private static StoredColumn.Shown show(StoredColumn column, boolean collates) {
        return switch (column.typeName().replaceFirst("\\([0-9, ]+\\)$", "")) {
            case "boolean", "double", "decimal" -> column.asItIs();
            case "tinyint", "smallint", "integer", "bigint", "utinyint", "usmallint", "uinteger" ->
                column.as(DataType.INTEGER, "CAST($0 AS BIGINT)");
            case "ubigint", "hugeint" -> column.asDecimal(0, "CAST($0 AS HUGEINT)");
            // By way of its spelling, so that 0.1 stays 0.1.
            case "float" -> column.as(DataType.DOUBLE, "CAST(CAST($0 AS VARCHAR) AS DOUBLE)");
            case "date" -> column.as(DataType.DATE, finite("$0", "DATE"));
            case "time" -> column.as(DataType.TIME, "$0");
            case "timestamp", "timestamp_s", "timestamp_ms", "timestamp_ns", "timestamp with time zone" ->
                column.as(DataType.TIMESTAMP, finite("CAST($0 AS TIMESTAMP)", "TIMESTAMP"));
            default ->
                column.as(DataType.TEXT, collates ? "decode(encode(CAST($0 AS VARCHAR)))" : "CAST($0 AS VARCHAR)");
        };
    }

    /** The infinite dates become the first and last that Calcite has. */
    private static String finite(String value, String type) {
        return "CASE WHEN isfinite($0) THEN " + value + " WHEN $0 = 'infinity' THEN " + type + " '9999-12-31'"
                + " WHEN $0 = '-infinity' THEN " + type + " '0001-01-01' END";
    }
}
