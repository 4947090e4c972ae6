package calcitesuggest.train.spellings;

import calcitesuggest.match.MatchKind;
import calcitesuggest.match.ValueMatch;
import calcitesuggest.match.likeness.Contest;
import calcitesuggest.match.likeness.Contests;
import calcitesuggest.match.likeness.Likeness;
import calcitesuggest.match.likeness.NamePair;
import calcitesuggest.model.BoostedTrees;
import calcitesuggest.model.Calibration;
import calcitesuggest.model.Models;
import calcitesuggest.train.Boosting;
import calcitesuggest.train.Corpus;
import calcitesuggest.train.Examples;
import calcitesuggest.train.Fold;
import calcitesuggest.train.Outcome;
import calcitesuggest.train.Progress;
import calcitesuggest.train.Report;
import calcitesuggest.train.Task;
import calcitesuggest.train.TrainedModels;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Which names mean one thing. The second model learns from scores that the first gave to cases which it had not seen, and the
 * calibration likewise from the second's.
 */
public final class SpellingsTask implements Task {
    private static final String PART = "spellings";
    private static final String METHOD = "calcite-suggest";
    private static final int FOLDS = 4;
    private static final double GENERATED_WEIGHT = 0.2;

    /** A case of this many left names has weight 1 for each; those of smaller cases count for more. */
    private static final double USUAL_SIZE = 200;

    private static final Boosting PAIRS = Boosting.classifier(110, 5)
            .with("eta", 0.2)
            .with("min_child_weight", 5)
            .with("colsample_bytree", 0.6)
            .with("max_bin", 64)
            .monotone(
                    NamePair.FEATURES,
                    Set.of("cosine", "cosine_lead", "spelling", "same_core", "lesser_cover", "greater_cover"),
                    Set.of("rarest_swapped"));
    private static final Boosting CONTESTS = Boosting.classifier(80, 4)
            .with("eta", 0.15)
            .with("min_child_weight", 10)
            .with("colsample_bytree", 0.7)
            .with("max_bin", 64)
            .monotone(
                    Contest.FEATURES,
                    Set.of(
                            "log_odds",
                            "cosine",
                            "greater_cover",
                            "lead_over_runner_up",
                            "lead_over_left_rival",
                            "lead_over_neighbour",
                            "mean_chance",
                            "mean_chance_over_neighbours",
                            "right_covered"),
                    Set.of("swapped_words", "left_rivals", "is_taken", "share_by_chance", "false_discoveries"));

    /** Some cases, with a first model that has not seen them and the examples that it gives the second. */
    private record Part(
            List<SpellingCase> cases,
            BoostedTrees<NamePair> pairs,
            List<Contests> contests,
            Examples<Contest> examples) {}

    @Override
    public String name() {
        return PART;
    }

    @Override
    public boolean appliesTo(Corpus corpus) {
        return corpus.has(PART, PART);
    }

    @Override
    public void train(Corpus corpus, TrainedModels models, Progress progress) {
        List<SpellingCase> cases = withGenerated(corpus, progress);
        List<Part> parts = parts(cases, progress);
        List<Outcome> outcomes = new ArrayList<>();
        for (Part part : parts) {
            BoostedTrees<Contest> unseen = fitWithout(part, parts);
            for (int i = 0; i < part.cases().size(); i++) {
                SpellingCase each = part.cases().get(i);
                if (!each.family().equals(SpellingCase.GENERATED)) {
                    part.contests()
                            .get(i)
                            .all()
                            .forEach(contest ->
                                    outcomes.add(new Outcome(unseen.margin(contest), each.pairs(contest.pair()))));
                }
            }
        }
        models.put(Likeness.PAIRS_MODEL, fitPairs(cases));
        models.put(Likeness.CONTESTS_MODEL, fitContests(parts.stream()));
        models.put(Likeness.CALIBRATION, Outcome.calibrate(outcomes));
    }

    @Override
    public Report evaluate(Corpus corpus, String split, Models models, Progress progress) {
        Report report = new Report();
        Likeness likeness = Likeness.of(models);
        labelled(corpus, split).forEach(each -> mark(each, likeness, report));
        report.importance(Likeness.PAIRS_MODEL, likeness.pairs().importance());
        report.importance(Likeness.CONTESTS_MODEL, likeness.contests().importance());
        return report;
    }

    @Override
    public Report crossValidate(Corpus corpus, Models models, Progress progress) {
        Report report = new Report();
        List<Part> parts = parts(withGenerated(corpus, progress), progress);
        for (Part part : parts) {
            Likeness likeness = new Likeness(part.pairs(), fitWithout(part, parts), Calibration.NONE);
            part.cases().forEach(each -> mark(each, likeness, report));
        }
        return report;
    }

