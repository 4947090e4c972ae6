package calcitesuggest.driver.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.table.MemoryTable;
import calcitesuggest.typing.TypedRows;
import java.math.BigDecimal;
import java.util.List;

/** Any lines, as the cells of a column, get a type. Text stays as it is, and an exact number keeps its digits. */
public final class CellFuzzer {
    private CellFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        List<Object[]> cells = new String(input, UTF_8)
                .lines()
                .map(cell -> new Object[] {cell})
                .toList();
        for (char separator : new char[] {',', ';'}) {
            MemoryTable table = TypedRows.of("t", List.of("c"), cells, separator);
            for (int i = 0; i < cells.size(); i++) {
                check((String) cells.get(i)[0], table.rows().get(i)[0]);
            }
        }
    }

    private static void check(String cell, Object value) {
        if (value instanceof String) {
            assertThat(value).isEqualTo(cell);
        } else if (value instanceof Long || value instanceof BigDecimal) {
            assertThat(digits(value.toString())).as(cell).isEqualTo(digits(cell));
        } else if (value == null) {
            assertThat(cell).doesNotContainPattern("[1-9]");
        }
    }

    /** The significant ones. */
    private static String digits(String number) {
        return number.replaceFirst("(?<=[0-9.,])[eE][-+]?[0-9]+", "")
                .replaceAll("[^0-9]", "")
                .replaceAll("^0+|0+$", "");
    }
}
