package calcitesuggest.driver.reshape;

import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.driver.Playground;
import calcitesuggest.driver.RandomTables;
import calcitesuggest.table.DataType;
import calcitesuggest.table.MemoryTable;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ReshapePropertiesTest {
    @RegisterExtension
    final Playground sql = new Playground();

    static IntStream seeds() {
        return IntStream.range(0, 8);
    }

    /** Each value is unique, so that one that is lost or counted twice shows. */
    @ParameterizedTest
    @MethodSource("seeds")
    void everyChainKeepsEveryValue(int seed) {
        Random random = new Random(seed);
        List<String> lines = new ArrayList<>(List.of("place,tags,a_1,b_1,a_2,b_2"));
        List<String> numbers = new ArrayList<>();
        for (int row = 0; row < 4 + seed; row++) {
            boolean isSubtitle = random.nextInt(5) == 0;
            List<String> cells = new ArrayList<>();
            cells.add(isSubtitle || row == 0 || random.nextBoolean() ? "place" + row : "");
            cells.add(isSubtitle ? "" : "tag" + row + (random.nextBoolean() ? "|extra" + row : ""));
            for (int i = 0; i < 4; i++) {
                cells.add(
                        isSubtitle || random.nextInt(6) == 0
                                ? ""
                                : String.valueOf(1_000_000 + random.nextInt(9_000_000)));
            }
            numbers.addAll(
                    cells.subList(2, 6).stream().filter(cell -> !cell.isEmpty()).toList());
            lines.add(String.join(",", cells));
        }
        sql.csv("t", String.join(" / ", lines));
        List<String> values = words(lines.subList(1, lines.size()).stream());

        for (String start : List.of("", "fill_down(place); ", "lift_subtitles(place) as(part); ")) {
            String kept = start.startsWith("lift") ? "part, place, tags" : "place, tags";
            for (String end : List.of(
                    "transpose; transpose",
                    "unpivot keep(" + kept + ")",
                    "collapse_groups(\"a_{key}\", \"b_{key}\") keep(" + kept + ")",
                    "split_cells(tags) at(\"|\")")) {
                Multiset<String> result = HashMultiset.create(
                        words(sql.lines("SELECT * FROM RESHAPE(t, '" + start + end + "')").stream()));

                assertThat(result).as(start + end).containsAll(values);
                assertThat(numbers)
                        .as(start + end)
                        .allMatch(number -> end.startsWith("split") || result.count(number) == 1);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everySuggestionRunsWhateverTheNamesAndKeepsEveryText(int seed) {
        MemoryTable table = new RandomTables(seed)
                .table("t", 3 + seed, DataType.INTEGER, DataType.TEXT, DataType.DECIMAL, DataType.TEXT, DataType.DATE);
        sql.csv(table);
        sql.h2(table);
        List<String> texts = words(Stream.of(1, 3)
                .flatMap(column -> table.values(column).stream())
                .filter(Objects::nonNull)
                .map(Object::toString));

        assertThat(sql.lines("SELECT sql_text FROM SUGGEST_TIDY(t, totals => TRUE)"))
                .isNotEmpty()
                .allSatisfy(
                        query -> assertThat(words(sql.lines(query).stream())).containsAll(texts));
        assertThat(sql.lines("SELECT steps, score FROM SUGGEST_TIDY(db.t)"))
                .isEqualTo(sql.lines("SELECT steps, score FROM SUGGEST_TIDY(t)"));
    }

    private static List<String> words(Stream<String> lines) {
        return lines.flatMap(Pattern.compile("[,;|\n]")::splitAsStream)
                .filter(word -> !word.isEmpty())
                .toList();
    }
}
