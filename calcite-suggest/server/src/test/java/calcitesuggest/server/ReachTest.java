package calcitesuggest.server;

import static calcitesuggest.server.Served.lines;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import calcitesuggest.driver.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.apache.calcite.avatica.AvaticaSqlException;
import org.apache.calcite.avatica.proto.Common;
import org.apache.calcite.avatica.proto.Requests;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What a client that has been let in can reach. */
class ReachTest {
    private static volatile boolean tripped;

    @RegisterExtension
    final Served served = new Served();

    /** No test may get this class loaded. */
    static final class Tripwire {
        static final String NAME = "calcitesuggest.server.ReachTest$Tripwire";

        static {
            tripped = true;
        }

        private Tripwire() {}
    }

    @Test
    void aClientsPropertiesAreIgnored() throws Exception {
        Path secret = served.outside("private/secret.csv", "word / hidden");
        Properties properties = new Properties();
        properties.setProperty("data", secret.getParent().toString());
        properties.setProperty(
                "init",
                served.outside("mine.sql", "CREATE VIEW mine AS SELECT 1").toString());
        properties.setProperty("fun", "all");
        properties.setProperty("parserFactory", Tripwire.NAME + "#FACTORY");
        properties.setProperty("schemaFactory", Tripwire.NAME);
        properties.setProperty(
                "model",
                "inline:{version: '1.0', schemas: [{name: 'x', type: 'custom', factory: '" + Tripwire.NAME + "'}]}");

        try (Connection remote = DriverManager.getConnection(served.server().jdbcUrl(Serialization.JSON), properties)) {
            assertThat(lines(remote, "SHOW TABLES")).isEmpty();
            assertThatThrownBy(() -> lines(remote, "SELECT EXTRACTVALUE('<a>b</a>', '/a')"))
                    .hasMessageContaining("No match found");
        }
        assertThat(tripped).isFalse();
    }

    @Test
    void aClassNamedInARequestIsNotLoaded() throws Exception {
        int statement = served.openStatement("c");
        Map<String, Object> signature = Map.of("cursorFactory", Map.of("style", "RECORD", "clazz", Tripwire.NAME));
        byte[] json = Served.JSON.writeValueAsBytes(Map.of(
                "request",
                "execute",
                "statementHandle",
                Map.of("connectionId", "c", "id", statement, "signature", signature)));
        Requests.ExecuteRequest.Builder execute = Requests.ExecuteRequest.newBuilder();
        execute.getStatementHandleBuilder()
                .setConnectionId("c")
                .setId(statement)
                .getSignatureBuilder()
                .getCursorFactoryBuilder()
                .setClassName(Tripwire.NAME);
        byte[] protobuf = Common.WireMessage.newBuilder()
                .setName(Requests.ExecuteRequest.class.getName())
                .setWrappedMessage(execute.build().toByteString())
                .build()
                .toByteArray();

        assertThat(served.post(json)).contains("The statement was not prepared.");
        assertThat(served.post(protobuf)).contains("The statement was not prepared.");
        assertThat(tripped).isFalse();
    }

    @Test
    void sqlNamesNoPathNoUrlAndNoClass() throws Exception {
        Path secret = served.outside("secret.csv", "word / hidden");
        served.csv("t", "n / 1");
        String url = secret.toUri().toString();
        Map<String, List<String>> refusals = Map.of(
                "There is no table",
                List.of(
                        "SELECT * FROM \"../secret\"",
                        "SELECT * FROM \"..\".secret",
                        "SELECT * FROM \"main...\".secret",
                        "SELECT * FROM suggest.\"tidy_../secret\"",
                        "SELECT * FROM \"" + secret + "\"",
                        "SELECT * FROM READ('" + secret + "')",
                        "SELECT * FROM READ('" + url + "')",
                        "SELECT * FROM FLATTEN('../secret.csv', '$')",
                        "DESCRIBE \"../secret.csv\""),
                "There is no function",
                List.of("SELECT * FROM read_csv('" + secret + "')"),
                "No match found",
                List.of(
                        "SELECT read_text('" + secret + "') FROM t",
                        "SELECT getenv('HOME') FROM t",
                        "SELECT XMLTRANSFORM('<a/>', '" + url + "')",
                        "SELECT EXISTSNODE('<a/>', '/a')",
                        "SELECT ST_GeomFromGML('<a/>')",
                        "SELECT \"java.lang.System\".getProperty('user.home')"),
                "Cannot read the SQL",
                List.of(
                        "CREATE FUNCTION f AS '" + Tripwire.NAME + "'",
                        "CREATE FOREIGN SCHEMA s LIBRARY '" + Tripwire.NAME + "'",
                        "COPY t TO '" + secret + "'"),
                "read-only",
                List.of("DELETE FROM t", "ALTER SYSTEM SET \"calcite.debug\" = TRUE"));

        try (Connection remote = served.connect()) {
            refusals.forEach((message, statements) -> statements.forEach(
                    sql -> assertThatThrownBy(() -> lines(remote, sql), sql).hasMessageContaining(message)));
            assertThat(lines(remote, "SELECT SYSTEM_USER")).containsExactly("sa");
        }
        assertThat(tripped).isFalse();
    }

