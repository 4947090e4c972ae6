package calcitesuggest.driver.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import calcitesuggest.driver.Playground;
import calcitesuggest.driver.RandomTables;
import calcitesuggest.driver.files.base.FileQuery;
import calcitesuggest.driver.files.base.TableSnapshot;
import calcitesuggest.driver.folder.DuckDb;
import calcitesuggest.driver.output.ResultFile;
import calcitesuggest.driver.plan.EngineRows;
import calcitesuggest.model.Models;
import calcitesuggest.table.Column;
import calcitesuggest.table.DataType;
import calcitesuggest.typing.ReadOptions;
import calcitesuggest.typing.TypeRequest;
import calcitesuggest.udfs.table.Deadline;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.calcite.sql.SqlNode;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** DuckDB reads a long file itself where it can. It must then give what our own reader does. */
class InPlaceTest {
    private static final int ROWS = 20_500;

    @RegisterExtension
    final Playground sql = new Playground();

    private Supplier<Connection> connection = sql::connection;
    private final Random random = new Random(1);

    /** With the columns that DuckDB must leave to us. */
    private void assertSameByBothRoutes(String table, TableSnapshot file, String... ours) {
        List<String> names = file.sample().rows().columnNames();
        List<Integer> inPlace = IntStream.range(0, names.size())
                .filter(column -> file.inPlace().queries(List.of(column)).isPresent())
                .boxed()
                .toList();
        assertThat(names.stream().filter(name -> !inPlace.contains(names.indexOf(name))))
                .as(table)
                .containsExactly(ours);
        List<Integer> compared = inPlace.isEmpty() ? List.of(0, 1) : inPlace;
        List<List<Object>> expected;
        try (Stream<Object[]> rows = file.rows()) {
            expected = rows.map(
                            row -> compared.stream().map(column -> row[column]).toList())
                    .toList();
        }
        String select = compared.stream()
                .map(names::get)
                .map(Playground::quote)
                .collect(Collectors.joining(", ", "SELECT ", " FROM " + table));
        assertSame(
                table,
                Lists.transform(Playground.query(connection.get(), select), row -> new ArrayList<>(row.values())),
                expected);
        if (!inPlace.isEmpty()) {
            // A query would hide a refusal of DuckDB's, by loading the rows.
            try (DuckDb engine = new DuckDb()) {
                SqlNode query = FileQuery.stack(
                        file.inPlace().queries(inPlace).orElseThrow(), Lists.transform(inPlace, names::get));
                List<Object[]> direct = engine.list(
                        DuckDb.DIALECT.text(query), Lists.transform(inPlace, file.columns()::get), Deadline.NONE);
                assertSame(table, Lists.transform(direct, Arrays::asList), expected);
            }
        }
    }

    private static void assertSame(String table, List<List<Object>> rows, List<List<Object>> expected) {
        assertThat(rows.size()).as(table).isEqualTo(expected.size());
        IntStream.range(0, rows.size())
                .filter(row -> !rows.get(row).equals(expected.get(row)))
                .findFirst()
                .ifPresent(row ->
                        assertThat(rows.get(row)).as("row %d of %s", row, table).isEqualTo(expected.get(row)));
    }

    private void assertSameByBothRoutes(Path file, String... ours) {
        String name = FileFormats.tableName(file);
        assertSameByBothRoutes(Playground.quote(name), FileFormats.read(file, name), ours);
    }

    @Test
    void plainFiles() {
        sql.csv(new RandomTables(1).table("t [1]", ROWS, DataType.values()));
        sql.csv("t 1", "another / file");
        assertSameByBothRoutes(sql.folder().resolve("t [1].csv"));
        String start = "\ufeffa;b;c\r\n" + "1;x;2.5\r\n".repeat(ROWS);
        assertSameByBothRoutes(sql.file("ends.csv", start + "2;\"\";\r\n3;5\" a;\"4\"\r\n4;#\\;-0.25\r\n5; b ;1"));
        assertSameByBothRoutes(sql.file("marks.csv", start + "-;NA;NA\r\n;-;\"NA\"\r\n3;y;n/a\r\n4;y;1,000.5\r\n"));
        for (String odd :
                List.of("2; \"y\";1", "2;y", "2;y; ", ";;", "2;y;1;", "2;y;1\r4;y;1", "2;y;1\n4;y;1", "2;'=y;1")) {
            assertSameByBothRoutes(sql.file("odd" + odd.hashCode() + ".csv", start + odd + "\r\n"), "a", "b", "c");
        }
    }

    private String number(String pattern, Locale locale) {
        BigDecimal value = BigDecimal.valueOf(random.nextLong() % (long) Math.pow(10, 1 + random.nextInt(12)), 2);
        return new DecimalFormat(pattern, DecimalFormatSymbols.getInstance(locale)).format(value);
    }

    private String moment(String pattern) {
        return LocalDateTime.of(1950, 1, 1, 0, 0)
                .plusSeconds(random.nextLong(3_000_000_000L))
                .format(DateTimeFormatter.ofPattern(pattern, Locale.ENGLISH));
    }

