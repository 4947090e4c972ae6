package calcitesuggest.train.pivot;

import calcitesuggest.groupby.ColumnUse;
import calcitesuggest.groupby.GroupByRecommender;
import calcitesuggest.model.BoostedTrees;
import calcitesuggest.model.Models;
import calcitesuggest.pivot.DimensionPair;
import calcitesuggest.pivot.DimensionSet;
import calcitesuggest.pivot.Layout;
import calcitesuggest.pivot.LayoutFeatures;
import calcitesuggest.pivot.LayoutRanker;
import calcitesuggest.pivot.LayoutRanker.Ranked;
import calcitesuggest.pivot.WordSides;
import calcitesuggest.train.Corpus;
import calcitesuggest.train.Fold;
import calcitesuggest.train.Progress;
import calcitesuggest.train.Report;
import calcitesuggest.train.Task;
import calcitesuggest.train.TrainedModels;
import calcitesuggest.train.pivot.PivotCase.Answer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** How a pivot's dimensions are laid out, measured as in Auto-Suggest's section 6.5.4. It needs the group-by models. */
public final class PivotTask implements Task {
    private static final String PART = "notebooks";
    private static final String OURS = "ours";
    private static final double SURE = 0.8;

    @Override
    public String name() {
        return "pivot";
    }

    @Override
    public boolean appliesTo(Corpus corpus) {
        return corpus.has(PART, name());
    }

    @Override
    public void train(Corpus corpus, TrainedModels models, Progress progress) {
        new PivotTraining(GroupByRecommender.of(models.models()))
                .train(trainingCases(corpus, progress), models, progress);
    }

    @Override
    public Report evaluate(Corpus corpus, String split, Models models, Progress progress) {
        Report report = new Report();
        List<PivotCase> train = read(corpus, name(), Corpus.TRAIN, PivotCase::read, progress);
        Fold<PivotCase> fold = new Fold<>(train, read(corpus, name(), split, PivotCase::read, progress));
        measure(fold, new LayoutRanker(models), GroupByRecommender.of(models), report);
        report.importance(
                LayoutRanker.AFFINITY_MODEL,
                models.trees(LayoutRanker.AFFINITY_MODEL, DimensionPair.FEATURES)
                        .importance());
        report.importance(
                LayoutRanker.LAYOUT_MODEL,
                models.trees(LayoutRanker.LAYOUT_MODEL, LayoutFeatures.ALL).importance());
        report.importance(
                LayoutRanker.DIMENSIONS_MODEL,
                models.trees(LayoutRanker.DIMENSIONS_MODEL, DimensionSet.FEATURES)
                        .importance());
        return report;
    }

    @Override
    public Report crossValidate(Corpus corpus, Models models, Progress progress) {
        Report report = new Report();
        GroupByRecommender groupBy = GroupByRecommender.of(models);
        for (Fold<PivotCase> fold : PivotTraining.folds(trainingCases(corpus, progress))) {
            TrainedModels trained = new TrainedModels();
            new PivotTraining(groupBy).train(fold.train(), trained, progress);
            measure(fold, new LayoutRanker(trained.models()), groupBy, report);
        }
        return report;
    }

    private List<PivotCase> trainingCases(Corpus corpus, Progress progress) {
        List<PivotCase> cases = new ArrayList<>(read(corpus, name(), Corpus.TRAIN, PivotCase::read, progress));
        if (corpus.has(PART, "unpivot")) {
            cases.addAll(read(corpus, "unpivot", Corpus.TRAIN, DerivedCases::fromUnpivot, progress));
        }
        if (corpus.has(PART, "groupby")) {
            cases.addAll(read(corpus, "groupby", Corpus.TRAIN, DerivedCases::fromGroupBy, progress));
        }
        return cases;
    }

    private static List<PivotCase> read(
            Corpus corpus,
            String task,
            String split,
            Function<Corpus.Case, Optional<PivotCase>> reader,
            Progress progress) {
        return progress.map("pivot: reading " + task + " " + split, corpus.cases(PART, task, split), reader).stream()
                .flatMap(Optional::stream)
                .toList();
    }

    private static void measure(Fold<PivotCase> fold, LayoutRanker ranker, GroupByRecommender groupBy, Report report) {
        BoostedTrees<DimensionPair> paperAffinity = new BoostedTrees<>(
                PivotTraining.fitAffinity(fold.train(), DimensionPair.PAPER_FEATURES), DimensionPair.FEATURES);
        for (PivotCase labelled : PivotTraining.authored(fold.heldAside())) {
            List<Integer> dimensions = labelled.dimensionSets().get(0);
            List<Ranked> ranking = ranker.arrange(labelled.table(), dimensions);
            Ranked best = ranking.get(0);
            mark(OURS, labelled, best.layout(), report);
            report.mark(OURS, "pivot.layout_sure_share", best.score() >= SURE);
            if (best.score() >= SURE) {
                report.mark(OURS, "pivot.layout_when_sure", labelled.accepts(best.layout()));
            }
            if (!labelled.accepts(best.layout())) {
                report.miss(labelled.id(), "header " + best.layout().header().columns() + " of " + dimensions);
            }
            markChoice(labelled, ranker, labelled.suggestedDimensions(groupBy), report);
            mark(
                    "ours, names hidden",
                    labelled,
                    ranker.arrange(labelled.nameless(), dimensions).get(0).layout(),
                    report);

            List<Layout> layouts =
                    Layout.candidates(labelled.table(), dimensions, paperAffinity, new WordSides(Map.of()));
            mark(
                    "the paper's AMPT",
                    labelled,
                    Collections.min(
                            layouts,
                            Comparator.comparingDouble(Layout::shortfall).thenComparing(Layout.NARROWEST)),
                    report);
            layouts.stream()
                    .filter(Layout::isLeastEmpty)
                    .forEach(layout -> mark("least empty", labelled, layout, report));
        }
    }

    private static void markChoice(PivotCase labelled, LayoutRanker ranker, List<ColumnUse> dimensions, Report report) {
        List<Ranked> ranking = ranker.choose(labelled.table(), dimensions);
        for (int k : List.of(1, 5)) {
            boolean found = ranking.stream().limit(k).map(Ranked::layout).anyMatch(labelled::accepts);
            report.mark(OURS, "pivot.without_dims_top" + k, found);
        }
    }

    private static void mark(String method, PivotCase labelled, Layout layout, Report report) {
        report.mark(method, "pivot.layout", labelled.accepts(layout));
        Answer ours = Answer.of(layout);
        List<DimensionPair> pairs = DimensionPair.all(labelled.table(), ours.dimensions());
        if (pairs.size() > 1) {
            double randIndex = labelled.answers().stream()
                            .filter(answer -> answer.dimensions().equals(ours.dimensions()))
                            .mapToDouble(answer -> pairs.stream()
                                    .filter(pair -> answer.together(pair) == ours.together(pair))
                                    .count())
                            .max()
                            .orElseThrow()
                    / pairs.size();
            report.mark(method, "pivot.split", randIndex == 1);
            report.mark(method, "pivot.rand_index", randIndex);
        }
    }
}
