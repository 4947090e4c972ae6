package calcitesuggest.driver.files.base;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.source.DuckDbDialect;
import calcitesuggest.driver.source.JdbcSource;
import calcitesuggest.driver.source.NativeSql;
import calcitesuggest.driver.source.SourceDialect;
import calcitesuggest.table.Column;
import calcitesuggest.table.DataType;
import calcitesuggest.udfs.sql.CalciteTypes;
import calcitesuggest.udfs.sql.JdbcRows;
import calcitesuggest.udfs.sql.Sql;
import com.google.common.collect.Lists;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Properties;
import org.apache.calcite.sql.SqlNode;
import org.duckdb.DuckDBConnection;
import org.duckdb.DuckDBDriver;
import org.jspecify.annotations.Nullable;

/** Embedded DuckDB. It starts on first use, since most suggestions need only a file's sample. */
public class FileEngine extends JdbcSource {
    public static final SourceDialect DIALECT = DuckDbDialect.INSTANCE;

    /** What DuckDB needs for each of its threads. */
    private static final long BYTES_PER_THREAD = 256 << 20;

    private final long memory;
    private @Nullable DuckDBConnection database;
    private @Nullable File privateFolder;

    /** With as much memory as Java's heap may take, so that one setting bounds both. */
    public FileEngine() {
        this(Runtime.getRuntime().maxMemory());
    }

    /** Beyond so many bytes, it spills to a temporary folder. */
    public FileEngine(long memory) {
        this.memory = Math.max(BYTES_PER_THREAD, memory);
    }

    public static String typeName(Column column) {
        return column.type() == DataType.DECIMAL
                ? "DECIMAL(" + Column.MAX_PRECISION + ", " + column.scale() + ")"
                : CalciteTypes.typeName(column.type()).getName();
    }

    /** A call that reads exactly these files. By default DuckDB takes a path for a glob, and a=1 in it for a column. */
    public static SqlNode reader(String function, List<Path> files, List<SqlNode> options) {
        List<SqlNode> paths = Lists.transform(
                files, file -> Sql.literal(file.toAbsolutePath().toString().replaceAll("[*?\\[]", "[$0]")));
        List<SqlNode> arguments = Lists.newArrayList(
                NativeSql.bare("[$0]", NativeSql.list(paths)),
                Sql.namedArgument("hive_partitioning", Sql.literal(false)));
        arguments.addAll(options);
        return Sql.function(function, arguments.toArray(SqlNode[]::new));
    }

    /** How many bytes it may hold. */
    public long memory() {
        return memory;
    }

    @Override
    public String name() {
        return "DuckDB";
    }

    @Override
    public SourceDialect dialect() {
        return DIALECT;
    }

    @Override
    protected JdbcRows reader() {
        return JdbcRows.PLAIN_DATES;
    }

    @Override
    protected synchronized Connection connect() throws SQLException {
        if (database == null) {
            database = start();
        }
        return database.duplicate();
    }

    private DuckDBConnection start() throws SQLException {
        Properties settings = new Properties();
        settings.setProperty("autoinstall_known_extensions", "false");
        settings.setProperty("autoload_known_extensions", "false");

        settings.setProperty(DuckDBDriver.JDBC_STREAM_RESULTS, "true");
        settings.setProperty("memory_limit", memory + "B");
        long threads = Math.min(Runtime.getRuntime().availableProcessors(), memory / BYTES_PER_THREAD);
        settings.setProperty("threads", String.valueOf(threads));
        // By default it would spill into the working folder, which may be the user's data, and for all to read.
        try {
            privateFolder = Files.createTempDirectory("suggest-").toFile();
        } catch (IOException e) {
            throw new SQLException("Cannot make a temporary folder: " + e.getMessage(), e);
        }
        privateFolder.deleteOnExit();
        settings.setProperty("temp_directory", new File(privateFolder, "spilled").toString());
        return (DuckDBConnection) new DuckDBDriver().connect("jdbc:duckdb:", settings);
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
            if (privateFolder != null) {
                privateFolder.delete();
            }
        } catch (SQLException e) {
            throw failure(e);
        }
    }
}
