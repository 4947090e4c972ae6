package calcitesuggest.driver.folder;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.files.FileTable;
import calcitesuggest.driver.source.JdbcSource;
import calcitesuggest.driver.source.PlainDialect;
import calcitesuggest.driver.source.SourceKind;
import calcitesuggest.table.KeyForm;
import calcitesuggest.udfs.sql.SafeInteger;
import calcitesuggest.udfs.sql.Sql;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlDialect;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.dialect.DuckDBSqlDialect;
import org.duckdb.DuckDBConnection;
import org.duckdb.DuckDBDriver;
import org.jspecify.annotations.Nullable;

/** The engine that runs SQL on files. It starts on first use, since most suggestions need only a file's sample. */
public final class DuckDb extends JdbcSource {
    static final SqlDialect DIALECT = new PlainDialect(DuckDBSqlDialect.DEFAULT_CONTEXT);

    private record Loaded(FileTable version, String name) {}

    private final Map<Object, Loaded> loaded = new HashMap<>();
    private int loads;
    private @Nullable DuckDBConnection database;

    @Override
    public SourceKind kind() {
        return SourceKind.FILE_ENGINE;
    }

    @Override
    public SqlDialect dialect() {
        return DIALECT;
    }

    @Override
    protected synchronized Connection connect() throws SQLException {
        if (database == null) {
            database = start();
        }
        return database.duplicate();
    }

    private static DuckDBConnection start() throws SQLException {
        Properties settings = new Properties();
        settings.setProperty("autoinstall_known_extensions", "false");
        settings.setProperty("autoload_known_extensions", "false");
        settings.setProperty("integer_division", "true");
        settings.setProperty(DuckDBDriver.JDBC_STREAM_RESULTS, "true");
        // By default it would spill into the working folder, which may be the user's data.
        settings.setProperty(
                "temp_directory",
                Path.of(System.getProperty("java.io.tmpdir"), "suggest-" + UUID.randomUUID())
                        .toString());
        DuckDBConnection started = (DuckDBConnection) new DuckDBDriver().connect("jdbc:duckdb:", settings);
        try (Statement statement = started.createStatement()) {
            statement.execute("CREATE MACRO " + SafeInteger.NAME + "(t) AS TRY_CAST(regexp_extract(t, "
                    + DIALECT.quoteStringLiteral(KeyForm.WHOLE_NUMBER.pattern()) + ", 1) AS BIGINT)");
        }
        return started;
    }

    /** The name of the table that holds this version of a file, which is loaded in place of any older one. */
    synchronized SqlNode relation(Object file, FileTable version) {
        Loaded known = loaded.get(file);
        if (known == null || !known.version().equals(version)) {
            Loaded fresh = new Loaded(version, "file" + ++loads);
            Loaded old = known;
            known = withConnection(connection -> load(connection, fresh, old));
            loaded.put(file, known);
        }
        return Sql.name(known.name());
    }

    private static Loaded load(Connection connection, Loaded fresh, @Nullable Loaded old) throws SQLException {
        if (old != null) {
            try (Statement statement = connection.createStatement()) {
                statement.execute("DROP TABLE IF EXISTS " + old.name());
            }
        }
        try (Stream<@Nullable Object[]> rows = fresh.version().rows()) {
            DuckDbLoader.load(connection, fresh.name(), fresh.version().columns(), rows);
        }
        return fresh;
    }

    @Override
    protected SuggestException failure(SQLException cause) {
        // The lines after the first quote the engine's SQL, which the user never wrote.
        return new SuggestException(
                Code.SOURCE_FAILED,
                String.valueOf(cause.getMessage()).lines().findFirst().orElse(""),
                cause);
    }

    @Override
    public synchronized void close() {
        super.close();
        try {
            if (database != null) {
                database.close();
            }
        } catch (SQLException e) {
            throw failure(e);
        }
    }
}