    private static List<SpellingCase> labelled(Corpus corpus, String split) {
        return corpus.cases(PART, PART, split).stream().map(SpellingCase::of).toList();
    }

    private static List<SpellingCase> withGenerated(Corpus corpus, Progress progress) {
        List<SpellingCase> labelled = labelled(corpus, Corpus.TRAIN);
        return Stream.of(
                        labelled.stream(),
                        labelled.stream().flatMap(each -> each.withoutKnownNames().stream()),
                        GeneratedCases.from(labelled, corpus, progress).stream())
                .flatMap(cases -> cases)
                .toList();
    }

    private static List<Part> parts(List<SpellingCase> cases, Progress progress) {
        return progress.map("spellings: folds", Fold.split(cases, SpellingCase::group, FOLDS), fold -> {
            BoostedTrees<NamePair> pairs = new BoostedTrees<>(fitPairs(fold.train()), NamePair.FEATURES);
            Part part = new Part(fold.heldAside(), pairs, new ArrayList<>(), new Examples<>(Contest.FEATURES));
            for (SpellingCase each : fold.heldAside()) {
                Contests contests = new Contests(each.byRules().rest(), pairs);
                part.contests().add(contests);
                contests.all()
                        .forEach(contest ->
                                part.examples().add(contest, each.pairs(contest.pair()) ? 1 : 0, weight(each)));
            }
            return part;
        });
    }

    private static JsonNode fitPairs(List<SpellingCase> cases) {
        Examples<NamePair> examples = new Examples<>(NamePair.FEATURES);
        for (SpellingCase each : cases) {
            each.byRules()
                    .rest()
                    .candidates()
                    .forEach(pair -> examples.add(pair, each.pairs(pair) ? 1 : 0, weight(each)));
        }
        return PAIRS.train(examples);
    }

    @SuppressWarnings("ReferenceEquality") // parts are large, and each is made once
    private static BoostedTrees<Contest> fitWithout(Part part, List<Part> parts) {
        return new BoostedTrees<>(fitContests(parts.stream().filter(other -> other != part)), Contest.FEATURES);
    }

    private static JsonNode fitContests(Stream<Part> parts) {
        Examples<Contest> examples = new Examples<>(Contest.FEATURES);
        parts.map(Part::examples).forEach(examples::addAll);
        return CONTESTS.train(examples);
    }

    private static double weight(SpellingCase each) {
        return each.family().equals(SpellingCase.GENERATED)
                ? GENERATED_WEIGHT
                        * Math.min(1, Math.sqrt(USUAL_SIZE / each.left().size()))
                : Math.sqrt(USUAL_SIZE / each.left().size());
    }

    /** Over distinct values that differ in more than letter case, in key columns that are given. */
    private static void mark(SpellingCase each, Likeness likeness, Report report) {
        List<ValueMatch> used = each.byRules().withLikeness(likeness).stream()
                .filter(match -> match.isUsed() && differ(match.left(), match.right()))
                .toList();
        long wanted = each.partners().entries().stream()
                .filter(pair -> differ(pair.getKey(), pair.getValue()))
                .filter(pair ->
                        each.left().contains(pair.getKey()) && each.right().contains(pair.getValue()))
                .count();
        int right = 0;
        for (ValueMatch match : used) {
            boolean isRight = each.partners().containsEntry(match.left(), match.right());
            right += isRight ? 1 : 0;
            if (match.kind() == MatchKind.LIKENESS && !each.family().equals(SpellingCase.GENERATED)) {
                report.mark(METHOD, "spellings.likeness_right", isRight);
                report.mark(METHOD, "spellings.likeness_mean_score", match.score());
            }
            if (!isRight && !each.family().equals(SpellingCase.GENERATED)) {
                report.miss(
                        each.id(),
                        String.format(
                                Locale.ROOT, "pairs %s with %s at %.2f", match.left(), match.right(), match.score()));
            }
        }
        if (wanted > 0) {
            report.mark(METHOD, "spellings.f1_" + each.family(), 2.0 * right / (used.size() + wanted));
        } else {
            report.mark(METHOD, "spellings.quiet_without_variants", used.isEmpty());
        }
        if (wanted > 0 && !used.isEmpty()) {
            report.mark(METHOD, "spellings.precision_" + each.family(), right / (double) used.size());
        }
    }

    private static boolean differ(Object left, Object right) {
        return !left.toString().equalsIgnoreCase(right.toString());
    }

    @Override
    public List<String> decidingMetrics(List<String> metrics) {
        return metrics.stream().filter(metric -> metric.contains(".f1_")).toList();
    }
}
