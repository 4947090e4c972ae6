package calcitesuggest.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.ObjectArrays;
import com.google.common.collect.Streams;
import com.google.common.primitives.Doubles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** SQL written for another system gives there the rows that it gives here. */
class DialectTest {
    private static final String TABLES = """
            CREATE TABLE "Sales" (id INT, "shop code" VARCHAR(9), city VARCHAR(20), sold DATE, "Y_2023" INT, "Y_2024" DECIMAL(9, 2));
            INSERT INTO "Sales" VALUES
              (1, '011', 'O''Neil\\', DATE '2024-01-05', 2000000000, 1.25), (2, '011', '東京', DATE '2024-02-05', 2000000000, NULL),
              (3, '012', '東京', DATE '2024-02-09', 5, 2.50), (4, 'X9', NULL, DATE '2025-02-09', 7, 4.00);
            CREATE TABLE shops ("shop code" INT, region VARCHAR(9));
            INSERT INTO shops VALUES (11, 'North'), (12, 'South'), (13, 'South');
            CREATE TABLE trips (traveller VARCHAR(20), country VARCHAR(20), started DATE);
            INSERT INTO trips VALUES ('Dr. Ann Lee', 'Russia', DATE '2024-03-02'), ('Dr. Bo Marsh', 'Ivory Coast', DATE '2024-03-05'),
              ('Dr. Cy Diaz', 'Peru', DATE '2024-04-09'), ('Dr. Bo Marsh', 'Russia', DATE '2024-02-01');
            CREATE TABLE lands (country VARCHAR(20), area INT);
            INSERT INTO lands VALUES ('Russian Federation', 17), ('Côte d''Ivoire', 3), ('Peru', 12), ('Peru', 12);
            CREATE TABLE staff (traveller VARCHAR(20), grade INT);
            INSERT INTO staff VALUES ('Ann Lee', 7), ('Bo Marsh', 5), ('Cy Diaz', 9);
            CREATE TABLE allowances (country VARCHAR(20), valid_from DATE, rate INT);
            INSERT INTO allowances VALUES ('Russia', DATE '2024-01-10', 40), ('Russia', DATE '2024-03-02', 45),
              ('Peru', DATE '2024-01-10', 30), ('Peru', DATE '2024-05-10', 35);
            CREATE TABLE budgets (period VARCHAR(20), budget INT);
            INSERT INTO budgets VALUES ('Feb 2024', 100), ('Mar 2024', 200), ('May 2024', 300);
            CREATE TABLE dirty (city VARCHAR(20), price VARCHAR(20), sold VARCHAR(20), place VARCHAR(20));
            INSERT INTO dirty VALUES ('Oslo', '$1,200.50', '2024-01-31', 'Reno, NV'), ('oslo ', 'ERROR', '30/01/2024', 'Salem, MA'),
              ('Oslo', '7.25', '5 Mar 2024', 'Austin, TX'), ('Rome', '$3.00', 'UNKNOWN', 'Boise, ID')""";
    private static final String VIEW = "CREATE VIEW tall AS SELECT * FROM UNPIVOT_COLUMNS(db.SALES, 'Y_2023, Y_2024');";
    private static final List<String> CALLS = List.of(
            "SUGGEST_JOIN(db.sales, db.shops, top => 1)",
            "SUGGEST_JOIN(db.trips, db.lands, top => 1)",
            "SUGGEST_JOIN(db.trips, db.staff, top => 1)",
            "SUGGEST_JOIN(db.trips, db.allowances, top => 1)",
            "SUGGEST_JOIN(db.trips, db.budgets, top => 1)",
            "SUGGEST_GROUPBY(db.sales)",
            "SUGGEST_PIVOT(db.sales, 'city')",
            "SUGGEST_PIVOT((SELECT sold, y_2023 AS balance FROM db.sales), 'sold', dates_by => 'quarter')",
            "SUGGEST_UNPIVOT(db.sales, top => 1)",
            "SUGGEST_NEXT(tall)",
            "SUGGEST_CLEAN(db.dirty, top => 20)",
            "SUGGEST_CONCAT(db.sales, db.shops)",
            "SUGGEST_GROUPBY((SELECT S.CITY, y_2023 FROM db.sales s ORDER BY ID LIMIT 3))");

