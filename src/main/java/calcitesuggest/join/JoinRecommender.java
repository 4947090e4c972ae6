package calcitesuggest.join;

import calcitesuggest.join.condition.Draft;
import calcitesuggest.join.condition.JoinPlan;
import calcitesuggest.join.rank.KeyRanker;
import calcitesuggest.join.search.CandidateKey;
import calcitesuggest.model.BoostedTrees;
import calcitesuggest.model.Calibration;
import calcitesuggest.model.Models;
import calcitesuggest.table.KeyMatch;
import calcitesuggest.table.KeyPair;
import calcitesuggest.table.Sample;
import calcitesuggest.table.Table;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Suggests how to join two tables on equal keys: finds candidate keys in their samples, ranks them and checks the best. */
public final class JoinRecommender {
    /** With no key this likely, the samples may have missed the right one. */
    private static final double CONVINCING = 0.5;

    /** Less likely keys are not worth a query. */
    private static final double WORTH_PROBING = 0.1;

    private static final int DRAFTS = 8;

    private final KeyRanker ranker;
    private final Calibration calibration;
    private final BoostedTrees<UnmatchedRows> typeModel;

    private JoinRecommender(Models models) {
        ranker = KeyRanker.of(models);
        calibration = models.read(KeyRanker.CALIBRATION, Calibration.class);
        typeModel = models.trees(UnmatchedRows.MODEL, UnmatchedRows.FEATURES);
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
        List<KeyRanker.Ranked> seen = ranker.rank(CandidateKey.allOf(left.sample(), right.sample()));
        List<KeyRanker.Ranked> probed = bestScore(seen) < CONVINCING ? lookFurther(left, right) : List.of();
        boolean skewed = bestScore(probed) > bestScore(seen);
        List<KeyRanker.Ranked> best =
                (skewed ? probed : seen).stream().limit(top).toList();
        // The first is the one that people run, so it is counted wherever that is cheap.
        boolean cheap = left.isCheapToScan() && right.isCheapToScan();
        return IntStream.range(0, best.size())
                .mapToObj(i -> check(left, right, best.get(i), exact || (i == 0 && cheap), skewed, i == 0))
                .toList();
    }

    /** The keys that two samples show, best first, without a look at their tables. */
    List<Draft> drafts(Sample left, Sample right) {
        return ranker.rank(CandidateKey.allOf(left, right)).stream()
                .limit(DRAFTS)
                .map(ranked -> new Draft(JoinPlan.of(ranked.key().keys()).conditions(), List.of(), score(ranked)))
                .toList();
    }

    /** The keys that show once the larger table's sample holds partners of the smaller's rows. */
    private List<KeyRanker.Ranked> lookFurther(Table left, Table right) {
        Optional<List<CandidateKey>> found = left.sample().tableRows()
                        > right.sample().tableRows()
                ? KeyLookup.withPartners(left, right.sample()).map(sample -> CandidateKey.allOf(sample, right.sample()))
                : KeyLookup.withPartners(right, left.sample()).map(sample -> CandidateKey.allOf(left.sample(), sample));
        return found.map(ranker::rank).orElse(List.of()).stream()
                .filter(ranked -> score(ranked) >= WORTH_PROBING)
                .toList();
    }

    private double bestScore(List<KeyRanker.Ranked> ranking) {
        return ranking.isEmpty() ? 0 : score(ranking.get(0));
    }

    private double score(KeyRanker.Ranked ranked) {
        return calibration.probability(ranked.logOdds());
    }

    /** The samples' estimate, unless it is rough or comes from a skewed sample. */
    private KeyMatch estimate(Table left, Table right, KeyRanker.Ranked ranked, boolean skewed) {
        CandidateKey key = ranked.key();
        boolean rough = score(ranked) >= WORTH_PROBING && KeyLookup.isRough(key.match(), left.sample(), right.sample());
        return (skewed || rough ? KeyLookup.refine(key.match(), left, right, key.keys()) : Optional.<KeyMatch>empty())
                .orElseGet(() -> skewed ? left.match(key.keys(), right) : key.match());
    }

    private JoinSuggestion check(
            Table left, Table right, KeyRanker.Ranked ranked, boolean exact, boolean skewed, boolean isBest) {
        CandidateKey key = ranked.key();
        boolean whole = left.sample().isWhole() && right.sample().isWhole();
        boolean sampled = !whole && !(left.checksExactly(exact) && right.checksExactly(exact));
        KeyMatch match =
                whole ? key.match() : sampled ? estimate(left, right, ranked, skewed) : left.match(key.keys(), right);
        JoinType type = UnmatchedRows.joinType(typeModel, key, match, sampled);
        List<KeyPair> keys = key.keys();
        Orphans ofLeft = orphans(left, right, keys, match.left(), sampled, isBest);
        Orphans ofRight = orphans(right, left, KeyPair.reversed(keys), match.right(), sampled, isBest);
        return new JoinSuggestion(
                JoinPlan.of(keys),
                type,
                match,
                sampled,
                score(ranked),
                new JoinReason(left, right, keys, type, match, sampled).with(ofLeft, ofRight));
    }

    /** Examples that the samples cannot give cost a query, which only the best join gets. */
    private static Orphans orphans(
            Table own, Table other, List<KeyPair> keys, KeyMatch.Side side, boolean sampled, boolean isBest) {
        if (sampled) {
            return Orphans.between(own.sample(), other.sample(), keys);
        }
        boolean affordable = isBest || (own.sample().isWhole() && other.sample().isWhole());
        return Orphans.exactly(
                side,
                affordable && side.matchedRows() < side.keyedRows()
                        ? own.unmatchedKeys(keys, other, Orphans.EXAMPLES)
                        : List.of());
    }
}