    @Test
    void linksAreFollowedOnlyWithinTheData() throws Exception {
        Path secret = served.outside("private/secret.csv", "n / 42");
        Path table = served.csv("t", "n / 1");
        Files.createSymbolicLink(served.data().resolve("file.csv"), secret);
        Files.createSymbolicLink(served.data().resolve("folder"), secret.getParent());
        Files.createSymbolicLink(served.data().resolve("latest.csv"), table);

        try (Connection remote = served.connect();
                Connection embedded = served.embedded();
                PreparedStatement early = remote.prepareStatement("SELECT * FROM t")) {
            assertThat(lines(embedded, "SELECT * FROM folder.secret")).containsExactly("42");
            assertThat(lines(remote.getMetaData().getTables(null, null, null, new String[] {"TABLE"}), "TABLE_NAME"))
                    .containsExactly("latest", "t");
            assertThatThrownBy(() -> lines(remote, "SELECT * FROM folder.secret"))
                    .hasMessageContaining("There is no table");
            assertThatThrownBy(() -> lines(remote, "SELECT * FROM PROFILE('file')"))
                    .hasMessageContaining("There is no table");

            Files.delete(table);
            Files.createSymbolicLink(table, secret);
            assertThatThrownBy(early::executeQuery).hasMessageContaining("outside the data folders");
        }
    }

    @Test
    void aPatternThatMatchesALinkOutFailsRatherThanLeaveItOut() throws Exception {
        served.csv("a", "n / 1");
        Settings settings = new Settings(List.of("months=" + served.data() + "/*.csv"), Map.of());
        try (SuggestServer server = SuggestServer.start(settings, 0);
                Connection remote = DriverManager.getConnection(server.jdbcUrl(Serialization.JSON))) {
            assertThat(lines(remote, "SELECT n FROM months")).containsExactly("1");
            Files.createSymbolicLink(served.data().resolve("b.csv"), served.outside("secret.csv", "n / 42"));
            assertThatThrownBy(() -> lines(remote, "SELECT n FROM months"))
                    .hasMessageContaining("outside the data folders");
        }
    }

    @Test
    void aClientsViewsAreItsOwnAndPublishedOnesAreEveryonesToRead() throws Exception {
        Path table = served.csv("t", "n / 1 / 2");
        served.outside("views.sql", "CREATE VIEW total AS SELECT SUM(n) AS n FROM t");
        try (Connection ann = served.connect();
                Connection bo = served.connect()) {
            lines(ann, "CREATE VIEW mine AS SELECT n + 1 FROM total");
            assertThatThrownBy(() -> lines(bo, "SELECT * FROM mine")).hasMessageContaining("There is no table 'mine'");
            lines(bo, "CREATE VIEW mine AS SELECT n + 2 FROM total");
            assertThatThrownBy(() -> lines(bo, "DROP VIEW total")).hasMessageContaining("read-only");

            assertThat(lines(ann, "SELECT * FROM mine")).containsExactly("4");
            assertThat(lines(bo, "SELECT * FROM mine")).containsExactly("5");
        }
        Files.delete(table);
        try (Connection late = served.connect()) {
            assertThatThrownBy(() -> lines(late, "SELECT * FROM total")).hasMessageContaining("There is no table 't'");
        }
    }

    @Test
    void anotherConnectionsStatementIsOutOfReach() throws Exception {
        served.numbers(10);
        int statement = served.openStatement("ann");
        served.openStatement("bo");
        served.ask(
                "prepareAndExecute",
                "ann",
                Map.of("statementId", statement, "sql", "SELECT n FROM numbers", "maxRowsInFirstFrame", 9));
        Map<String, Integer> fetch = Map.of("statementId", statement, "offset", 9);

        served.ask("closeStatement", "bo", Map.of("statementId", statement));

        assertThat(served.ask("fetch", "bo", fetch).has("frame")).isFalse();
        assertThat(served.ask("fetch", "ann", fetch).at("/frame/rows")).hasToString("[[10]]");
    }

    @ParameterizedTest
    @EnumSource
    void anErrorIsOneSentenceWithNoStackTrace(Serialization serialization) throws Exception {
        served.csv("orders", "n / 1");
        try (Connection remote = served.connect(serialization)) {
            assertThatThrownBy(() -> lines(remote, "SELECT * FROM order_"))
                    .hasMessageContaining("There is no table 'order_'. Did you mean orders?")
                    .isInstanceOfSatisfying(AvaticaSqlException.class, error -> {
                        assertThat(error.getStackTraces()).isEmpty();
                        assertThat(error.getSQLState()).isEqualTo("42S02");
                    });
            for (String sql :
                    List.of("SELECT 1 / 0", "SELECT CAST('x' AS INT)", "SELECT " + "(".repeat(100_000) + "1", "")) {
                assertThatThrownBy(() -> lines(remote, sql))
                        .hasMessageNotContaining("java.")
                        .hasMessageNotContaining("Unexpected");
            }
        }
    }

    @Test
    void whatIsNoRequestGetsAPlainError() throws Exception {
        for (String body : List.of(
                "",
                "null",
                "{}",
                "{\"request\":\"nope\"}",
                "[".repeat(9999),
                "\n\u0005org\u0001",
                "{\"request\":\"execute\"}",
                "{\"request\":\"fetch\"}")) {
            assertThat(served.post(body.getBytes(UTF_8)))
                    .startsWith("HTTP/1.1 500")
                    .containsAnyOf("This is no Avatica request.", "The connection is closed")
                    .doesNotContain("Exception");
        }
    }
}
