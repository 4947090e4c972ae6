package calcitesuggest.driver.output;

import calcitesuggest.driver.engine.SourceSql;
import calcitesuggest.driver.files.text.FormulaGuard;
import calcitesuggest.driver.folder.DuckDb;
import calcitesuggest.driver.source.NativeSql;
import calcitesuggest.table.Column;
import calcitesuggest.table.DataType;
import calcitesuggest.udfs.sql.Select;
import calcitesuggest.udfs.sql.Sql;
import calcitesuggest.udfs.table.Deadline;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.calcite.sql.SqlNode;

/** Has the engine write a query, whose columns are c0, c1 and so on, to a file. */
record EngineCopy(DuckDb engine, SqlNode query, List<Column> columns, Path file) {
    private static final AtomicLong COUNTERS = new AtomicLong();

    void toParquet() {
        List<SqlNode> items = new ArrayList<>();
        columns.forEach(column -> items.add(Sql.as(typed(items.size()), column.name())));
        engine.withConnection(connection -> copy(connection, items, "FORMAT parquet"));
    }

    /** Gives the number of cells that got a {@link FormulaGuard}. */
    long toCsv(boolean guards) {
        String counter = "guarded" + COUNTERS.incrementAndGet();
        List<SqlNode> items = new ArrayList<>();
        long guardedNames = 0;
        for (Column column : columns) {
            SqlNode cell = typed(items.size());
            cell = guards && column.type() == DataType.TEXT ? guarded(cell, counter) : cell;
            // In a single column, a bare empty line would be skipped by most readers.
            cell = columns.size() == 1 ? NativeSql.of("COALESCE(CAST($0 AS VARCHAR), '')", cell) : cell;
            boolean guardsName = guards && FormulaGuard.isNeeded(column.name());
            guardedNames += guardsName ? 1 : 0;
            items.add(Sql.as(cell, guardsName ? FormulaGuard.MARK + column.name() : column.name()));
        }
        return guardedNames
                + engine.withConnection(connection -> {
                    try (Statement statement = connection.createStatement()) {
                        statement.execute("CREATE TEMPORARY SEQUENCE " + counter + " START 0 MINVALUE 0");
                        copy(connection, items, "FORMAT csv, HEADER, COMPRESSION none");
                        ResultSet next = statement.executeQuery("SELECT nextval('" + counter + "')");
                        return next.next() ? next.getLong(1) : 0;
                    }
                });
    }

    /** All that needs a guard sorts before A, and that test is much quicker than the patterns. */
    private static SqlNode guarded(SqlNode text, String counter) {
        return NativeSql.of(
                "CASE WHEN $0 >= 'A' THEN $0 WHEN regexp_full_match($0, $1) AND NOT regexp_full_match($0, $2)"
                        + " THEN CASE WHEN nextval($3) >= 0 THEN $4 || $0 END ELSE $0 END",
                text,
                Sql.literal(FormulaGuard.RISKY),
                Sql.literal(FormulaGuard.HARMLESS),
                Sql.literal(counter),
                Sql.literal(String.valueOf(FormulaGuard.MARK)));
    }

    private SqlNode typed(int position) {
        return NativeSql.bare("CAST($0 AS " + DuckDb.typeName(columns.get(position)) + ")", SourceSql.column(position));
    }

    /** A file of DuckDB's own would lack the permissions that this one has. */
    private boolean copy(Connection connection, List<SqlNode> items, String options) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            Runnable endWatch = Deadline.current().watch(statement);
            try {
                return statement.execute(DuckDb.DIALECT.text(NativeSql.bare(
                        "COPY $0 TO $1 (USE_TMP_FILE false, " + options + ")",
                        Select.of(items, Sql.as(query, "t")).build(),
                        Sql.literal(file.toAbsolutePath().toString()))));
            } finally {
                endWatch.run();
            }
        }
    }
}
