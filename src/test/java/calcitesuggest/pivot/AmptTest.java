package calcitesuggest.pivot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AmptTest {
    @Test
    void cutsYearFromTheRestInThePapersExample5() {
        double[][] sectorTickerCompanyYear = {
            {0, 0.6, 0.6, -0.1}, {0.6, 0, 0.9, -0.1}, {0.6, 0.9, 0, 0.1}, {-0.1, -0.1, 0.1, 0}
        };
        Ampt.Split best = new Ampt(sectorTickerCompanyYear).best(1).get(0);
        assertThat(best.side()).isEqualTo(0b1000);
        assertThat(best.objective()).isCloseTo((0.9 + 0.6 + 0.6) - (-0.1 - 0.1 + 0.1), within(1e-9));
    }

    @Test
    void leavesNoSideEmptyWhenAllDimensionsAttract() {
        assertThat(new Ampt(new double[][] {{0, 1, 1}, {1, 0, 0.5}, {1, 0.5, 0}}).best(10))
                .extracting(Ampt.Split::side)
                .containsExactly(0b010L, 0b100L, 0b110L);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 5, 9, 12})
    void findsTheBestSplitsAmongNegativeAffinities(int count) {
        Random random = new Random(count);
        Ampt ampt = new Ampt(matrix(count, (first, second) -> random.nextDouble() * 2 - 1));
        List<Long> expected = LongStream.range(1, 1L << (count - 1))
                .mapToObj(side -> side << 1)
                .sorted(Comparator.comparingDouble(side -> -ampt.objective(side)))
                .limit(5)
                .toList();
        assertThat(ampt.best(5)).extracting(Ampt.Split::side).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(ints = {Ampt.MAX_ENUMERATED, Ampt.MAX_ENUMERATED + 1, Ampt.MAX_DIMENSIONS})
    void recoversAPlantedSplitFromNoisyAffinities(int count) {
        Random random = new Random(count);
        long planted = (random.nextLong() >>> (Long.SIZE - count)) & ~1L;
        double[][] affinities = matrix(count, (first, second) -> {
            boolean together = ((planted >> first) & 1) == ((planted >> second) & 1);
            return (together ? 0.5 : -0.5) + random.nextGaussian() * 0.4;
        });
        assertThat(new Ampt(affinities).best(1).get(0).side()).isEqualTo(planted);
    }

    private static double[][] matrix(int count, ToDoubleBiFunction<Integer, Integer> affinity) {
        double[][] matrix = new double[count][count];
        for (int first = 0; first < count; first++) {
            for (int second = 0; second < first; second++) {
                matrix[first][second] = affinity.applyAsDouble(first, second);
                matrix[second][first] = matrix[first][second];
            }
        }
        return matrix;
    }
}
