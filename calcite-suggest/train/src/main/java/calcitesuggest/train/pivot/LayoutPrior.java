package calcitesuggest.train.pivot;

import calcitesuggest.model.Feature;
import calcitesuggest.pivot.Layout;
import calcitesuggest.pivot.LayoutFeatures;
import calcitesuggest.train.Minimiser;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * Weighs the rule "the least empty layout, with the narrower side on top" and a few signs that hold for most authors,
 * as a conditional logit (McFadden, 1974). Trees alone, on so few cases, learn their authors and lose to the rule.
 */
final class LayoutPrior {
    private static final Set<String> SIGNS = Set.of(
            "least_empty",
            "fill_lost",
            "header_wider",
            "one_header_column",
            "header_has_last",
            "one_header_value",
            "constant_in_header",
            "word_leaning",
            "before_value_contrast",
            "starts_table_contrast",
            "names_contrast",
            "text_contrast",
            "hint_variable_contrast",
            "hint_identifier_contrast");
    private static final List<Feature<Layout>> FEATURES = LayoutFeatures.ALL.stream()
            .filter(feature -> SIGNS.contains(feature.name()))
            .toList();
    private static final double SHRINKAGE = 2;

    /** The features of the layouts that an author took, and of those that the author passed over. */
    private record Choice(List<double[]> taken, List<double[]> passedOver, double weight) {}

    private final List<Choice> choices = new ArrayList<>();

    void add(List<Layout> layouts, Predicate<Layout> isTaken, double weight) {
        if (layouts.stream().anyMatch(isTaken)) {
            choices.add(new Choice(values(layouts, isTaken), values(layouts, isTaken.negate()), weight));
        }
    }

    private static List<double[]> values(List<Layout> layouts, Predicate<Layout> test) {
        return layouts.stream()
                .filter(test)
                .map(layout -> FEATURES.stream()
                        .mapToDouble(feature -> feature.of(layout))
                        .map(value -> Double.isNaN(value) ? 0 : value)
                        .toArray())
                .toList();
    }

    /** Each feature's weight, by its name. */
    Map<String, Double> fit() {
        double[] best = Minimiser.of(this::loss, new double[FEATURES.size()]);
        Map<String, Double> weights = new TreeMap<>();
        for (int i = 0; i < best.length; i++) {
            weights.put(FEATURES.get(i).name(), best[i]);
        }
        return weights;
    }

    private double loss(double[] weights) {
        double loss = SHRINKAGE
                * Arrays.stream(weights).map(weight -> weight * weight).sum()
                / 2;
        for (Choice choice : choices) {
            loss += choice.weight()
                    * StrictMath.log1p(odds(choice.passedOver(), weights) / odds(choice.taken(), weights));
        }
        return loss;
    }

    private static double odds(List<double[]> layouts, double[] weights) {
        double odds = 0;
        for (double[] values : layouts) {
            double margin = 0;
            for (int i = 0; i < weights.length; i++) {
                margin += weights[i] * values[i];
            }
            odds += StrictMath.exp(margin);
        }
        return odds;
    }
}