    @TempDir
    Path folder;

    @Test
    void runsOnDuckDb() throws Exception {
        check("duckdb", "jdbc:duckdb:" + folder.resolve("shop.duckdb"));
    }

    @Test
    @Tag("full")
    void runsOnPostgreSql() throws Exception {
        String url =
                Files.readString(Path.of("../../.ci/running/postgresql.url")).strip();
        String name = "dialect" + System.nanoTime();
        try (Connection server = DriverManager.getConnection(url)) {
            server.createStatement().execute("CREATE DATABASE " + name);
        }
        check("postgresql", url.replace("/postgres?", "/" + name + "?"));
    }

    private static void check(String dialect, String url) throws Exception {
        try (Connection database = DriverManager.getConnection(url);
                Statement statement = database.createStatement()) {
            statement.execute(TABLES);
        }
        for (String call : CALLS) {
            List<String> ours = sqlTexts(run("--jdbc", "db=" + url, "-e", VIEW + "SELECT * FROM " + call));
            List<String> theirs =
                    sqlTexts(run("--jdbc", "db=" + url, "--dialect", dialect, "-e", VIEW + "SELECT * FROM " + call));
            assertThat(ours).isNotEmpty().hasSameSizeAs(theirs);
            for (int i = 0; i < ours.size(); i++) {
                List<String> expected = Streams.stream(run("--jdbc", "db=" + url, "-e", VIEW + ours.get(i)))
                        .map(row -> line(Streams.stream(row).map(JsonNode::asText)))
                        .toList();
                assertThat(rows(url, theirs.get(i))).as(theirs.get(i)).containsExactlyInAnyOrderElementsOf(expected);
            }
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '#',
            value = {
                "mysql | CASE WHEN `a b` = 'it\\'s \\\\東'",
                "spark | FILTER (WHERE `a b` = 'it\\'s \\\\東'",
                "trino | FILTER (WHERE \"a b\" = 'it''s \\東'"
            })
    void quotesNamesAndTextAsTheSystemDoes(String dialect, String expected) throws Exception {
        Files.writeString(folder.resolve("t.csv"), "a b,n\nit's \\東,1\nit's \\東,2\nx,3\n");

        assertThat(sqlTexts(run(
                                "--data",
                                folder,
                                "--dialect",
                                dialect,
                                "-e",
                                "SELECT * FROM SUGGEST_PIVOT(t, '\"a b\"')"))
                        .get(0))
                .contains(expected);
    }

    @Test
    void quotesEveryWordThatDuckDbReserves() throws Exception {
        List<String> reserved = rows(
                "jdbc:duckdb:",
                "SELECT keyword_name FROM duckdb_keywords() WHERE keyword_category IN ('reserved', 'type_function')");
        Files.writeString(
                folder.resolve("t.csv"),
                String.join(",", reserved) + ",plain\n" + "1,".repeat(reserved.size()) + "\n"
                        + "2,".repeat(reserved.size()) + "3\n");

        String filled = sqlTexts(run(
                        "--data",
                        folder,
                        "--dialect",
                        "duckdb",
                        "-e",
                        "SELECT * FROM SUGGEST_NEXT(t) WHERE operator = 'FILLNA'"))
                .get(0);

        assertThat(filled)
                .contains(Lists.transform(reserved, word -> '"' + word + '"'))
                .contains("AS plain");
    }

    /** DuckDB takes PostgreSQL's form and SQLite's too, so it can show that they give the same rows. */
    @ParameterizedTest
    @CsvSource({"postgresql, allowances, LEAD(", "duckdb, allowances, ASOF LEFT JOIN", "sqlite, lands, UNION ALL"})
    void writesAsOfJoinsAndMappingsAsEachSystemCan(String dialect, String table, String expected) throws Exception {
        String url = "jdbc:duckdb:" + folder.resolve("shop.duckdb");
        try (Connection database = DriverManager.getConnection(url);
                Statement statement = database.createStatement()) {
            statement.execute(TABLES);
        }

        String join = sqlTexts(run(
                        "--jdbc",
                        "db=" + url,
                        "--dialect",
                        dialect,
                        "-e",
                        "SELECT * FROM SUGGEST_JOIN(db.trips, db." + table + ")"))
                .get(0);

        assertThat(join).contains(expected);
        assertThat(rows(
                        url,
                        "SELECT COUNT(*), SUM(" + (table.equals("lands") ? "area" : "rate") + ") FROM (" + join + ")"))
                .containsExactly(table.equals("lands") ? "4.0|49.0" : "4.0|115.0");
    }

    @Test
    void cutsDatesAsEachSystemDoes() throws Exception {
        Map<String, String> months = Map.of(
                "postgresql",
                "CAST(DATE_TRUNC('month', order_date) AS DATE)",
                "mysql",
                "TIMESTAMPADD(MONTH, MONTH(`order_date`) - 1, MAKEDATE(YEAR(`order_date`), 1))",
                "mssql",
                "DATETRUNC(MONTH, [order_date])",
                "oracle",
                "TRUNC(\"order_date\", 'MM')");
        for (Map.Entry<String, String> month : months.entrySet()) {
            assertThat(sqlTexts(run(
                                    "--data",
                                    Run.EXAMPLES.resolve("data"),
                                    "--dialect",
                                    month.getKey(),
                                    "-e",
                                    "SELECT * FROM SUGGEST_GROUPBY(orders) WHERE column_name = 'order_date'"))
                            .get(0))
                    .contains(month.getValue());
        }
    }

    @Test
    void ranksBalancesWithoutNullsLastWhereTheSystemLacksIt() throws Exception {
        Files.writeString(folder.resolve("t.csv"), "day,balance\n2024-01-30,5\n2024-01-31,7\n");

        assertThat(sqlTexts(run("--data", folder, "--dialect", "mysql", "-e", "SELECT * FROM SUGGEST_GROUPBY(t)"))
                        .get(0))
                .contains("ORDER BY `day` DESC)");
    }

    @Test
    void saysWhichStepCannotBeWritten() throws Exception {
        String query = "SELECT * FROM SUGGEST_GROUPBY(PROFILE(orders), top => 1)";

        assertThat(Run.of("--data", Run.EXAMPLES.resolve("data"), "--dialect", "trino", "--format", "sql", "-e", query)
                        .out())
                .isEqualTo(
                        "-- PROFILE cannot be written for trino. Save that step with --out, and load the file there.\n");
        assertThat(Run.of("--dialect", "postgres", "-e", "VALUES 1").err()).contains("Did you mean postgresql");
    }

    private static JsonNode run(Object... arguments) throws IOException {
        Run run = Run.of(ObjectArrays.concat("--format=json", arguments));
        assertThat(run.status()).as(run.err()).isZero();
        return new ObjectMapper().readTree(Iterables.getLast(run.out().lines().toList()));
    }

    private static List<String> sqlTexts(JsonNode rows) {
        return rows.findValues("sql_text").stream()
                .filter(JsonNode::isTextual)
                .map(JsonNode::asText)
                .toList();
    }

    private static List<String> rows(String url, String query) throws SQLException {
        List<String> lines = new ArrayList<>();
        try (Connection database = DriverManager.getConnection(url);
                ResultSet result = database.createStatement().executeQuery(query)) {
            while (result.next()) {
                List<String> values = new ArrayList<>();
                for (int i = 1; i <= result.getMetaData().getColumnCount(); i++) {
                    values.add(String.valueOf(result.getString(i)));
                }
                lines.add(line(values.stream()));
            }
        }
        return lines;
    }

    /** Numbers in one spelling, since systems give different scales. */
    private static String line(Stream<String> values) {
        return values.map(value -> String.valueOf(Objects.requireNonNullElse(Doubles.tryParse(value), value)))
                .collect(Collectors.joining("|"));
    }

    @Test
    void writesNoConversionForASystemThatWouldMakeZeroOfABadCell() throws Exception {
        Files.writeString(folder.resolve("t.csv"), "id,amount\n1,2.5\n2,ERROR\n3,4\n");

        assertThat(sqlTexts(run("--data", folder, "--dialect", "mysql", "-e", "SELECT * FROM SUGGEST_CLEAN(t)"))
                        .get(0))
                .startsWith("--")
                .contains("bad cell");
    }
}
