package calcitesuggest.cli.ui;

import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.cli.PageProcess;
import calcitesuggest.cli.Run;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The workbench's server, called as its page calls it. */
class CallsTest {
    static final String ENDLESS =
            "SELECT SUM(a.x * b.x % 7) AS n FROM generate_series(1, 1000000) AS a (x), generate_series(1, 1000000) AS b (x)";

    /** A script of format 1, which each later release must open. */
    private static final String FORMAT_1 = """
            -- Steps from the calcite-suggest workbench, format 1.
            -- Run them with the --data and --jdbc options that the workbench had:
            --   ./suggest --data DIR -f steps.sql --out result.xlsx

            -- Only tea; no jam
            CREATE VIEW "the tea" AS
            SELECT * FROM sales WHERE item = 'tea;' -- as it is spelled
            ;

            -- Add up
            CREATE VIEW total AS
            SELECT SUM(amount) AS amount FROM "the tea";

            SELECT * FROM total;
            """;

    @TempDir
    Path data;

    private PageProcess page;

    @BeforeEach
    void start() throws IOException {
        Files.writeString(data.resolve("sales.csv"), "item,amount\ntea;,9007199254740993\njam,2\ntea;,4\n");
        page = PageProcess.inThread("ui", "--data", data);
    }

    @AfterEach
    void stop() {
        page.close();
    }

    static boolean isAnyQueryRunning() {
        return Thread.getAllStackTraces().values().stream()
                .flatMap(Arrays::stream)
                .anyMatch(frame -> frame.getClassName().endsWith("workbench.Results"));
    }

    private JsonNode call(String name, Object steps, Map<String, ?> request) throws Exception {
        Map<String, Object> body = new HashMap<>(Map.of("job", UUID.randomUUID().toString(), "steps", steps));
        body.putAll(request);
        return page.post(name, body);
    }

    private JsonNode open(String script) throws Exception {
        return call("open", List.of(), Map.of("sql", script));
    }

    private String query(Object steps, String sql) throws Exception {
        JsonNode answer = call("query", steps, Map.of("sql", sql));
        return answer.has("error")
                ? answer.path("error").asText()
                : answer.path("rows").toString();
    }

    @Test
    void aScriptOpensRunsAndIsSavedAsItWas() throws Exception {
        JsonNode steps = open(FORMAT_1);

        assertThat(steps.findValuesAsText("title")).containsExactly("Only tea; no jam", "Add up");
        assertThat(query(steps, "SELECT * FROM total")).isEqualTo("[[\"9007199254740997\"]]");
        assertThat(page.post("save", Map.of("steps", steps)).asText()).isEqualTo(FORMAT_1);
        assertThat(query(List.of(), "SELECT * FROM total")).contains("no table");
    }

    @Test
    void aTitleStaysAComment() throws Exception {
        Map<String, String> step = Map.of("name", "one", "title", "a\nSELECT 2;\rSELECT 3;", "sql", "SELECT 1 AS n");
        Path script = Files.writeString(
                data.resolve("steps.sql"),
                page.post("save", Map.of("steps", List.of(step))).asText());

        assertThat(Run.of("--data", data, "--format", "csv", "-f", script).out().lines())
                .containsExactly("n", "1");
    }

    @Test
    void aPlainQueryOpensAsOneStep() throws Exception {
        assertThat(query(open("WITH a AS (SELECT * FROM sales) SELECT COUNT(*) FROM a;"), "SELECT * FROM query_1"))
                .isEqualTo("[[\"3\"]]");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "format 1 | format 2 | newer release",
                "SELECT * FROM total | DROP VIEW total | Only views and queries",
                "VIEW total | VIEW \"the tea\" | a name of its own"
            })
    void refusesAScriptThatItWouldChange(String sound, String changed, String message) throws Exception {
        assertThat(open(FORMAT_1.replace(sound, changed)).path("error").asText())
                .contains(message);
    }

    @Test
    void aStepThatItsFileBreaksNamesTheCauseAndSparesOtherTables() throws Exception {
        JsonNode steps = open(FORMAT_1);
        query(steps, "SELECT * FROM total");
        Files.writeString(data.resolve("sales.csv"), "thing,amount\ntea,1\n");

        assertThat(query(steps, "SELECT * FROM total")).contains("item");
        assertThat(query(List.of(), "SELECT * FROM sales")).contains("tea");
        assertThat(query(steps, "SELECT * FROM total")).contains("the tea", "item");
        assertThat(query(steps, "SELECT * FROM sales")).contains("tea");
        assertThat(query(steps, "CREATE VIEW kept AS SELECT 1")).contains("Only a query");
    }

    @Test
    void histogramsCountEveryValueOnce() throws Exception {
        String table =
                "SELECT x * x AS square, CASE WHEN x > 10 THEN 'many' ELSE 'few' END AS size FROM generate_series(1, 40) AS t (x)";
        JsonNode columns = call("histograms", List.of(), Map.of("name", table)).path("columns");

        assertThat(columns.get(0).findValues("count").stream()
                        .mapToInt(JsonNode::asInt)
                        .sum())
                .isEqualTo(40);
        assertThat(columns.get(0).get(0).toString()).isEqualTo("{\"label\":\"1 to 100\",\"count\":10}");
        assertThat(columns.get(1))
                .isEqualTo(new ObjectMapper()
                        .valueToTree(
                                List.of(Map.of("label", "many", "count", 30), Map.of("label", "few", "count", 10))));
    }

    @ParameterizedTest
    @CsvSource({"query, ''", "download, CSV", "download, XLSX"})
    void aCancelEndsTheWork(String name, String format) throws Exception {
        Map<String, String> request = new HashMap<>(Map.of("job", "long", "sql", ENDLESS));
        if (!format.isEmpty()) {
            request.put("format", format);
        }
        FutureTask<JsonNode> work = new FutureTask<>(() -> call(name, List.of(), request));
        new Thread(work).start();
        Workbench.eventually(
                () -> assertThat(Thread.getAllStackTraces().values().stream().flatMap(Arrays::stream))
                        .anyMatch(frame -> frame.getMethodName().contains("duckdb_jdbc_execute")));
        page.post("cancel", Map.of("job", "long"));

        assertThat(work.get(1, TimeUnit.MINUTES).path("code").asText()).isEqualTo("CANCELLED");
    }

    @Test
    void theCommandNeedsData() {
        assertThat(Run.of("ui").err()).contains("Give --data or --jdbc");
        assertThat(Run.of("ui", "--data", data.resolve("typo")).err()).contains("typo");
    }
}
