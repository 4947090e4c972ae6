package calcitesuggest.model;

import calcitesuggest.Cancellation;
import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Maps;
import com.google.common.primitives.Floats;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Scores items with trees in XGBoost's JSON form. Walking them here spares users XGBoost's native library; a test holds
 * the two equal. Supports one output and numeric splits.
 *
 * <p>A field {@code prior} of our own may give some features a weight each. The trees then correct that linear model.
 */
public final class BoostedTrees<T> {
    public static final String PRIOR = "prior";

    private final List<Feature<T>> features = new ArrayList<>();
    private final List<Tree> trees = new ArrayList<>();
    private final float baseMargin;
    private final float[] prior;

    /** Binds the model's features, by name, to those that the code knows. */
    public BoostedTrees(JsonNode xgboost, List<Feature<T>> known) {
        JsonNode learner = xgboost.path("learner");
        Map<String, Feature<T>> byName = Maps.uniqueIndex(known, Feature::name);
        for (JsonNode name : learner.path("feature_names")) {
            Feature<T> feature = byName.get(name.asText());
            if (feature == null) {
                throw new SuggestException(Code.BAD_MODEL, "The model needs an unknown feature, " + name + ".");
            }
            features.add(feature);
        }
        learner.at("/gradient_booster/model/trees").forEach(tree -> trees.add(new Tree(tree)));
        if (trees.isEmpty() || features.isEmpty()) {
            throw new SuggestException(Code.BAD_MODEL, "The model holds no trees.");
        }
        Float base = Floats.tryParse(
                learner.at("/learner_model_param/base_score").asText().replaceAll("[\\[\\]]", ""));
        if (base == null || !trees.stream().allMatch(tree -> tree.isSound(features.size()))) {
            throw new SuggestException(Code.BAD_MODEL, "A model is damaged: its trees cannot be followed.");
        }
        boolean logistic = learner.at("/objective/name").asText().endsWith(":logistic");
        baseMargin = logistic ? (float) Calibration.logit(base) : base;
        prior = new float[features.size()];
        for (int i = 0; i < prior.length; i++) {
            prior[i] = xgboost.path(PRIOR).path(features.get(i).name()).floatValue();
        }
    }

    /** The raw sum of the prior and the trees: log-odds for a logistic objective, else the prediction itself. */
    public double margin(T item) {
        Cancellation.poll();
        float[] values = new float[features.size()];
        float sum = baseMargin;
        for (int i = 0; i < values.length; i++) {
            values[i] = features.get(i).of(item);
            sum += Float.isNaN(values[i]) ? 0 : prior[i] * values[i];
        }
        for (Tree tree : trees) {
            sum += tree.leaf(values);
        }
        return sum;
    }

    /** The prediction of a model with a logistic objective. */
    public double probability(T item) {
        return Calibration.sigmoid(margin(item));
    }

    /** Each feature group's share of the gain of all splits. */
    public Map<String, Double> importance() {
        Map<String, Double> gains = new TreeMap<>();
        for (Tree tree : trees) {
            for (int node = 0; node < tree.left.length; node++) {
                if (tree.left[node] >= 0) {
                    gains.merge(features.get(tree.feature[node]).group(), (double) tree.gain[node], Double::sum);
                }
            }
        }
        double total = gains.values().stream().mapToDouble(gain -> gain).sum();
        gains.replaceAll((group, gain) -> gain / total);
        return gains;
    }

    private static final class Tree {
        private final int[] left;
        private final int[] right;
        private final int[] feature;
        private final int[] missingGoesLeft;
        private final float[] gain;

        /** A split's threshold, or a leaf's value. */
        private final float[] condition;

        Tree(JsonNode tree) {
            left = Models.convert(tree.path("left_children"), int[].class);
            right = Models.convert(tree.path("right_children"), int[].class);
            feature = Models.convert(tree.path("split_indices"), int[].class);
            missingGoesLeft = Models.convert(tree.path("default_left"), int[].class);
            gain = Models.convert(tree.path("loss_changes"), float[].class);
            condition = Models.convert(tree.path("split_conditions"), float[].class);
        }

        /** Whether every walk ends at a leaf. XGBoost numbers children after their parent. */
        boolean isSound(int featureCount) {
            int size = left.length;
            return size > 0
                    && IntStream.of(right.length, feature.length, missingGoesLeft.length, gain.length, condition.length)
                            .allMatch(length -> length == size)
                    && IntStream.range(0, size)
                            .filter(node -> left[node] >= 0)
                            .allMatch(node -> Math.min(left[node], right[node]) > node
                                    && Math.max(left[node], right[node]) < size
                                    && feature[node] >= 0
                                    && feature[node] < featureCount);
        }

        float leaf(float[] values) {
            int node = 0;
            while (left[node] >= 0) {
                float value = values[feature[node]];
                boolean goesLeft = Float.isNaN(value) ? missingGoesLeft[node] != 0 : value < condition[node];
                node = goesLeft ? left[node] : right[node];
            }
            return condition[node];
        }
    }
}
