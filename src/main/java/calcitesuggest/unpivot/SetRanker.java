package calcitesuggest.unpivot;

import calcitesuggest.model.BoostedTrees;
import calcitesuggest.model.Calibration;
import calcitesuggest.model.Models;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Ranks the sets of columns that a table could collapse. A set's score is the chance that the table needs an unpivot
 * at all, times the chance that this set is then the one meant.
 */
public final class SetRanker {
    public static final String COLUMN_MODEL = "unpivot-columns";
    public static final String PAIR_MODEL = "unpivot-pairs";
    public static final String SET_MODEL = "unpivot-sets";
    public static final String NEED_MODEL = "unpivot-need";
    public static final String CALIBRATIONS = "unpivot-calibrations";

    /** One calibration for each factor of the score. */
    public record Calibrations(Calibration need, Calibration choice) {}

    /** A set with its probability. */
    public record Scored(ColumnSet set, double score) {}

    private final BoostedTrees<PlacedColumn> columnModel;
    private final BoostedTrees<ColumnPair> pairModel;
    private final BoostedTrees<ColumnSet> setModel;
    private final BoostedTrees<ColumnSet> needModel;
    private final Calibrations calibrations;

    public SetRanker(Models models) {
        columnModel = models.trees(COLUMN_MODEL, PlacedColumn.FEATURES);
        pairModel = models.trees(PAIR_MODEL, ColumnPair.FEATURES);
        setModel = models.trees(SET_MODEL, ColumnSet.FEATURES);
        needModel = models.trees(NEED_MODEL, ColumnSet.FEATURES);
        calibrations = models.read(CALIBRATIONS, Calibrations.class);
    }

    /** Best first. */
    public List<Scored> rank(TableTraits table) {
        List<Scored> shares = shares(new Candidates(table, columnModel, pairModel).sets(), setModel);
        if (shares.isEmpty()) {
            return shares;
        }
        double need =
                calibrations.need().probability(needModel.margin(shares.get(0).set()));
        return shares.stream()
                .map(share -> new Scored(
                        share.set(), need * calibrations.choice().probability(Calibration.logit(share.score()))))
                .toList();
    }

    /** The sets, best first, each with its share of the odds of all. */
    public static List<Scored> shares(List<ColumnSet> sets, BoostedTrees<ColumnSet> setModel) {
        double[] odds = sets.stream()
                .mapToDouble(set -> StrictMath.exp(setModel.margin(set)))
                .toArray();
        double sum = Arrays.stream(odds).sum();
        return IntStream.range(0, odds.length)
                .mapToObj(i -> new Scored(sets.get(i), odds[i] / sum))
                .sorted(Comparator.comparingDouble(Scored::score).reversed())
                .toList();
    }
}
