package calcitesuggest.next;

import calcitesuggest.model.BoostedTrees;
import calcitesuggest.model.Models;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Predicts the next operator by blending the paper's network, boosted trees and names, and then heeds the tables in reach. */
public final class NextRecommender {
    public static final String NETWORKS_MODEL = "next-networks";
    public static final String NAMES_MODEL = "next-names";
    public static final String REACH_MODEL = "next-reach";
    public static final String BLEND_MODEL = "next-blend";

    /** What each method says of each operator, on the scale of log-probabilities. */
    @SuppressWarnings("ArrayRecordComponent") // votes are never compared
    public record Votes(double[] networks, double[] trees, double[] names) {}

    /** The weights of the votes. Fitted on held-aside cases, they also calibrate the result. */
    public record Blend(double networks, double trees, double names) {
        public double[] of(Votes votes) {
            return OperatorNetwork.softmax(IntStream.range(0, Operator.ALL.size())
                    .mapToDouble(i -> networks * votes.networks[i] + trees * votes.trees[i] + names * votes.names[i])
                    .toArray());
        }
    }

    /** An operator and the probability that it comes next. */
    public record Chance(Operator operator, double score) {}

    private final Networks networks;
    private final List<BoostedTrees<PredictionInput>> trees;
    private final NameEvidence names;
    private final Reach.Weights reachWeights;
    private final Blend blend;

    private NextRecommender(Models models) {
        networks = models.read(NETWORKS_MODEL, Networks.class);
        trees = Operator.ALL.stream()
                .map(operator -> models.trees(treesModel(operator), PredictionInput.FEATURES))
                .toList();
        names = models.read(NAMES_MODEL, NameEvidence.class);
        reachWeights = models.read(REACH_MODEL, Reach.Weights.class);
        blend = models.read(BLEND_MODEL, Blend.class);
    }

    public static NextRecommender of(Models models) {
        return models.recommender(NextRecommender.class, NextRecommender::new);
    }

    public static String treesModel(Operator operator) {
        return "next-" + operator.name().toLowerCase(Locale.ROOT);
    }

    /** Every operator, the likeliest first, where nothing is known of other tables. */
    public List<Chance> suggest(PredictionInput input) {
        return suggest(input, Optional.empty());
    }

    /** The same, with what the other tables offer if there are any. */
    public List<Chance> suggest(PredictionInput input, Optional<Reach> reach) {
        double[] alone = blend.of(votes(input));
        return ranked(reach.map(found -> shifted(alone, found, reachWeights)).orElse(alone));
    }

    /** The chances once the other tables are known. */
    public static double[] shifted(double[] chances, Reach reach, Reach.Weights weights) {
        return OperatorNetwork.softmax(Operator.ALL.stream()
                .mapToDouble(operator -> StrictMath.log(chances[operator.position()]) + weights.of(operator, reach))
                .toArray());
    }

    public static List<Chance> ranked(double[] chances) {
        return Operator.ALL.stream()
                .map(operator -> new Chance(operator, chances[operator.position()]))
                .sorted(Comparator.comparingDouble(chance -> -chance.score()))
                .toList();
    }

    public Votes votes(PredictionInput input) {
        return new Votes(
                Arrays.stream(networks.predict(input)).map(StrictMath::log).toArray(),
                trees.stream()
                        .mapToDouble(model -> StrictMath.log(model.probability(input)))
                        .toArray(),
                names.of(input.table().words()));
    }

    /** Each feature group's share of the trees' gain, averaged over the operators. */
    public Map<String, Double> importance() {
        Map<String, Double> shares = new TreeMap<>();
        trees.forEach(model ->
                model.importance().forEach((group, share) -> shares.merge(group, share / trees.size(), Double::sum)));
        return shares;
    }
}
