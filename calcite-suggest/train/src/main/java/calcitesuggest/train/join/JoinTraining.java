package calcitesuggest.train.join;

import calcitesuggest.join.JoinType;
import calcitesuggest.join.UnmatchedRows;
import calcitesuggest.join.rank.KeyFeatures;
import calcitesuggest.join.rank.KeyRanker;
import calcitesuggest.join.search.CandidateKey;
import calcitesuggest.model.BoostedTrees;
import calcitesuggest.model.Feature;
import calcitesuggest.train.Boosting;
import calcitesuggest.train.Examples;
import calcitesuggest.train.Outcome;
import calcitesuggest.train.join.JoinCase.Kind;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** Fits the join models to cases. */
final class JoinTraining {
    private static final Boosting KEYS = Boosting.classifier(145, 5)
            .with("colsample_bynode", 0.3)
            .with("subsample", 0.8)
            .with("base_score", 0.05)
            .with("lambda", 3);
    private static final Boosting AUTHORS = new Boosting(120, KEYS.parameters()).with("max_depth", 3);
    private static final double TYPICAL_JOINS_A_FAMILY = 9;
    private static final Boosting TYPE =
            Boosting.classifier(40, 3).with("min_child_weight", 3).with("base_score", 0.5);
    private static final int CALIBRATED_RANKS = 2;

    private JoinTraining() {}

    private record Choice(UnmatchedRows rows, boolean kept, int answers) {}

    /** A family with many joins counts by their square root, so that its habits do not pass for everyone's. */
    static JsonNode keys(List<JoinCase> cases) {
        Multiset<String> families = HashMultiset.create(Lists.transform(notebooks(cases), JoinCase::family));
        return KEYS.train(examples(cases, KeyFeatures.ALL, join -> {
            int joins = families.count(join.family());
            return join.kind().weight() * (joins == 0 ? 1 : Math.sqrt(TYPICAL_JOINS_A_FAMILY / joins));
        }));
    }

    static JsonNode authors(List<JoinCase> cases) {
        return AUTHORS.train(examples(notebooks(cases), KeyFeatures.ALL, join -> 1));
    }

    /** The paper's method as a baseline: its features, learned from authors' joins alone. */
    static KeyRanker paperRanker(List<JoinCase> cases) {
        BoostedTrees<CandidateKey> trees = new BoostedTrees<>(
                KEYS.train(examples(notebooks(cases), KeyFeatures.PAPER, join -> 1)), KeyFeatures.PAPER);
        return new KeyRanker(trees, trees);
    }

    private static Examples<CandidateKey> examples(
            List<JoinCase> cases, List<Feature<CandidateKey>> features, ToDoubleFunction<JoinCase> weight) {
        Examples<CandidateKey> examples = new Examples<>(features);
        for (JoinCase join : cases) {
            join.candidates().forEach(key -> examples.add(key, join.isRight(key) ? 1 : 0, weight.applyAsDouble(join)));
        }
        return examples;
    }

    /** Only authors' joins teach the type, and only on a side that has rows to keep or drop; there may be none. */
    static Optional<JsonNode> type(List<JoinCase> cases) {
        List<Choice> choices = new ArrayList<>();
        for (JoinCase join : notebooks(cases)) {
            for (CandidateKey key : join.candidates()) {
                List<JoinType> types = join.typesOf(key);
                for (JoinType type : types) {
                    choices.add(new Choice(new UnmatchedRows(key, key.match(), true), type.keepsLeft(), types.size()));
                    choices.add(
                            new Choice(new UnmatchedRows(key, key.match(), false), type.keepsRight(), types.size()));
                }
            }
        }
        choices.removeIf(choice -> !choice.rows().exist());
        Examples<UnmatchedRows> examples = new Examples<>(UnmatchedRows.FEATURES);
        choices.forEach(choice -> examples.add(choice.rows(), choice.kept() ? 1 : 0, 1.0 / choice.answers()));
        return choices.isEmpty() ? Optional.empty() : Optional.of(TYPE.train(examples));
    }

    /** How a ranker's best keys fare on cases that it has not seen. */
    static List<Outcome> outcomes(KeyRanker ranker, List<JoinCase> heldAside) {
        return heldAside.stream()
                .flatMap(join -> ranker.rank(join.candidates()).stream()
                        .limit(CALIBRATED_RANKS)
                        .map(ranked -> new Outcome(ranked.logOdds(), join.isRight(ranked.key()))))
                .toList();
    }

    private static List<JoinCase> notebooks(List<JoinCase> cases) {
        return cases.stream().filter(join -> join.kind() == Kind.NOTEBOOK).toList();
    }
}
