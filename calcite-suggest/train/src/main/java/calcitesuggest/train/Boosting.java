package calcitesuggest.train;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.model.BoostedTrees;
import calcitesuggest.model.Feature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import ml.dmlc.xgboost4j.java.Booster;
import ml.dmlc.xgboost4j.java.DMatrix;
import ml.dmlc.xgboost4j.java.XGBoost;
import ml.dmlc.xgboost4j.java.XGBoostError;
import org.jspecify.annotations.Nullable;

/** Trains boosted trees with xgboost4j, on one thread and a fixed seed so that the result repeats. */
public record Boosting(int rounds, Map<String, Object> parameters) {
    public static Boosting classifier(int rounds, int depth) {
        return new Boosting(rounds, Map.of("nthread", 1, "seed", 1, "eta", 0.1, "verbosity", 0))
                .with("objective", "binary:logistic")
                .with("max_depth", depth);
    }

    public static Boosting regressor(int rounds, int depth) {
        return classifier(rounds, depth).with("objective", "reg:squarederror");
    }

    /** The same, with one of XGBoost's parameters set. */
    public Boosting with(String parameter, Object value) {
        Map<String, Object> changed = new HashMap<>(parameters);
        changed.put(parameter, value);
        return new Boosting(rounds, changed);
    }

    /** The same, where more of some features, by name, may only raise the prediction, and of others only lower it. */
    public Boosting monotone(List<? extends Feature<?>> features, Set<String> rising, Set<String> falling) {
        return with(
                "monotone_constraints",
                features.stream()
                        .map(Feature::name)
                        .map(name -> rising.contains(name) ? "1" : falling.contains(name) ? "-1" : "0")
                        .collect(Collectors.joining(",", "(", ")")));
    }

    /** The trees, as {@link calcitesuggest.model.BoostedTrees} reads them. With no examples, they have no opinion. */
    public JsonNode train(Examples<?> examples) {
        return new FittedTrees(train(examples, null), this, examples);
    }

    /** Trees that correct a linear model, whose weights are given by the names of their features. */
    public JsonNode correct(Map<String, Double> prior, Examples<?> examples) {
        float[] margins = new float[Math.max(1, examples.rows().size())];
        for (int row = 0; row < examples.rows().size(); row++) {
            float[] values = examples.rows().get(row).values();
            for (int i = 0; i < values.length; i++) {
                float weight = prior.getOrDefault(examples.features().get(i).name(), 0.0)
                        .floatValue();
                margins[row] += Float.isNaN(values[i]) ? 0 : weight * values[i];
            }
        }
        FittedTrees trees = new FittedTrees(with("base_score", 0.5).train(examples, margins), this, examples);
        prior.forEach(trees.putObject(BoostedTrees.PRIOR)::put);
        return trees;
    }

    /** With margins, one for each example, the trees learn what is to be added to those. */
    JsonNode train(Examples<?> examples, float @Nullable [] margins) {
        try {
            DMatrix matrix = matrix(examples);
            if (margins != null) {
                matrix.setBaseMargin(margins);
            }
            Booster booster = XGBoost.train(matrix, new HashMap<>(parameters), rounds, Map.of(), null, null);
            booster.setFeatureNames(
                    examples.features().stream().map(Feature::name).toArray(String[]::new));
            // A split of missing from present values may have the threshold -Infinity, which is not JSON.
            String text = new String(booster.toByteArray("json"), StandardCharsets.UTF_8);
            JsonNode trees = new ObjectMapper().readTree(text.replace("-Infinity", Float.toString(-Float.MAX_VALUE)));
            booster.dispose();
            matrix.dispose();
            return trees;
        } catch (XGBoostError | IOException e) {
            throw new SuggestException(Code.INTERNAL, "XGBoost failed: " + e.getMessage(), e);
        } catch (LinkageError e) {
            throw new SuggestException(
                    Code.SOURCE_FAILED, "Training needs OpenMP: install libgomp1, or libomp on macOS.", e);
        }
    }

    static DMatrix matrix(Examples<?> examples) throws XGBoostError {
        int width = examples.features().size();
        List<Examples.Row> rows =
                examples.rows().isEmpty() ? List.of(new Examples.Row(new float[width], 0.5f, 1)) : examples.rows();
        float[] values = new float[rows.size() * width];
        float[] labels = new float[rows.size()];
        float[] weights = new float[rows.size()];
        for (int i = 0; i < labels.length; i++) {
            System.arraycopy(rows.get(i).values(), 0, values, i * width, width);
            labels[i] = rows.get(i).label();
            weights[i] = rows.get(i).weight();
        }
        DMatrix matrix = new DMatrix(values, labels.length, width, Float.NaN);
        matrix.setLabel(labels);
        matrix.setWeight(weights);
        return matrix;
    }
}
