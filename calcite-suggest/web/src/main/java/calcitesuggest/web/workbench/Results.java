package calcitesuggest.web.workbench;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.error.Failures;
import calcitesuggest.driver.output.ResultFile;
import calcitesuggest.table.Column;
import calcitesuggest.table.Values;
import calcitesuggest.text.Phrases;
import calcitesuggest.udfs.grammar.Lexer;
import calcitesuggest.udfs.sql.JdbcRows;
import calcitesuggest.udfs.table.Deadline;
import calcitesuggest.web.page.Call.Download;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs the page's queries. */
final class Results {
    /** The page asks for a few hundred rows at a time. */
    private static final int MAX_ROWS = 100_000;

    enum Format {
        CSV,
        XLSX,
        PARQUET
    }

    /** Values are text, since JavaScript's numbers would round some. */
    record Rows(List<Column> columns, List<List<@Nullable String>> rows) {}

    private Results() {}

    static Rows read(Connection connection, String sql) throws SQLException {
        checkIsQuery(sql);
        try (Statement statement = connection.createStatement()) {
            Runnable endWatch = Deadline.current().watch(statement);
            try {
                return read(statement.executeQuery(sql));
            } finally {
                endWatch.run();
            }
        }
    }

    private static Rows read(ResultSet result) throws SQLException {
        List<Column> columns = JdbcRows.uniqueColumns(result.getMetaData());
        List<List<@Nullable String>> rows = JdbcRows.TEXT_DATES.stream(result, columns, Failures::plain)
                .limit(MAX_ROWS + 1)
                .map(row -> Arrays.stream(row)
                        .map(value -> value == null ? null : Values.text(value))
                        .toList())
                .toList();
        if (rows.size() > MAX_ROWS) {
            throw new SuggestException(
                    Code.LIMIT_EXCEEDED, "The page can take at most " + Phrases.count(MAX_ROWS, "row") + " at once.");
        }
        return new Rows(columns, rows);
    }

    static Download download(Connection connection, String sql, Format format) throws IOException, SQLException {
        checkIsQuery(sql);
        Path folder = Files.createTempDirectory("suggest-download");
        Path file = folder.resolve("result." + format);
        try {
            long guarded = new ResultFile(connection, file, false).save(sql);
            return new Download(
                    file,
                    guarded == 0
                            ? List.of()
                            : List.of(Phrases.count(guarded, "cell")
                                    + " that a spreadsheet would run as a formula got an apostrophe."));
        } catch (SQLException | RuntimeException e) {
            Files.delete(folder);
            throw e;
        }
    }

    /** Any other statement would change a connection that later requests borrow. */
    private static void checkIsQuery(String sql) {
        if (!Lexer.startsQuery(sql)) {
            throw new SuggestException(Code.BAD_SQL, "Only a query can be shown here.");
        }
    }
}
