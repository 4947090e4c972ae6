package calcitesuggest.driver.pivot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import calcitesuggest.driver.Playground;
import calcitesuggest.driver.RandomTables;
import calcitesuggest.table.DataType;
import calcitesuggest.table.MemoryTable;
import calcitesuggest.table.Values;
import calcitesuggest.udfs.sql.ColumnList;
import com.google.common.base.Splitter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** On random tables, every group-by and pivot runs, keeps its totals and has the rows that it predicted. */
class GroupingPropertiesTest {
    private static final int AMOUNT = 4;

    @RegisterExtension
    final Playground sql = new Playground();

    private MemoryTable table;
    private String source;

    static IntStream seeds() {
        return IntStream.range(0, 9);
    }

    /** By turns a file, a database's table, and a query that Calcite runs itself. */
    private void create(int seed) {
        Random random = new Random(seed);
        List<DataType> types = new ArrayList<>(List.of(DataType.values()));
        Collections.shuffle(types, random);
        table = new RandomTables(seed)
                .table(
                        "t",
                        3 + random.nextInt(60),
                        types.get(0),
                        types.get(1),
                        types.get(2),
                        DataType.TEXT,
                        DataType.DECIMAL);
        if (seed % 3 == 1) {
            sql.h2(table);
        } else {
            sql.csv(table);
        }
        source = List.of("t", "db.t", "(SELECT * FROM t WHERE RAND() < 2)").get(seed % 3);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void groupBysHold(int seed) {
        create(seed);
        List<Map<String, Object>> suggestions = sql.query("SELECT * FROM SUGGEST_GROUPBY(" + source + ")");
        assertThat(suggestions.stream().map(row -> row.get("column_name")))
                .containsExactlyInAnyOrderElementsOf(table.columnNames());
        for (Map<String, Object> suggestion : suggestions) {
            List<Map<String, Object>> result = run(suggestion);
            assertThat(total(result.stream().map(row -> row.get("row_count")))).isEqualTo(table.rowCount());
            for (String column : table.columnNames()) {
                if (result.get(0).containsKey("sum_" + column)) {
                    assertThat(total(result.stream().map(row -> row.get("sum_" + column))))
                            .isCloseTo(total(values(column)), within(1e-9));
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void pivotsHold(int seed) {
        create(seed);
        String dims = literal(ColumnList.format(table, List.of(0, 1, 3)));
        for (String arguments : List.of(
                ", top => 2",
                ", " + dims + ", " + literal(table.columnNames().get(AMOUNT)) + ", top => 6, width => 5",
                ", " + dims + ", " + literal(table.columnNames().get(2)) + ", top => 2, dates_by => 'month'")) {
            List<Map<String, Object>> pivots = sql.query("SELECT * FROM SUGGEST_PIVOT(" + source + arguments + ")");
            assertThat(pivots).isNotEmpty();
            pivots.forEach(this::checkPivot);
        }
    }

    private void checkPivot(Map<String, Object> pivot) {
        List<Map<String, Object>> result = run(pivot);
        // A period of the index takes more than one column, so count the cells from the right.
        int width = 1 + Integer.parseInt(((String) pivot.get("reason")).replaceAll("(?s).*top \\((\\d+) col.*", "$1"));
        Stream<Object> cells = result.stream()
                .flatMap(row -> row.values().stream().skip(row.size() - width))
                .filter(Objects::nonNull);
        String value = (String) pivot.get("value_column");
        String query = (String) pivot.get("sql_text");
        switch ((String) pivot.get("aggregate_function")) {
            case "SUM" -> assertThat(total(cells)).as(query).isCloseTo(total(values(value)), within(1e-9));
            case "COUNT" ->
                assertThat(total(cells))
                        .as(query)
                        .isEqualTo(
                                value == null ? table.rowCount() : values(value).count());
            case "LISTAGG" ->
                assertThat(cells.flatMap(cell -> Splitter.on("; ").splitToStream((String) cell))
                                .count())
                        .as(query)
                        .isEqualTo(values(value).count());
            default -> {
                DoubleSummaryStatistics range =
                        values(value).mapToDouble(Values::magnitude).summaryStatistics();
                assertThat(cells.map(Values::magnitude))
                        .isNotEmpty()
                        .allSatisfy(mean -> assertThat(mean).isBetween(range.getMin() - 1e-9, range.getMax() + 1e-9));
            }
        }
    }

    private List<Map<String, Object>> run(Map<String, Object> suggestion) {
        String query = (String) suggestion.get("sql_text");
        List<Map<String, Object>> result = sql.query("SELECT * FROM (" + query + ")");
        assertThat((long) result.size()).as(query).isEqualTo(suggestion.get("result_rows"));
        return result;
    }

    private Stream<Object> values(String column) {
        return table.values(table.columnNames().indexOf(column)).stream().filter(Objects::nonNull);
    }

    private static double total(Stream<Object> numbers) {
        return numbers.filter(Objects::nonNull)
                .map(number -> new BigDecimal(number.toString()))
                .reduce(BigDecimal.ZERO, BigDecimal::add)
                .doubleValue();
    }

    private static String literal(String text) {
        return "'" + text.replace("'", "''") + "'";
    }
}
