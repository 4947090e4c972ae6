package calcitesuggest.server;

import static calcitesuggest.server.Served.ENDLESS;
import static calcitesuggest.server.Served.await;
import static calcitesuggest.server.Served.lines;
import static calcitesuggest.server.Served.threadsIn;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.net.ServerSocket;
import java.net.Socket;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LimitsTest {
    private static final Duration LONG = Duration.ofMinutes(5);
    private static final String WORK = Job.class.getName();

    @RegisterExtension
    final Served served = new Served();

    private void start(Duration timeout, Duration idleTimeout, int rows, int connections) throws SQLException {
        served.start(Served.NO_LOGIN, new Limits(timeout, idleTimeout, rows, connections, 10_000));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ENDLESS,
                // With no table.
                "WITH t(n) AS (VALUES 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16), u AS (SELECT a.n FROM t a, t b, t c)"
                        + " SELECT COUNT(*) FROM u a, u b, u c WHERE a.n * b.n < c.n",
                "WITH RECURSIVE t(n) AS (VALUES 1 UNION ALL SELECT n FROM t) SELECT COUNT(*) FROM t",
                // While planning.
                "SELECT * FROM TIDY((" + ENDLESS + "))"
            })
    void aStatementStopsAtTheDeadlineAndItsConnectionGoesOn(String sql) throws Exception {
        served.numbers(5000);
        start(Duration.ofSeconds(3), LONG, 10, 10);
        try (Connection remote = served.connect()) {
            lines(remote, "CREATE VIEW mine AS SELECT 1");

            assertThatThrownBy(() -> lines(remote, sql))
                    .hasMessageContaining("longer than the server's limit of 3 seconds");

            await("the work ends", () -> threadsIn(WORK) == 0);
            assertThat(lines(remote, "SELECT * FROM mine")).containsExactly("1");
        }
    }

    static Stream<String> statementsThatCouldRunForYears() {
        String doubling = IntStream.range(1, 40)
                .mapToObj(i -> ", t" + i + " AS (SELECT a.n FROM t" + (i - 1) + " a, t" + (i - 1) + " b)")
                .collect(Collectors.joining());
        return Stream.of(
                "SELECT REPEAT('a', 200) SIMILAR TO '%a%a%a%a%a%a%a%a%a%a%a%a%b'",
                "SELECT REPEAT('a', 200 + n) LIKE '%a%a%a%a%a%a%a%a%a%a%a%a_%b' FROM numbers LIMIT 1",
                "SELECT REPEAT('a', 200 + n) ILIKE '%a%a%a%a%a%a%a%a%a%a%a%a_%b' || LEFT('c', n) FROM numbers LIMIT 1",
                "SELECT REGEXP_MATCHES(REPEAT('a', 200), '(?=a)(.*a){20}b')",
                "SELECT MAX(m) FROM (SELECT MEDIAN(a.n) OVER (ORDER BY b.n RANGE 9 PRECEDING) AS m FROM numbers a, numbers b, numbers c)",
                "SELECT COUNT(*) FROM (SELECT COLLECT(m) FROM (SELECT MAX(a.n * b.n + c.n) AS m FROM numbers a, numbers b, numbers c))",
                "SELECT COUNT(*) FROM TABLE(HOP((SELECT n, TIMESTAMP '2024-01-01 00:00:00' AS t FROM numbers), DESCRIPTOR(t), INTERVAL '1' SECOND, INTERVAL '9' DAY))",
                "WITH t0 AS (SELECT 1 AS n)" + doubling + " SELECT * FROM t39",
                "SELECT " + "NULLIF(".repeat(40) + "n" + ", 1)".repeat(40) + " FROM numbers",
                "SELECT " + "CASE ".repeat(40) + "n" + " WHEN 1 THEN 2 WHEN 2 THEN 3 END".repeat(40) + " FROM numbers",
                "SELECT " + "(".repeat(40) + "n = 1" + " IN (TRUE, FALSE))".repeat(40) + " FROM numbers",
                "SELECT " + "CAST(CAST(".repeat(40) + "n" + " AS TEXT) AS INT)".repeat(40) + " FROM numbers",
                "SELECT " + "1.5 / (".repeat(40) + "n" + ")".repeat(40) + " FROM numbers",
                "SELECT " + "TRIM(".repeat(60) + "'a'" + ")".repeat(60));
    }

    /** Each has an answer in time, or is stopped. No Java can end a thread by force. */
    @ParameterizedTest
    @MethodSource("statementsThatCouldRunForYears")
    void aTimeOutFreesTheThreadAndTheConnection(String sql) throws Exception {
        served.numbers(5000);
        start(Duration.ofSeconds(1), LONG, 10_000, 1);
        try (Connection remote = served.connect()) {
            Throwable stopped = catchThrowable(() -> lines(remote, sql));
            if (stopped != null) {
                assertThat(stopped).hasMessageFindingMatch("longer than the server's limit|two million parts");
            }

            await("the work ends", () -> threadsIn(WORK) == 0);
            assertThat(lines(remote, "SELECT 1")).containsExactly("1");
        }
    }

    @Test
    void aClientThatHangsUpStopsItsStatementAndGivesWay() throws Exception {
        served.numbers(5000);
        start(LONG, LONG, 10, 1);
        Socket leaving = served.startStatement("leaving", ENDLESS);
        await("it runs", () -> threadsIn("DuckDBNative") == 1);
        leaving.close();

        await("the work ends", () -> threadsIn(WORK) == 0);
        try (Connection next = served.connect()) {
            assertThat(lines(next, "SELECT COUNT(*) FROM numbers")).containsExactly("5000");
        }
    }

    @Test
    void aSilentClientIsFreedAndItsRowsDoNotEndEarly() throws Exception {
        served.numbers(5000);
        start(LONG, Duration.ofSeconds(1), 10_000, 10);
        try (Connection remote = served.connect()) {
            ResultSet rows = remote.createStatement().executeQuery("SELECT n FROM numbers");

            await("its thread ends", () -> threadsIn("") == 0);

            assertThatThrownBy(() -> lines(rows)).hasMessageContaining("idle too long");
            assertThat(lines(remote, "SELECT COUNT(*) FROM numbers")).containsExactly("5000");
        }
    }

    @Test
    void tooManyRowsAreAnErrorAndNotAShorterResult() throws Exception {
        served.numbers(2501);
        start(LONG, LONG, 2500, 10);
        try (Connection remote = served.connect()) {
            assertThat(lines(remote, "SELECT * FROM numbers WHERE n > 1")).hasSize(2500);
            assertThatThrownBy(() -> lines(remote, "SELECT * FROM numbers"))
                    .hasMessageContaining("limit of 2,500 rows");
        }
    }

    @ParameterizedTest
    @EnumSource
    void aLongRequestIsRefused(Serialization serialization) throws Exception {
        start(LONG, LONG, 10, 10);
        try (Connection remote = served.connect(serialization)) {
            assertThatThrownBy(() -> lines(remote, "SELECT 1" + " ".repeat(3_000_000)))
                    .hasMessageContaining("limit of 10,000 bytes");
            assertThat(lines(remote, "SELECT 1")).containsExactly("1");
        }
    }

    @Test
    void connectionsAreBounded() throws Exception {
        start(LONG, LONG, 10, 1);
        try (Connection first = served.connect()) {
            assertThatThrownBy(served::connect).hasMessageContaining("limit of 1 connection");
            assertThat(lines(first, "SELECT 1")).containsExactly("1");
        }
        try (Connection second = served.connect()) {
            assertThat(lines(second, "SELECT 2")).containsExactly("2");
        }
    }

    @Test
    void statementsAndViewsAreBounded() throws Exception {
        try (Connection remote = served.connect()) {
            String text = "'" + "x".repeat(600_000) + "'";
            lines(remote, "CREATE VIEW a AS SELECT " + text);
            assertThatThrownBy(() -> lines(remote, "CREATE VIEW b AS SELECT " + text))
                    .hasMessageContaining("Drop some");

            for (int i = 0; i < Client.MAX_STATEMENTS; i++) {
                remote.createStatement();
            }
            assertThatThrownBy(remote::createStatement).hasMessageContaining("1,000 open statements");
        }
    }

    /** A statement over so many numbers, whose first frame has gone out. */
    private int afterFirstFrame(int numbers, int frameRows) throws Exception {
        served.numbers(numbers);
        int statement = served.openStatement("c");
        served.ask(
                "prepareAndExecute",
                "c",
                Map.of("statementId", statement, "sql", "SELECT n FROM numbers", "maxRowsInFirstFrame", frameRows));
        return statement;
    }

    @Test
    void rowsAreGivenOnceAndInOrder() throws Exception {
        int statement = afterFirstFrame(10, 2);

        Map<String, Integer> next = Map.of("statementId", statement, "offset", 2, "fetchMaxRowCount", 2);
        assertThat(served.ask("fetch", "c", next).at("/frame/rows")).hasToString("[[3],[4]]");
        assertThat(served.ask("fetch", "c", next).get("errorMessage").asText()).contains("no longer there");
    }

    @Test
    void framesGrowOnlyWhereTheClientHasNotChosenTheirSize() throws Exception {
        int statement = afterFirstFrame(1000, 100);

        Map<String, Integer> chosen = Map.of("statementId", statement, "offset", 100, "fetchMaxRowCount", 150);
        assertThat(served.ask("fetch", "c", chosen).at("/frame/rows")).hasSize(150);
        Map<String, Integer> usual = Map.of("statementId", statement, "offset", 250, "fetchMaxRowCount", 100);
        assertThat(served.ask("fetch", "c", usual).at("/frame/rows")).hasSize(750);
    }

    @Test
    void stoppingFailsWhatRunsAndLeavesNothing() throws Exception {
        served.numbers(5000);
        try (Socket waiting = served.startStatement("waiting", ENDLESS)) {
            await("it runs", () -> threadsIn("DuckDBNative") == 1);

            served.server().close();

            assertThat(new String(waiting.getInputStream().readAllBytes(), UTF_8))
                    .contains("The server is stopping.");
            await(
                    "its threads end",
                    () -> Thread.getAllStackTraces().keySet().stream()
                            .noneMatch(thread -> thread.getName().matches("suggest-(client|http|sweeper).*")));
            new ServerSocket(waiting.getPort(), 1, waiting.getInetAddress()).close();
        }
    }
}
