package calcitesuggest.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NumberingTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 3, 20, 70, 500})
    void pairsAreNumberedInOrderOfFirstAppearance(int count) {
        Random random = new Random(count);
        int[] first = random.ints(1000, Numbering.NONE, count).toArray();
        int[] second = random.ints(1000, Numbering.NONE, count).toArray();
        Map<List<Integer>, Integer> numbers = new HashMap<>();
        int[] expected = IntStream.range(0, first.length)
                .map(row -> first[row] == Numbering.NONE || second[row] == Numbering.NONE
                        ? Numbering.NONE
                        : numbers.computeIfAbsent(List.of(first[row], second[row]), pair -> numbers.size()))
                .toArray();

        Numbering both = new Numbering(first, count).and(new Numbering(second, count));

        assertThat(both.ofRow()).isEqualTo(expected);
        assertThat(both.count()).isEqualTo(numbers.size());
    }
}