    private String text(Map<String, Supplier<String>> columns, int rows) {
        return Stream.generate(() -> columns.values().stream()
                        .map(cell -> random.nextInt(50) == 0 ? "" : cell.get())
                        .collect(Collectors.joining(";", "1;", "\n")))
                .limit(rows)
                .collect(Collectors.joining("", "id;" + String.join(";", columns.keySet()) + "\n", ""));
    }

    @Test
    void numbersAndDatesAsPeopleWriteThem() {
        Map<String, Supplier<String>> columns = new LinkedHashMap<>();
        columns.put("german", () -> number("#,##0.00", Locale.GERMANY));
        columns.put("german_whole", () -> number("#,##0", Locale.GERMANY));
        columns.put("french", () -> number("#,##0.## €", Locale.FRANCE));
        columns.put("swiss", () -> number("#,##0.00", Locale.forLanguageTag("de-CH")));
        columns.put("dollars", () -> random.nextInt(20) == 0 ? "n/a" : number("$#,###.00", Locale.US));
        columns.put("dotted", () -> moment("dd.MM.yyyy"));
        columns.put("american", () -> moment("M/d/yyyy H:mm"));
        columns.put("slashed", () -> random.nextInt(20) == 0 ? "-" : moment("yyyy/MM/dd HH:mm:ss"));
        columns.put("zulu", () -> moment("yyyy-MM-dd'T'HH:mm:ss'Z'"));
        columns.put("brackets", () -> number("0.00", Locale.US).replaceFirst("-(.*)", "($1)"));
        columns.put("minus_last", () -> number("0.00", Locale.US).replaceFirst("-(.*)", "$1-"));
        columns.put("percent", () -> number("0.0", Locale.US) + "%");
        columns.put("named", () -> moment("d MMM yyyy"));
        columns.put("short_year", () -> "13." + moment("MM.") + (10 + random.nextInt(10)));
        columns.put("mixed", () -> moment(random.nextBoolean() ? "dd.MM.yyyy" : "yyyy-MM-dd"));
        columns.put("afternoon", () -> moment("M/d/yyyy h:mm a"));
        assertSameByBothRoutes(
                sql.file("people.csv", text(columns, ROWS)),
                "brackets",
                "minus_last",
                "percent",
                "named",
                "short_year",
                "mixed",
                "afternoon");
    }

    @Test
    void gzipAndWindowsText() throws IOException {
        String text = text(Map.of("town", () -> random.nextBoolean() ? "Köln und München" : "Besançon"), ROWS);
        try (OutputStream out =
                new GZIPOutputStream(Files.newOutputStream(sql.folder().resolve("packed.csv.gz")))) {
            out.write(text.getBytes(UTF_8));
        }
        assertSameByBothRoutes(sql.folder().resolve("packed.csv.gz"));
        Charset windows = Charset.forName("windows-1252");
        assertSameByBothRoutes(Files.writeString(sql.folder().resolve("latin.csv"), text, windows));
        assertSameByBothRoutes(
                Files.writeString(sql.folder().resolve("euro.csv"), text + "2;5 €\n", windows), "id", "town");
    }

    @Test
    void readWithOptions() {
        Map<String, Supplier<String>> columns = new LinkedHashMap<>();
        columns.put("n", () -> random.nextBoolean() ? "-999" : String.valueOf(random.nextInt(2000) - 1000));
        columns.put(
                "word", () -> List.of("unknown", " unknown\t", "unknowns", "x").get(random.nextInt(4)));
        columns.put("code", () -> "00" + random.nextInt(100));
        columns.put("day", () -> "0" + (1 + random.nextInt(9)) + "/0" + (1 + random.nextInt(9)) + "/2024");
        Path file = sql.file("t.csv", text(columns, ROWS));
        ReadOptions options = new ReadOptions(
                null,
                null,
                null,
                null,
                Set.of("unknown", "-999"),
                Map.of("code", TypeRequest.parse("INTEGER"), "day", TypeRequest.parse("DATE MDY")));
        String call = "READ(t, nulls => 'unknown, -999', types => 'code INTEGER, day DATE MDY')";
        assertSameByBothRoutes(call, FileFormats.source(file).read("t", options, Models.shipped()));
        assertThat(sql.lines("SELECT COUNT(*) FROM t WHERE n = -999")).isNotEqualTo(List.of("0"));
        assertThat(sql.lines("SELECT min_value FROM PROFILE((SELECT MOD(ABS(n), 1) + 7 AS m FROM " + call + "))"))
                .containsExactly("7");
    }

