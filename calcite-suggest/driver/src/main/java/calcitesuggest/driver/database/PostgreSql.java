package calcitesuggest.driver.database;

import static java.util.Objects.requireNonNull;

import calcitesuggest.driver.source.Ability;
import calcitesuggest.driver.source.NativeSql;
import calcitesuggest.driver.source.Operation;
import calcitesuggest.driver.source.SourceDialect;
import calcitesuggest.table.DataType;
import calcitesuggest.udfs.sql.Sql;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** PostgreSQL 13 and later. */
final class PostgreSql implements Product {
    /** When they cannot parse a URL, these log it with its password. Held, since loggers are only weakly kept. */
    private static final List<Logger> URL_LOGS =
            List.of(Logger.getLogger("org.postgresql.Driver"), Logger.getLogger("org.postgresql.util.PGPropertyUtil"));

    private static final int PROBED_ROWS = 100_000;
    private static final int MAX_PLACES = 10;

    /** A later value with more decimals fails, by a cast of the message, since a query cannot raise an error otherwise. */
    private static final String UNROUNDED = "CASE WHEN $0 <> round($0, " + MAX_PLACES + ") THEN CAST($0 ||"
            + " ' has more than ten decimals. Cast its column to a scale in a view of the database' AS numeric)"
            + " ELSE round(NULLIF($0, 'NaN'), " + MAX_PLACES + ") END";

    /** It reads 100 times the share of pages, and thins out their rows, so its cost does not grow with the table. */
    private static final String TABLE_SAMPLE =
            "SELECT * FROM $0 TABLESAMPLE SYSTEM (LEAST(100, 10000 * $1)) REPEATABLE ($2) WHERE"
                    + " hashint8extended(hashtid(ctid), $2) & 1073741823 < CAST(1073741824 * GREATEST(0.01, $1) AS bigint)";

    @Override
    public Map<String, String> properties(String url) {
        URL_LOGS.forEach(log -> log.setLevel(Level.OFF));
        return Map.of();
    }

    @Override
    public void prepare(Connection connection) throws SQLException {
        // Otherwise a scan of a large table starts where the last one stopped.
        Product.execute(
                connection,
                "SET synchronize_seqscans = off; SET standard_conforming_strings = on; SET TIME ZONE 'UTC'");
        connection.setReadOnly(true);
        // A result is streamed only inside a transaction, which is always rolled back.
        connection.setAutoCommit(false);
    }

    @Override
    public SourceDialect dialect(Connection connection) throws SQLException {
        Map<Operation, String> spellings = new HashMap<>(Map.of(
                Operation.BY_CODE_POINTS,
                "$0 COLLATE \"C\"",
                Operation.LEAST_BOOLEAN,
                "bool_and($0)",
                Operation.GREATEST_BOOLEAN,
                "bool_or($0)",
                Operation.DECIMAL_DIVISION,
                "$0 / $1",
                Operation.CONCAT,
                "$0 || $1",
                Operation.LIKE,
                "$0 LIKE $1 ESCAPE ''",
                Operation.SAFE_INTEGER,
                "CAST(substring($0 FROM $1) AS bigint)",
                Operation.AMONG,
                "$0 IN (SELECT unnest(CAST(string_to_array($1, ',') AS bigint[])))",
                Operation.TABLE_SAMPLE,
                TABLE_SAMPLE));
        if (Product.findsAny(
                connection,
                "SELECT 1 FROM pg_collation WHERE collname = 'und-x-icu' AND getdatabaseencoding() = 'UTF8'")) {
            spellings.put(Operation.LOWER, "LOWER($0 COLLATE \"und-x-icu\") COLLATE \"default\"");
        }
        return new SourceDialect("\"", EnumSet.complementOf(EnumSet.of(Ability.NULL_JOINS)), spellings);
    }

    @Override
    public List<StoredColumn.Shown> show(List<StoredColumn> columns, DatabaseTable table) {
        return columns.stream()
                .map(column -> column.typeName().equals("numeric") && column.precision() == 0
                        ? showAnyScale(column, table)
                        : show(column))
                .toList();
    }

    private static StoredColumn.Shown show(StoredColumn column) {

        return switch (column.typeName()) {
            case "bool", "int2", "int4", "int8", "smallserial", "serial", "bigserial", "float8", "date" ->
                column.asItIs();
            case "numeric" -> column.as(DataType.DECIMAL, column.scale() > 0 ? "NULLIF($0, 'NaN')" : "$0");
            case "money" -> column.asDecimal(2, "CAST($0 AS numeric)");
            // By way of its spelling, so that 0.1 stays 0.1.
            case "float4" -> column.as(DataType.DOUBLE, "CAST(CAST($0 AS text) AS float8)");
            case "time" -> column.as(DataType.TIME, "$0");
            case "timestamp" -> column.as(DataType.TIMESTAMP, "$0");
            case "timestamptz" -> column.as(DataType.TIMESTAMP, "$0 AT TIME ZONE 'UTC'");
            // The default collation, unlike a column's own, never holds different texts equal.
            default -> column.as(DataType.TEXT, "CAST($0 AS text) COLLATE \"default\"");
        };
    }

    /** A NUMERIC with no declared scale gets the one that its values need, as a file's column would. */
    private static StoredColumn.Shown showAnyScale(StoredColumn column, DatabaseTable table) {
        List<@Nullable Object> seen = table.ask(
                NativeSql.bare(
                        "SELECT COUNT(*), COALESCE(MAX(scale(n)), 0), COUNT(n) - COUNT(scale(n))"
                                + " FROM (SELECT $0 AS n FROM $1 LIMIT $2) AS probed",
                        column.node(),
                        table.relation(),
                        Sql.literal(PROBED_ROWS)),
                Collections.nCopies(3, DataType.INTEGER));
        long places = (Long) requireNonNull(seen.get(1));
        boolean allFinite = Long.valueOf(0).equals(seen.get(2));
        if (places > MAX_PLACES || !allFinite) {
            return column.as(DataType.DOUBLE, "CAST($0 AS float8)");
        }
        return Long.valueOf(PROBED_ROWS).equals(seen.get(0))
                ? column.asDecimal(MAX_PLACES, UNROUNDED)
                : column.asDecimal((int) places, "$0");
    }

    @Override
    public long estimateRows(DatabaseTable table) {
        return table.count(NativeSql.bare(
                "SELECT CAST(MAX(reltuples) AS bigint) FROM pg_class WHERE oid = CAST($0 AS regclass)",
                Sql.literal(table.source().dialect().text(table.relation()))));
    }
}
