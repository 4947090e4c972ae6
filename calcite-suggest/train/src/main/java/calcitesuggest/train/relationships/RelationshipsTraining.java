package calcitesuggest.train.relationships;

import calcitesuggest.model.BoostedTrees;
import calcitesuggest.model.Calibration;
import calcitesuggest.relationships.Candidate;
import calcitesuggest.relationships.CandidateFeatures;
import calcitesuggest.relationships.CandidateInContext;
import calcitesuggest.train.Boosting;
import calcitesuggest.train.Examples;
import calcitesuggest.train.Fold;
import calcitesuggest.train.Outcome;
import calcitesuggest.train.Progress;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Trains the two models. The second learns from what the first says of databases that it has not seen, as it will in
 * use (Wolpert's stacking).
 */
final class RelationshipsTraining {
    private static final double COPY_WEIGHT = 0.3;
    private static final int LEAST_FOLDS = 5;
    private static final int MOST_FOLDS = 20;
    private static final Boosting PAIRS = boosting(220, 4).with("eta", 0.1);
    private static final Boosting CONTEXT = boosting(110, 3).with("eta", 0.07);
    /** More of these never makes a foreign key less likely. */
    private static final Set<String> RISING = Set.of(
            "affinity",
            "claim",
            "key_is_own",
            "key_leads",
            "same_name",
            "child_table_mention",
            "key_ownership",
            "child_marks_key",
            "role_of_person",
            "affinity_or_role",
            "child_values",
            "coverage_over_rival",
            "key_is_referred_to",
            "column_likeness",
            "stem_likeness",
            "table_likeness",
            "table_mention",
            "pointing",
            "role_ending",
            "initials",
            "ownership_gap",
            "child_hierarchy",
            "row_share",
            "value_share",
            "coverage",
            "surprise",
            "least_affinity",
            "shared_role",
            "part_names_table",
            "own_rating",
            "lead_over_rival",
            "share_among_rivals",
            "lead_over_reverse",
            "lead_over_overlapping",
            "lead_as_owner",
            "claim_over_child",
            "subtype_surprise",
            "mention_over_rivals");

    private static final Set<String> FALLING = Set.of(
            "child_amount",
            "key_rank",
            "key_refers_onward",
            "lead_refers_onward",
            "child_is_own_key",
            "child_counter",
            "median_shift",
            "key_gaps",
            "child_gaps",
            "other_key_is_referred_to",
            "rival_subtype_surprise",
            "borrowed_parts");

    /** A fold's held-aside databases, with the first model that was trained without them. */
    record Part(List<SchemaCase> cases, BoostedTrees<Candidate> pairModel) {
        Stream<Outcome> outcomes(BoostedTrees<CandidateInContext> contextModel) {
            return cases.stream()
                    .filter(SchemaCase::original)
                    .flatMap(schema -> inContext(schema)
                            .map(inContext -> new Outcome(
                                    contextModel.margin(inContext),
                                    schema.declares(inContext.candidate().reference()))));
        }

        private Stream<CandidateInContext> inContext(SchemaCase schema) {
            return CandidateInContext.allOf(schema.candidates(), pairModel).stream()
                    .filter(inContext -> schema.settles(inContext.candidate()));
        }
    }

    private RelationshipsTraining() {}

    static List<Part> parts(List<SchemaCase> cases, Progress progress) {
        return progress.map(
                "relationships: folds",
                folds(cases),
                fold -> new Part(fold.heldAside(), new BoostedTrees<>(pairModel(fold.train()), CandidateFeatures.ALL)));
    }

    /** Realistic databases are few and count most, so each is left out in turn, with a share of the others. */
    private static List<Fold<SchemaCase>> folds(List<SchemaCase> cases) {
        Set<String> realistic = cases.stream()
                .filter(SchemaCase::isRealistic)
                .map(SchemaCase::group)
                .collect(Collectors.toSet());
        List<String> groups = cases.stream()
                .map(SchemaCase::group)
                .distinct()
                .sorted(Comparator.comparing((String group) -> !realistic.contains(group))
                        .thenComparing(Comparator.naturalOrder()))
                .toList();
        int count = Math.max(LEAST_FOLDS, Math.min(MOST_FOLDS, realistic.size()));
        return Fold.split(cases, schema -> Integer.toString(groups.indexOf(schema.group()) % count), count);
    }

    /** It is not shown siblings: one pair cannot tell them from parents, and it would learn to doubt both. */
    static JsonNode pairModel(List<SchemaCase> cases) {
        Examples<Candidate> examples = new Examples<>(CandidateFeatures.ALL);
        for (SchemaCase schema : cases) {
            schema.candidates().stream()
                    .filter(candidate -> schema.settles(candidate) && !schema.linksSiblings(candidate.reference()))
                    .forEach(candidate -> examples.add(candidate, label(schema, candidate), weight(schema)));
        }
        return PAIRS.monotone(CandidateFeatures.ALL, RISING, FALLING).train(examples);
    }

    static JsonNode contextModel(List<Part> parts) {
        Examples<CandidateInContext> examples = new Examples<>(CandidateInContext.FEATURES);
        for (Part part : parts) {
            for (SchemaCase schema : part.cases()) {
                part.inContext(schema)
                        .forEach(inContext ->
                                examples.add(inContext, label(schema, inContext.candidate()), weight(schema)));
            }
        }
        return CONTEXT.monotone(CandidateInContext.FEATURES, RISING, FALLING).train(examples);
    }

    /** For each part, the second model trained on the others. */
    static List<BoostedTrees<CandidateInContext>> heldAsideModels(List<Part> parts, Progress progress) {
        return progress.map(
                "relationships: context",
                IntStream.range(0, parts.size()).boxed().toList(),
                i -> {
                    List<Part> others = new ArrayList<>(parts);
                    others.remove((int) i);
                    return new BoostedTrees<>(contextModel(others), CandidateInContext.FEATURES);
                });
    }

    static Calibration calibration(List<Part> parts, List<BoostedTrees<CandidateInContext>> heldAsideModels) {
        return Outcome.calibrate(IntStream.range(0, parts.size())
                .boxed()
                .flatMap(i -> parts.get(i).outcomes(heldAsideModels.get(i)))
                .toList());
    }

    private static double label(SchemaCase schema, Candidate candidate) {
        return schema.declares(candidate.reference()) ? 1 : 0;
    }

    private static double weight(SchemaCase schema) {
        return schema.original() ? 1 : COPY_WEIGHT;
    }

    private static Boosting boosting(int rounds, int depth) {
        return Boosting.classifier(rounds, depth)
                .with("colsample_bytree", 0.5)
                .with("lambda", 3)
                .with("min_child_weight", 2)
                .with("subsample", 0.8)
                .with("max_bin", 64)
                .with("gamma", 0.5);
    }
}
