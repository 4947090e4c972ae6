package calcitesuggest.train;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import calcitesuggest.model.BoostedTrees;
import calcitesuggest.model.Feature;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ml.dmlc.xgboost4j.java.XGBoost;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("full")
class BoostingTest {
    private static final List<Feature<double[]>> FEATURES = IntStream.range(0, 4)
            .mapToObj(i -> Feature.<double[]>number("group" + i, "f" + i, item -> item[i]))
            .toList();

    @Test
    void treesLearnOnlyWhatAPriorLeavesOpen() {
        Examples<double[]> examples = new Examples<>(FEATURES);
        for (int i = 0; i < 200; i++) {
            double[] item = {i % 2, i / 2 % 2, 0, Double.NaN};
            examples.add(item, 3 * item[0] + item[1], 1);
        }
        BoostedTrees<double[]> model =
                new BoostedTrees<>(Boosting.regressor(80, 2).correct(Map.of("f0", 3.0, "f3", 9.0), examples), FEATURES);
        assertThat(model.margin(new double[] {10, 1, 0, Double.NaN}) - model.margin(new double[] {0, 0, 0, Double.NaN}))
                .isCloseTo(31, within(0.01));
    }

    static List<Boosting> objectives() {
        return List.of(Boosting.classifier(30, 4).with("subsample", 0.8), Boosting.regressor(30, 4));
    }

    @ParameterizedTest
    @MethodSource("objectives")
    void ourTreeWalkEqualsXgboostAndTrainingRepeats(Boosting boosting) throws Exception {
        Random random = new Random(1);
        List<double[]> items = Stream.generate(() ->
                        random.doubles(4).map(x -> x < 0.1 ? Double.NaN : x).toArray())
                .limit(500)
                .toList();
        Examples<double[]> examples = new Examples<>(FEATURES);
        items.forEach(item -> examples.add(item, item[0] + random.nextGaussian() / 9 > item[2] * 1.4 ? 1 : 0, 1));

        JsonNode model = boosting.train(examples);
        BoostedTrees<double[]> ours = new BoostedTrees<>(model, Lists.reverse(FEATURES));
        float[][] theirs = XGBoost.loadModel(model.toString().getBytes(UTF_8)).predict(Boosting.matrix(examples), true);

        for (int i = 0; i < items.size(); i++) {
            assertThat(ours.margin(items.get(i))).isCloseTo(theirs[i][0], within(1e-5));
        }
        assertThat(ours.importance().get("group0") + ours.importance().get("group2"))
                .isGreaterThan(0.8);
        assertThat(boosting.train(examples)).isEqualTo(model);
    }
}
