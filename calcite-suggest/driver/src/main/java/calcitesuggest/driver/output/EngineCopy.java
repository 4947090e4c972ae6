package calcitesuggest.driver.output;

import calcitesuggest.driver.engine.JavaCalls;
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
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;
import org.apache.calcite.sql.SqlNode;

/** Has the engine write a query, whose columns are c0, c1 and so on, to a file. */
record EngineCopy(DuckDb engine, SqlNode query, List<Column> columns, Path file) {

    void toParquet() {
        List<SqlNode> items = new ArrayList<>();
        columns.forEach(column -> items.add(Sql.as(typed(items.size()), column.name())));
        engine.withConnection(connection -> copy(connection, items, "FORMAT parquet"));
    }

    /** Gives the number of cells that got a {@link FormulaGuard}. */
    long toCsv(boolean guards) {
        // A sequence of DuckDB's could count too, but would keep it to one thread.
        AtomicLong guarded = new AtomicLong();
        UnaryOperator<String> guard = text -> {
            guarded.incrementAndGet();
            return FormulaGuard.MARK + text;
        };
        try (JavaCalls java = new JavaCalls(engine, Deadline.current())) {
            List<SqlNode> items = new ArrayList<>();
            for (Column column : columns) {
                SqlNode cell = typed(items.size());
                cell = guards && column.type() == DataType.TEXT
                        ? whereRisky(cell, java.callForEachRow(guard, cell))
                        : cell;
                // In a single column, a bare empty line would be skipped by most readers.
                cell = columns.size() == 1 ? NativeSql.of("COALESCE(CAST($0 AS VARCHAR), '')", cell) : cell;
                String name = column.name();
                items.add(Sql.as(cell, guards && FormulaGuard.isNeeded(name) ? guard.apply(name) : name));
            }
            engine.withConnection(connection -> copy(connection, items, "FORMAT csv, HEADER, COMPRESSION none"));
        }
        return guarded.get();
    }

    /** All that needs a guard sorts before A, and that test is much quicker than the patterns. */
    private static SqlNode whereRisky(SqlNode text, SqlNode guarded) {
        return NativeSql.of(
                "CASE WHEN $0 >= 'A' THEN $0 WHEN regexp_full_match($0, $1) AND NOT regexp_full_match($0, $2)"
                        + " THEN $3 ELSE $0 END",
                text,
                Sql.literal(FormulaGuard.RISKY),
                Sql.literal(FormulaGuard.HARMLESS),
                guarded);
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
