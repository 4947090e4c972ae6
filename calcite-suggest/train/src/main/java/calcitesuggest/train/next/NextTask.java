package calcitesuggest.train.next;

import static calcitesuggest.next.NextRecommender.ranked;

import calcitesuggest.model.Feature;
import calcitesuggest.model.Models;
import calcitesuggest.next.Networks;
import calcitesuggest.next.NextRecommender;
import calcitesuggest.next.NextRecommender.Chance;
import calcitesuggest.next.PredictionInput;
import calcitesuggest.next.TableFeatures;
import calcitesuggest.train.Corpus;
import calcitesuggest.train.Fold;
import calcitesuggest.train.Progress;
import calcitesuggest.train.RankingMetrics;
import calcitesuggest.train.Report;
import calcitesuggest.train.Task;
import calcitesuggest.train.TrainedModels;
import calcitesuggest.train.groupby.GroupByTask;
import calcitesuggest.train.pivot.PivotTask;
import calcitesuggest.train.unpivot.UnpivotTask;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The next operator, measured as in Auto-Suggest's section 6.6. It needs the single-operator models. */
public final class NextTask implements Task {
    private static final String PART = "notebooks";
    private static final String OURS = "ours";
    private static final List<Task> SINGLE_OPERATOR_TASKS =
            List.of(new UnpivotTask(), new GroupByTask(), new PivotTask());

    @Override
    public String name() {
        return "next";
    }

    @Override
    public boolean appliesTo(Corpus corpus) {
        return corpus.has(PART, name());
    }

    @Override
    public void train(Corpus corpus, TrainedModels models, Progress progress) {
        // The shipped single-operator models have not seen a user's tables, so their scores can be taken as they are.
        List<NextCase> cases = models.isAdapting()
                ? read(corpus.cases(PART, name(), Corpus.TRAIN), Models.shipped(), progress)
                : trainingCases(corpus, progress);
        NextTraining.train(cases, models, progress);
    }

    /**
     * The single-operator models were trained on many of these very tables, and are too sure of them. So each half of
     * the families gets its scores from models trained on the other half.
     */
    private List<NextCase> trainingCases(Corpus corpus, Progress progress) {
        List<NextCase> cases = new ArrayList<>();
        for (Fold<Corpus.Case> half : Fold.split(corpus.cases(PART, name(), Corpus.TRAIN), Corpus.Case::family, 2)) {
            Corpus others = corpus.without(
                    half.heldAside().stream().map(Corpus.Case::family).collect(Collectors.toSet()));
            TrainedModels singleOperators = new TrainedModels();
            SINGLE_OPERATOR_TASKS.stream()
                    .filter(task -> task.appliesTo(others))
                    .forEach(task -> task.train(others, singleOperators, progress));
            cases.addAll(read(half.heldAside(), singleOperators.models(), progress));
        }
        return cases;
    }

    private static List<NextCase> read(List<Corpus.Case> cases, Models singleOperators, Progress progress) {
        return progress.map("next: reading", cases, labelled -> NextCase.of(labelled, singleOperators));
    }

    @Override
    public Report evaluate(Corpus corpus, String split, Models models, Progress progress) {
        Report report = new Report();
        Fold<NextCase> fold = new Fold<>(
                read(corpus.cases(PART, name(), Corpus.TRAIN), models, progress),
                read(corpus.cases(PART, name(), split), models, progress));
        measure(fold, NextRecommender.of(models), report);
        report.importance("the trees", NextRecommender.of(models).importance());
        return report;
    }

    @Override
    public Report crossValidate(Corpus corpus, Models models, Progress progress) {
        Report report = new Report();
        for (Fold<NextCase> fold : Fold.split(trainingCases(corpus, progress), NextCase::family)) {
            TrainedModels trained = new TrainedModels();
            NextTraining.train(fold.train(), trained, progress);
            measure(fold, NextRecommender.of(trained.models()), report);
        }
        return report;
    }

    private static void measure(Fold<NextCase> fold, NextRecommender ours, Report report) {
        Trigrams trigrams = new Trigrams(fold.train());
        List<String> scores = TableFeatures.ALL.stream()
                .filter(feature -> feature.group().equals(TableFeatures.SINGLE_OPERATORS))
                .map(Feature::name)
                .toList();
        Networks paper = NetworkTraining.train(fold.train(), scores);
        Networks historyOnly = NetworkTraining.train(fold.train(), List.of());
        Networks scoresOnly = NetworkTraining.train(Lists.transform(fold.train(), NextCase::withoutHistory), scores);
        boolean haveOtherTables =
                fold.heldAside().stream().anyMatch(one -> one.reach().isPresent());
        for (NextCase labelled : fold.heldAside()) {
            PredictionInput input = labelled.input();
            List<Chance> ranking = ours.suggest(input, labelled.reach());
            mark(OURS, ranking, labelled, report);
            report.mark(OURS, "mean first score", ranking.get(0).score());
            if (ranking.get(0).operator() != labelled.answer()) {
                report.miss(labelled.id(), ranking.get(0).operator() + " for " + labelled.answer());
            }
            mark("ours, names hidden", ours.suggest(labelled.nameless(), labelled.reach()), labelled, report);
            if (haveOtherTables) {
                mark("ours, other tables hidden", ours.suggest(input), labelled, report);
            }
            mark("networks", ranked(ours.votes(input).networks()), labelled, report);
            mark("trees", ranked(ours.votes(input).trees()), labelled, report);
            mark("paper's inputs", ranked(paper.predict(input)), labelled, report);
            mark("RNN only", ranked(historyOnly.predict(input)), labelled, report);
            mark(
                    "single operators",
                    ranked(scoresOnly.predict(labelled.withoutHistory().input())),
                    labelled,
                    report);
            mark("trigrams", ranked(trigrams.predict(input)), labelled, report);
        }
    }

    private static void mark(String method, List<Chance> ranking, NextCase labelled, Report report) {
        List<Boolean> right = Lists.transform(ranking, chance -> chance.operator() == labelled.answer());
        for (int k = 1; k <= 2; k++) {
            report.mark(method, "next.top" + k, RankingMetrics.precision(right, 1, k));
        }
        report.mark(method, "NDCG@2", RankingMetrics.ndcg(right, 1, 2));
    }
}
