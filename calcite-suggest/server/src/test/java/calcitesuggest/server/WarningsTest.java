package calcitesuggest.server;

import static calcitesuggest.server.Served.lines;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.driver.Settings;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What changes an answer reaches every client, and the server's paths reach none. */
class WarningsTest {
    private static final String TOTAL = "looks like a total";

    @RegisterExtension
    final Served served = new Served();

    /** Its amounts count from 1, and its last row is their total. */
    private void report(String name, int rows) throws IOException {
        served.csv(
                name,
                IntStream.rangeClosed(1, rows)
                        .mapToObj(n -> "item number " + n + "," + n)
                        .collect(Collectors.joining("\n", "item,amount\n", "\nTotal," + (long) rows * (rows + 1) / 2)));
    }

    private static List<String> warnings(Statement statement) throws SQLException {
        List<String> texts = new ArrayList<>();
        for (SQLWarning each = statement.getWarnings(); each != null; each = each.getNextWarning()) {
            texts.add(each.getMessage());
        }
        return texts;
    }

    private static String remarks(Connection connection, String table) throws SQLException {
        return lines(connection.getMetaData().getTables(null, null, table, null), "REMARKS")
                .get(0);
    }

    private static List<String> listed(Connection connection) throws SQLException {
        return lines(connection.getMetaData().getTables(null, null, "%", null), "TABLE_SCHEM", "TABLE_NAME");
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.MATCH_NONE, names = "STOCK.*")
    void everyStatementThatReadsTheTableHasItsWarnings(Route route) throws Exception {
        report("sales", 30);
        served.csv("plain", "n / 1");
        try (Connection connection = route.connect(served);
                Statement statement = connection.createStatement();
                PreparedStatement prepared = connection.prepareStatement("SELECT SUM(amount) FROM sales")) {
            for (int run = 0; run < 2; run++) {
                assertThat(lines(statement.executeQuery("SELECT SUM(amount) FROM sales")))
                        .containsExactly("930");
                prepared.execute();
                assertThat(warnings(statement)).singleElement().asString().contains("Table sales", TOTAL);
                assertThat(warnings(prepared)).isEqualTo(warnings(statement));
                lines(statement.executeQuery("SELECT * FROM plain"));
                assertThat(warnings(statement)).isEmpty();
            }
            prepared.clearWarnings();
            assertThat(warnings(prepared)).isEmpty();
        }
    }

    @Test
    void anyClientCanAskForTheLastStatementsWarnings() throws Exception {
        report("sales", 30);
        try (Connection remote = served.connect();
                Connection other = served.connect()) {
            lines(remote, "SELECT SUM(amount) FROM sales");

            assertThat(lines(remote, "show warnings"))
                    .singleElement()
                    .asString()
                    .contains(TOTAL);
            assertThat(lines(other, "SHOW WARNINGS")).isEmpty();
        }
    }

    @Test
    void theRemarksNameAListedViewHoweverLargeTheFileOrTheFolder() throws Exception {
        report("sales", 30);
        report("large", 200_000);
        for (int i = 0; i < 101; i++) {
            served.csv("plain" + i, "n / 1");
        }
        try (Connection remote = served.connect()) {
            assertThat(remarks(remote, "sales"))
                    .startsWith("sales.csv. ")
                    .contains(TOTAL)
                    .endsWith("use suggest.tidy_sales.");
            assertThat(remarks(remote, "large")).contains(TOTAL, "suggest.tidy_large");
            assertThat(remarks(remote, "plain1")).isEqualTo("plain1.csv");
            assertThat(listed(remote))
                    .contains("suggest,tidy_sales", "suggest,tidy_large")
                    .doesNotContain("suggest,tidy_plain1");
            assertThat(lines(remote, "SELECT SUM(amount) FROM suggest.tidy_sales"))
                    .containsExactly("465");
            assertThat(lines(remote, "SELECT SUM(amount) FROM suggest.tidy_large"))
                    .containsExactly("20000100000");
        }
    }

