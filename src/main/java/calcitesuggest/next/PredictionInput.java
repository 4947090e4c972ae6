package calcitesuggest.next;

import calcitesuggest.model.Feature;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * What the next operator is predicted from.
 *
 * @param history the operators that led to the table, oldest first
 */
public record PredictionInput(TableFeatureValues table, List<Operator> history) {
    /** What the trees see: the table's signals, and the history spelled out. */
    public static final List<Feature<PredictionInput>> FEATURES = features();

    private static final Map<String, Feature<PredictionInput>> BY_NAME = Maps.uniqueIndex(FEATURES, Feature::name);

    private static final int MAX_HISTORY = 12;

    /** The networks have seen few longer histories, and their state grows without bound. */
    public PredictionInput {
        history = List.copyOf(history.subList(Math.max(0, history.size() - MAX_HISTORY), history.size()));
    }

    /** A feature of the table or of the history. */
    public double get(String name) {
        Feature<PredictionInput> feature = BY_NAME.get(name);
        return feature == null ? table.get(name) : feature.of(this);
    }

    private static List<Feature<PredictionInput>> features() {
        List<Feature<PredictionInput>> features = new ArrayList<>();
        for (Feature<?> signal : TableFeatures.ALL) {
            features.add(Feature.number(signal.group(), signal.name(), it -> it.table.get(signal.name())));
        }
        features.add(Feature.number("history", "steps", it -> it.history.size()));
        features.add(Feature.flag("history", "first_step", it -> it.history.isEmpty()));
        for (Operator operator : Operator.ALL) {
            features.add(Feature.flag("history", "last_" + operator, it -> it.stepsSince(operator) == 0));
            features.add(Feature.number("history", "since_" + operator, it -> it.stepsSince(operator)));
            features.add(Feature.number(
                    "history",
                    "recency_" + operator,
                    it -> it.history.contains(operator) ? 1 / (1 + it.stepsSince(operator)) : 0));
        }
        return List.copyOf(features);
    }

    private double stepsSince(Operator operator) {
        int at = history.lastIndexOf(operator);
        return at < 0 ? Double.NaN : history.size() - 1 - at;
    }
}
