package calcitesuggest.join;

import calcitesuggest.model.BoostedTrees;
import calcitesuggest.model.Calibration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Ranks candidate keys point-wise with boosted trees (Auto-Suggest, section 4.1).
 *
 * <p>The trees give each key's odds on its own. At most one key is the wanted one, so a key's chance is its odds over
 * the sum of all the odds and 1, which stands for none being right. Two equally good keys thus get about half each.
 */
public record KeyRanker(BoostedTrees<Candidate> trees) {
    public static final String MODEL = "join-keys";
    public static final String CALIBRATION = "join-calibration";

    /** A key and its log-odds among its rivals, before calibration. */
    public record Ranked(Candidate key, double logOdds) {}

    /** The candidates, best first. */
    public List<Ranked> rank(List<Candidate> candidates) {
        double[] odds = candidates.stream()
                .mapToDouble(key -> StrictMath.exp(trees.margin(key)))
                .toArray();
        double total = 1 + Arrays.stream(odds).sum();
        return IntStream.range(0, odds.length)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -odds[i]))
                .map(i -> new Ranked(candidates.get(i), Calibration.logit(odds[i] / total)))
                .toList();
    }
}
