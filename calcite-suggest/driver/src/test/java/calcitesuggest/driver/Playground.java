package calcitesuggest.driver;

import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.SuggestException;
import calcitesuggest.table.Column;
import calcitesuggest.table.DataType;
import calcitesuggest.table.MemoryTable;
import calcitesuggest.table.Values;
import calcitesuggest.udfs.sql.CalciteTypes;
import calcitesuggest.udfs.sql.JdbcRows;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.calcite.sql.dialect.CalciteSqlDialect;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * A data folder, an H2 database (the schema {@code db}) and a connection to both, fresh for each test. Use it as
 * {@code @RegisterExtension final Playground sql = new Playground();}
 */
public final class Playground implements BeforeEachCallback, AfterEachCallback {
    private Path folder;
    private String databaseUrl;
    private Connection database;
    private Connection connection;

    @Override
    public void beforeEach(ExtensionContext context) throws Exception {
        folder = Files.createTempDirectory("playground");
        databaseUrl = "jdbc:h2:mem:" + folder.getFileName();
        Settings settings = new Settings(List.of(folder.toString()), Map.of("db", databaseUrl));
        connection = DriverManager.getConnection(SuggestDriver.PREFIX, settings.toProperties());
    }

    @Override
    public void afterEach(ExtensionContext context) throws Exception {
        connection.close();
        if (database != null) {
            database.close();
        }
        MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    }

    public Path folder() {
        return folder;
    }

    public Connection connection() {
        return connection;
    }

    /** Writes NAME.csv from rows that are separated by " / ". */
    public void csv(String name, String rows) {
        file(name + ".csv", rows.replace(" / ", "\n") + "\n");
    }

    public Path file(String name, String text) {
        try {
            Files.createDirectories(folder.resolve(name).getParent());
            return Files.writeString(folder.resolve(name), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public void csv(MemoryTable table) {
        StringWriter text = new StringWriter();
        try (CsvWriter csv = CsvWriter.builder().build(text)) {
            csv.writeRecord(table.columnNames());
            table.rows()
                    .forEach(row -> csv.writeRecord(Arrays.stream(row)
                            .map(value -> value == null ? "" : Values.text(value))
                            .toList()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        file(table.name() + ".csv", text.toString());
    }

    /** Runs statements in H2 itself. Do so before the first query on {@code db}. */
    public void h2(String statements) {
        try (Statement statement = database().createStatement()) {
            statement.execute(statements);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    public void h2(MemoryTable table) {
        String name = quote(table.name());
        h2(table.columns().stream()
                .map(column -> quote(column.name()) + " "
                        + switch (column.type()) {
                            case DECIMAL -> "DECIMAL(38, " + column.scale() + ")";
                            case TIME -> "TIME(3)";
                            default -> CalciteTypes.typeName(column.type()).getName();
                        })
                .collect(Collectors.joining(", ", "CREATE TABLE " + name + " (", ")")));
        String marks = String.join(", ", Collections.nCopies(table.columns().size(), "?"));
        try (PreparedStatement insert =
                database().prepareStatement("INSERT INTO " + name + " VALUES (" + marks + ")")) {
            for (Object[] row : table.rows()) {
                for (int i = 0; i < row.length; i++) {
                    insert.setObject(i + 1, row[i]);
                }
                insert.execute();
            }
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    private Connection database() throws SQLException {
        if (database == null) {
            database = DriverManager.getConnection(databaseUrl);
        }
        return database;
    }

    /** The rows of a query by column name, with values as {@link DataType} has them. */
    public List<Map<String, Object>> query(String sql) {
        return query(connection, sql);
    }

    public static List<Map<String, Object>> query(Connection connection, String sql) {
        try (Statement statement = connection.createStatement()) {
            if (!statement.execute(sql)) {
                return List.of();
            }
            List<Column> columns = JdbcRows.columns(statement.getResultSet().getMetaData());
            return JdbcRows.TEXT_DATES.stream(statement.getResultSet(), columns, IllegalStateException::new)
                    .map(row -> byName(columns, row))
                    .toList();
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Map<String, Object> byName(List<Column> columns, Object[] row) {
        Map<String, Object> values = new LinkedHashMap<>();
        for (int i = 0; i < row.length; i++) {
            values.put(columns.get(i).name(), row[i]);
        }
        assertThat(values).as("columns with unique names").hasSameSizeAs(columns);
        return values;
    }

    public Map<String, Object> first(String sql) {
        return query(sql).get(0);
    }

    /** The rows of a query, each as its values between commas, with NULL as nothing. */
    public List<String> lines(String sql) {
        return lines(connection, sql);
    }

    public static List<String> lines(Connection connection, String sql) {
        return query(connection, sql).stream()
                .map(row -> row.values().stream()
                        .map(value -> value == null ? "" : Values.text(value))
                        .collect(Collectors.joining(",")))
                .toList();
    }

    /** Our failure for a statement that must fail. */
    public SuggestException error(String sql) {
        Throwable thrown = org.assertj.core.api.Assertions.catchThrowable(() -> query(sql));
        assertThat(thrown).as("the failure of " + sql).isNotNull();
        return SuggestException.findIn(thrown)
                .filter(failure -> failure.code() != SuggestException.Code.INTERNAL)
                .orElseThrow(() -> new AssertionError("Not a plain message", thrown));
    }

    public static String quote(String name) {
        return CalciteSqlDialect.DEFAULT.quoteIdentifier(name);
    }
}
