package calcitesuggest.driver.unpivot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import calcitesuggest.driver.Playground;
import calcitesuggest.driver.RandomTables;
import calcitesuggest.table.DataType;
import calcitesuggest.table.MemoryTable;
import calcitesuggest.table.Values;
import calcitesuggest.udfs.sql.ColumnList;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class UnpivotPropertiesTest {
    @RegisterExtension
    final Playground sql = new Playground();

    static IntStream seeds() {
        return IntStream.range(0, 20);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void eachSuggestionRunsAndKeepsEveryValueAndTotal(int seed) {
        Random random = new Random(seed);
        List<DataType> choices = Stream.of(DataType.values())
                .filter(type -> seed % 2 == 0 || type.isNumber())
                .toList();
        DataType[] types = random.ints(3 + random.nextInt(6), 0, choices.size())
                .mapToObj(choices::get)
                .toArray(DataType[]::new);
        MemoryTable table = new RandomTables(seed).table("t", 2 + random.nextInt(20), types);
        sql.csv(table);
        sql.h2(table);

        List<Map<String, Object>> suggestions = sql.query("SELECT * FROM SUGGEST_UNPIVOT(t, top => 3)");

        assertThat(suggestions).isNotEmpty().allSatisfy(suggestion -> check(suggestion, table));
        String answer = "SELECT value_columns, score, reason FROM SUGGEST_UNPIVOT(%s)";
        assertThat(sql.lines(answer.formatted("db.t"))).isEqualTo(sql.lines(answer.formatted("t")));
    }

    private void check(Map<String, Object> suggestion, MemoryTable table) {
        List<String> names = table.columnNames();
        List<String> kept = ColumnList.parse((String) suggestion.get("id_columns"));
        List<String> collapsed = ColumnList.parse((String) suggestion.get("value_columns"));
        assertThat(Stream.concat(kept.stream(), collapsed.stream())).containsExactlyInAnyOrderElementsOf(names);

        String query = "(" + suggestion.get("sql_text") + ")";
        List<Map<String, Object>> result = sql.query("SELECT * FROM " + query);
        assertThat((long) result.size())
                .isEqualTo(suggestion.get("result_rows"))
                .isEqualTo(table.rowCount() * collapsed.size());

        List<Object> cells = new ArrayList<>();
        for (Object[] row : table.rows()) {
            for (String name : collapsed) {
                Map<String, Object> longRow = result.get(cells.size());
                Object cell = row[names.indexOf(name)];
                kept.forEach(id -> assertThat(longRow.get(id)).isEqualTo(row[names.indexOf(id)]));
                assertThat(longRow.get(suggestion.get("key_name"))).isEqualTo(name);
                assertSame(longRow.get(suggestion.get("value_name")), cell);
                cells.add(cell);
            }
        }
        List<Object> present = cells.stream().filter(Objects::nonNull).toList();
        if (present.stream().allMatch(Number.class::isInstance)) {
            String value = Playground.quote((String) suggestion.get("value_name"));
            Number total = (Number) sql.first("SELECT SUM(" + value + ") AS total FROM " + query)
                    .get("total");
            BigDecimal expected = present.stream()
                    .map(cell -> new BigDecimal(cell.toString()))
                    .reduce(BigDecimal.ZERO, BigDecimal::add);
            assertThat(total.doubleValue()).isCloseTo(expected.doubleValue(), within(1e-9));
        }
    }

    private static void assertSame(Object actual, Object original) {
        if (original == null) {
            assertThat(actual).isNull();
        } else if (actual instanceof String) {
            assertThat(actual).isEqualTo(Values.text(original));
        } else {
            assertThat(Values.canonical(actual)).isEqualTo(Values.canonical(original));
        }
    }
}
