package calcitesuggest.driver.database;

import calcitesuggest.driver.source.SourceDialect;
import calcitesuggest.udfs.sql.JdbcRows;
import com.google.common.base.Strings;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;

/** All that is particular to one make of database. To support another, implement this and add it to {@link #of}. */
interface Product {
    static Product of(String url) {
        return switch (url.replaceFirst("(?s)jdbc:(\\w+):.*", "$1")) {
            case "postgresql" -> new PostgreSql();
            case "mariadb", "mysql" -> new MySql();
            case "sqlite" -> new Sqlite();
            case "duckdb" -> new DuckDbFile();
            case "h2" -> new H2();
            case "trino" -> new Trino();
            default -> new UnknownProduct();
        };
    }

    /** What to connect with, beside the URL. */
    default Map<String, String> properties(String url) {
        return Map.of();
    }

    /** Makes a new connection read-only, and sets it up for the {@link #dialect}. */
    default void prepare(Connection connection) throws SQLException {}

    SourceDialect dialect(Connection connection) throws SQLException;

    default JdbcRows reader() {
        return JdbcRows.TYPED;
    }

    /** How to read each of a table's columns. Text must be equal in the database only where it is in Java. */
    List<StoredColumn.Shown> show(List<StoredColumn> columns, DatabaseTable table);

    /** A table's rows by the database's statistics, or 0 where there are none or counting is as cheap. */
    default long estimateRows(DatabaseTable table) {
        return 0;
    }

    /** A table's foreign keys, as {@link DatabaseMetaData#getImportedKeys} labels them. */
    default ResultSet importedKeys(Connection connection, DatabaseTable table) throws SQLException {
        return connection
                .getMetaData()
                .getImportedKeys(connection.getCatalog(), Strings.emptyToNull(table.schema()), table.name());
    }

    static void execute(Connection connection, String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    static boolean findsAny(Connection connection, String query) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(query)) {
            return rows.next();
        }
    }
}
