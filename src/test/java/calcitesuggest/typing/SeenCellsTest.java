package calcitesuggest.typing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SeenCellsTest {
    /** Each # is any digit. */
    private static final List<String> SHAPES = List.of(
            "#",
            "1#",
            "##",
            "-##",
            "#.#",
            "#.###",
            "#,###",
            "#,##",
            "# ###",
            "0#",
            "1e###",
            "$#.##",
            "#%",
            "#########.####",
            "-",
            "1#:##",
            "2024-0#-##",
            "F",
            "FALSE",
            "fast");

    @ParameterizedTest
    @ValueSource(strings = {"15", "1.5", "1,500", "2024-01-15", "13/01/2024", "12:30", "true", "-", "1e111", "$1"})
    void cellsAtTheEndOfALongColumnCountAsInAShortOne(String usual) {
        Random random = new Random(1);
        for (int round = 0; round < 40; round++) {
            String shape = random.nextBoolean()
                    ? usual.replaceAll("\\d(?=\\D|$)", "#")
                    : SHAPES.get(random.nextInt(SHAPES.size()));
            List<String> rest = Stream.generate(() -> filled(shape, random))
                    .limit(1 + random.nextInt(20))
                    .toList();
            Set<String> nulls = round % 4 == 0 ? Set.of(usual) : Set.of();

            assertThat(format(usual, SeenCells.FIRST_CELLS + 10, rest, nulls))
                    .as("%s, then %s", usual, rest)
                    .isEqualTo(format(usual, 1, rest, nulls));
        }
    }

    private static String filled(String shape, Random random) {
        StringBuilder cell = new StringBuilder();
        shape.chars().forEach(c -> cell.append((char) (c == '#' ? '0' + random.nextInt(10) : c)));
        return cell.toString();
    }

    private static ColumnFormat format(String usual, int times, List<String> rest, Set<String> nulls) {
        TableTyper typer = new TableTyper(nulls, Map.of());
        for (int i = 0; i < times; i++) {
            typer.column(0).add(usual);
        }
        rest.forEach(typer.column(0)::add);
        return typer.formats("t", List.of("c"), ',').get(0);
    }
}