    @Test
    void aFileTooLargeToScanForAListingSaysSo() throws Exception {
        try (RandomAccessFile sparse =
                        new RandomAccessFile(served.csv("huge", "n / 1").toFile(), "rw");
                Connection remote = served.connect()) {
            sparse.setLength(300 << 20);

            assertThat(remarks(remote, "huge")).contains("not yet checked");
        }
    }

    @Test
    void aDamagedFileIsNamedAndTheOtherRelationshipsAreFound() throws Exception {
        served.examples();
        String query = "SELECT from_table, to_table FROM SUGGEST_RELATIONSHIPS()";
        try (Connection connection = Route.REMOTE_PROTOBUF.connect(served);
                Statement statement = connection.createStatement()) {
            List<String> found = lines(connection, query);
            served.outside("data/cut.json", "[{\"a\": 1}, {\"a\"");
            served.outside("data/torn.parquet", "PAR1");
            served.outside("data/book.xlsx", "PK\3\4");

            assertThat(lines(statement.executeQuery(query))).isEqualTo(found).contains("orders,customers");
            assertThat(String.join(" ", warnings(statement)))
                    .contains("Left out the table cut", "torn.parquet", "book.xlsx");
            assertThat(lines(connection, "SELECT from_table, to_table FROM suggest.relationships"))
                    .isEqualTo(found);
        }
    }

    @Test
    void clientsSeePathsOnlyRelativeToTheServedFolders() throws Exception {
        report("2024/sales", 30);
        served.outside("data/cut.json", "[{\"a\"");
        served.outside("data/torn.parquet", "PAR1");
        served.outside("data/book.xlsx", "PK\3\4");
        Files.createSymbolicLink(served.data().resolve("gone.csv"), served.outside("secret.csv", "a / 1"));
        try (ZipOutputStream zip =
                new ZipOutputStream(Files.newOutputStream(served.data().resolve("pack.zip")))) {
            zip.putNextEntry(new ZipEntry("inner.json"));
            zip.write('[');
            zip.putNextEntry(new ZipEntry("sheet.xls"));
            zip.write("<html><table><tr><td>a<tr><td>1</table><table><tr><td>b<tr><td>2</table>".getBytes(UTF_8));
        }
        Path months = served.outside("months/jan.json", "{").getParent();
        List<String> data = List.of(
                Path.of("").toAbsolutePath().relativize(served.data()).toString(),
                "spend=" + months + "/*.json",
                "none=" + months + "/*.tsv",
                served.outside("single/one.json", "{").toString());
        List<String> seen = new ArrayList<>();
        try (SuggestServer server = SuggestServer.start(new Settings(data, Map.of()), 0);
                Connection remote = DriverManager.getConnection(server.jdbcUrl(Serialization.JSON))) {
            seen.addAll(lines(remote.getMetaData().getTables(null, null, null, null)));
            List<String> queries = new ArrayList<>(List.of(
                    "SHOW TABLES",
                    "SELECT * FROM suggest.relationships",
                    "SHOW WARNINGS",
                    "SELECT * FROM suggest.warnings",
                    "SELECT * FROM suggest.next_steps",
                    "SELECT * FROM suggest.fixes"));
            for (String table : lines(remote.createStatement().executeQuery("SHOW TABLES"), "table_name")) {
                queries.addAll(
                        List.of("DESCRIBE " + table, "EXPLAIN SELECT * FROM " + table, "SELECT * FROM " + table));
            }
            for (String query : queries) {
                try {
                    seen.addAll(lines(remote, query));
                } catch (SQLException e) {
                    seen.add(e.getMessage());
                }
            }
        }
        assertThat(seen)
                .noneMatch(line -> line.matches("(?s).*(served[0-9]|suggest-zip|data/|months|single|\\.\\./).*"));
        assertThat(String.join("\n", seen))
                .contains(",2024/sales.csv", "read cut.json", "read one.json", "pack.zip/inner.json", "spend,*.json");
    }
}