    private String records(String between) {
        return IntStream.range(0, ROWS)
                .mapToObj(i -> String.format(
                        Locale.ROOT,
                        "{\"id\": %d, \"a.b\": %s, \"day\": \"%s\", \"note\": %s, \"ok\": %b, \"ratio\": %s,%s \"tags\": [1.50, \"\\u00e9\"], \"either\": %s, \"long\": 1234567890.12345678}",
                        i,
                        number("0.00", Locale.US),
                        moment("dd.MM.yyyy"),
                        List.of("null", "\"\"", "\"a\\n\\u00e9\"").get(i % 3),
                        i % 2 == 0,
                        random.nextDouble() / 1e5,
                        i % 5 == 1 ? " \"rare\": \"12\"," : "",
                        i % 2 == 0 ? "1.50" : "\"x\""))
                .collect(Collectors.joining(between));
    }

    @Test
    void json() {
        assertSameByBothRoutes(sql.file("lines.jsonl", records("\n")), "tags", "either", "long");
        assertSameByBothRoutes(sql.file("array.json", "[" + records(",\n") + "]"), "tags", "either", "long");
        String plain = "{\"id\": 1, \"note\": \"x\"}\n".repeat(ROWS);
        assertSameByBothRoutes(sql.file("nan.jsonl", plain + "{\"id\": 2, \"note\": NaN}"), "id", "note");
        assertSameByBothRoutes(sql.file("twice.jsonl", plain + "{\"id\": 2, \"id\": 3}"), "id", "note", "id_2");
        for (String odd : List.of(
                "/* x */ {\"id\": 2}", "null\n{\"id\":\n2}", "null\n{\"id\": 2}", "{\"id\": 2, \"note\": \"a\tb\"}")) {
            sql.file("odd.jsonl", plain + odd);
            assertThat(sql.lines("SELECT SUM(id), COUNT(*) FROM odd"))
                    .as(odd)
                    .containsExactly((ROWS + 2) + "," + (ROWS + 1));
        }
    }

    @Test
    void patterns() throws SQLException {
        sql.file("m/1.csv", "id,price,day\n" + "1,2.5,2024-01-31\n".repeat(9000));
        sql.file("m/2.csv", "id,price,day\n" + "2,3.5,2024-02-29\n".repeat(9000));
        sql.file(
                "m/3.csv",
                "PRICE;id;day;note\n" + "1,125;3;31.03.2024 10:30;x\n10,5;3;30.03.2024 10:30;y\n".repeat(ROWS));
        sql.file("m/4.csv", "id,price,day\n" + "4,7,2024-04-30\n".repeat(10));
        String glob = sql.folder() + "/m/*.csv";

        TableSnapshot all = new PatternSource(glob).read("everything", ReadOptions.NONE, Models.shipped());
        try (Connection pattern = DriverManager.getConnection("jdbc:suggest:data='everything=" + glob + "'")) {
            connection = () -> pattern;
            assertSameByBothRoutes("everything", all);
        }
        Multiset<Object> ids = HashMultiset.create(all.sample().rows().values(0));
        assertThat(ids).hasSize(20_000);
        assertThat(ids.count(3L) / 20_000.0).isCloseTo(2.0 * ROWS / all.rowCount(), Offset.offset(0.01));
        try (Stream<Object[]> rows = all.rows()) {
            assertThat(rows.map(Arrays::asList).collect(Collectors.toSet()))
                    .containsAll(
                            new HashSet<>(Lists.transform(all.sample().rows().rows(), Arrays::asList)));
        }
    }

    @Test
    void laterQueriesAddTheColumnsThatTheyNeed() {
        sql.file("t.csv", "a,b,c,d\n" + "1,2,3,5%\n".repeat(ROWS));
        assertThat(sql.lines("SELECT SUM(a) FROM t")).containsExactly("" + ROWS);
        assertThat(sql.lines("SELECT (SELECT MAX(a) FROM t), (SELECT MAX(b) FROM t), (SELECT MAX(c) FROM t)"))
                .containsExactly("1,2,3");
        assertThat(sql.lines("SELECT (SELECT MAX(a) FROM t), (SELECT MAX(d) FROM t)"))
                .containsExactly("1,0.05");
    }

    @Test
    void aResultOfTheEngineIsSavedWithoutPassingThroughJava() throws SQLException {
        Path file = sql.file("t.csv", "a,b\n" + "1,2\n".repeat(ROWS));
        assertThat(EngineRows.of(sql.connection().prepareStatement("SELECT a + b FROM t")))
                .isPresent();
        assertThatThrownBy(() -> new ResultFile(sql.connection(), file, false).save("SELECT a + b FROM t"))
                .hasMessageContaining("the query reads that file");
    }

    @Test
    void theEngineSpillsWhereOnlyItsUserCanRead() throws IOException {
        Path folder;
        try (DuckDb engine = new DuckDb()) {
            Object spilled = engine.list(
                            "SELECT current_setting('temp_directory')",
                            List.of(new Column("path", DataType.TEXT)),
                            Deadline.NONE)
                    .get(0)[0];
            folder = Path.of((String) spilled).getParent();
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder)))
                    .isEqualTo("rwx------");
        }
        assertThat(folder).doesNotExist();
    }
}
