package calcitesuggest.pivot;

import calcitesuggest.groupby.ColumnUse;
import calcitesuggest.model.BoostedTrees;
import calcitesuggest.model.Calibration;
import calcitesuggest.model.Models;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Ranks a pivot's layouts in three learned steps: which dimensions to use, if they are not given; which belong together,
 * by their affinities and {@link Ampt}; and which of the best splits to take, with which side as the header.
 */
public final class LayoutRanker {
    public static final String DIMENSIONS_MODEL = "pivot-dimensions";
    public static final String AFFINITY_MODEL = "pivot-affinity";
    public static final String LAYOUT_MODEL = "pivot-layout";
    public static final String WORDS_MODEL = "pivot-words";
    public static final String SCORES_MODEL = "pivot-scores";

    private static final int SETS_LAID_OUT = 5;
    private static final Comparator<Ranked> BEST_FIRST =
            Comparator.comparingDouble(Ranked::score).reversed();

    /** The calibrations for dimensions that were given, and for those that were chosen too. */
    public record Scores(Calibration given, Calibration chosen) {}

    /** A layout with the chance that it is the one wanted, and the chance that its dimensions are. */
    public record Ranked(Layout layout, double score, double dimensionsScore) {
        private Ranked calibrated(Calibration calibration) {
            return new Ranked(
                    layout,
                    calibration.probability(Calibration.logit(score)),
                    calibration.probability(Calibration.logit(dimensionsScore)));
        }
    }

    private final BoostedTrees<DimensionSet> sets;
    private final BoostedTrees<DimensionPair> affinity;
    private final BoostedTrees<Layout> layouts;
    private final WordSides words;
    private final Scores scores;

    public LayoutRanker(Models models) {
        sets = models.trees(DIMENSIONS_MODEL, DimensionSet.FEATURES);
        affinity = models.trees(AFFINITY_MODEL, DimensionPair.FEATURES);
        layouts = models.trees(LAYOUT_MODEL, LayoutFeatures.ALL);
        words = models.read(WORDS_MODEL, WordSides.class);
        scores = models.read(SCORES_MODEL, Scores.class);
    }

    /** The layouts of two or more dimensions, which are in the table's order. */
    public List<Ranked> arrange(Groupings table, List<Integer> dimensions) {
        return shareOut(1, table, dimensions).stream()
                .sorted(BEST_FIRST)
                .map(ranked -> ranked.calibrated(scores.given()))
                .toList();
    }

    /** The layouts of the likeliest sets among the ranked dimensions. */
    public List<Ranked> choose(Groupings table, List<ColumnUse> dimensions) {
        return DimensionSet.candidates(table, dimensions).stream()
                .map(set -> Map.entry(set.columns(), sets.probability(set)))
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .limit(SETS_LAID_OUT)
                .flatMap(set -> shareOut(set.getValue(), table, set.getKey()).stream())
                .sorted(BEST_FIRST)
                .map(ranked -> ranked.calibrated(scores.chosen()))
                .toList();
    }

    /** Divides the chance of some dimensions among their layouts, in proportion to the model's odds. */
    private List<Ranked> shareOut(double chance, Groupings table, List<Integer> dimensions) {
        List<Layout> candidates = Layout.candidates(table, dimensions, affinity, words);
        double[] odds = candidates.stream()
                .mapToDouble(layout -> StrictMath.exp(layouts.margin(layout)) * readability(layout))
                .toArray();
        double total = Arrays.stream(odds).sum();
        return IntStream.range(0, odds.length)
                .mapToObj(i -> new Ranked(candidates.get(i), chance * odds[i] / total, chance))
                .toList();
    }

    /** Trees cannot tell a header of a million values from the widest that they were trained on. */
    private static double readability(Layout layout) {
        return Math.min(
                1,
                PivotRequest.DEFAULT_WIDTH / (double) layout.header().groups().groupCount());
    }
}
