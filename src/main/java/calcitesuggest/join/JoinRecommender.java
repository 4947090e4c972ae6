package calcitesuggest.join;

import calcitesuggest.model.BoostedTrees;
import calcitesuggest.model.Calibration;
import calcitesuggest.model.Models;
import calcitesuggest.table.KeyMatch;
import calcitesuggest.table.Table;
import java.util.List;

/** Suggests how to join two tables: finds candidate keys in their samples, ranks them and checks the best. */
public final class JoinRecommender {
    private final KeyRanker ranker;
    private final Calibration calibration;
    private final BoostedTrees<Leftovers> typeModel;

    private JoinRecommender(Models models) {
        ranker = new KeyRanker(models.trees(KeyRanker.MODEL, KeyFeatures.ALL));
        calibration = models.read(KeyRanker.CALIBRATION, Calibration.class);
        typeModel = models.trees(Leftovers.MODEL, Leftovers.FEATURES);
    }

    public static JoinRecommender of(Models models) {
        return models.recommender(JoinRecommender.class, JoinRecommender::new);
    }

    /**
     * The best joins, best first; none if the tables share no values.
     *
     * @param exact whether to count matches in the whole tables however large they are
     */
    public List<JoinSuggestion> suggest(Table left, Table right, int top, boolean exact) {
        return ranker.rank(Candidate.allOf(left.sample(), right.sample())).stream()
                .limit(top)
                .map(ranked -> check(left, right, ranked, exact))
                .toList();
    }

    private JoinSuggestion check(Table left, Table right, KeyRanker.Ranked ranked, boolean exact) {
        Candidate key = ranked.key();
        boolean whole = left.sample().isWhole() && right.sample().isWhole();
        boolean sampled = !whole && !(left.checksExactly(exact) && right.checksExactly(exact));
        KeyMatch match = whole || sampled ? key.match() : left.match(key.keys(), right);
        JoinType type = Leftovers.joinType(typeModel, key, match, sampled);
        return new JoinSuggestion(
                key.keys(),
                type,
                match,
                sampled,
                calibration.probability(ranked.logOdds()),
                JoinReason.of(left, right, key.keys(), type, match, sampled));
    }
}
