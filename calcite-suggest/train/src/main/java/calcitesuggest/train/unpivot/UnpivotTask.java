package calcitesuggest.train.unpivot;

import static calcitesuggest.train.unpivot.UnpivotCases.NOTEBOOKS;
import static calcitesuggest.train.unpivot.UnpivotCases.UNPIVOT;

import calcitesuggest.model.Models;
import calcitesuggest.table.Table;
import calcitesuggest.text.Phrases;
import calcitesuggest.train.Corpus;
import calcitesuggest.train.Corpus.Case;
import calcitesuggest.train.Fold;
import calcitesuggest.train.Progress;
import calcitesuggest.train.Report;
import calcitesuggest.train.Task;
import calcitesuggest.train.TrainedModels;
import calcitesuggest.train.unpivot.UnpivotCase.Origin;
import calcitesuggest.unpivot.ColumnPair;
import calcitesuggest.unpivot.ColumnSet;
import calcitesuggest.unpivot.PlacedColumn;
import calcitesuggest.unpivot.SetRanker;
import calcitesuggest.unpivot.UnpivotRecommender;
import calcitesuggest.unpivot.UnpivotSuggestion;
import com.google.common.collect.Sets;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Which columns to collapse, measured as in section 6.5.5 of Auto-Suggest. */
public final class UnpivotTask implements Task {
    private static final String OURS = "calcite-suggest";
    private static final double SURE = 0.8;
    private static final double QUIET = 0.5;
    private static final int TOP = 3;
    private static final int NAMES_SHOWN = 4;

    @Override
    public String name() {
        return UNPIVOT;
    }

    @Override
    public boolean appliesTo(Corpus corpus) {
        return corpus.has(NOTEBOOKS, UNPIVOT);
    }

    @Override
    public void train(Corpus corpus, TrainedModels models, Progress progress) {
        UnpivotTraining.train(UnpivotCases.forTraining(corpus, progress), models, progress);
    }

    @Override
    public Report evaluate(Corpus corpus, String split, Models models, Progress progress) {
        Report report = new Report();
        List<UnpivotCase> training = progress.map(
                "unpivot: baselines",
                corpus.cases(NOTEBOOKS, UNPIVOT, Corpus.TRAIN),
                known -> new UnpivotCase(known.family(), Origin.LOGGED, UnpivotCases.logged(known)));
        measure(report, corpus.cases(NOTEBOOKS, UNPIVOT, split), models, Baselines.all(training));
        measureQuiet(report, UnpivotCases.longCases(corpus, split), models);
        Map.of(
                        SetRanker.COLUMN_MODEL,
                        models.trees(SetRanker.COLUMN_MODEL, PlacedColumn.FEATURES),
                        SetRanker.PAIR_MODEL,
                        models.trees(SetRanker.PAIR_MODEL, ColumnPair.FEATURES),
                        SetRanker.SET_MODEL,
                        models.trees(SetRanker.SET_MODEL, ColumnSet.FEATURES),
                        SetRanker.NEED_MODEL,
                        models.trees(SetRanker.NEED_MODEL, ColumnSet.FEATURES))
                .entrySet()
                .stream()
                .sorted(Map.Entry.comparingByKey())
                .forEach(model ->
                        report.importance(model.getKey(), model.getValue().importance()));
        return report;
    }

    @Override
    public Report crossValidate(Corpus corpus, Models models, Progress progress) {
        Report report = new Report();
        for (Fold<UnpivotCase> fold : Fold.split(UnpivotCases.forTraining(corpus, progress), UnpivotCase::family)) {
            TrainedModels trained = new TrainedModels();
            UnpivotTraining.train(fold.train(), trained, progress);
            Set<String> families =
                    fold.heldAside().stream().map(UnpivotCase::family).collect(Collectors.toSet());
            measure(
                    report,
                    from(families, corpus.cases(NOTEBOOKS, UNPIVOT, Corpus.TRAIN)),
                    trained.models(),
                    Baselines.all(fold.train().stream()
                            .filter(known -> known.origin() == Origin.LOGGED)
                            .toList()));
            measureQuiet(report, from(families, UnpivotCases.longCases(corpus, Corpus.TRAIN)), trained.models());
        }
        return report;
    }

    private static List<Case> from(Set<String> families, List<Case> cases) {
        return cases.stream().filter(known -> families.contains(known.family())).toList();
    }

    private static void measure(
            Report report, List<Case> cases, Models models, Map<String, Function<Table, List<Integer>>> baselines) {
        UnpivotRecommender recommender = UnpivotRecommender.of(models);
        for (Case known : cases) {
            WideTable wide = UnpivotCases.logged(known);
            List<UnpivotSuggestion> suggestions = recommender.suggest(wide.table(), TOP);
            List<Integer> best = bestOf(suggestions);
            boolean right = mark(report, OURS, best, wide);
            boolean sure = !suggestions.isEmpty() && suggestions.get(0).score() >= SURE;
            report.mark(
                    OURS,
                    "unpivot.top3",
                    suggestions.stream().anyMatch(suggestion -> wide.answers().contains(suggestion.valueColumns())));
            report.mark(OURS, "unpivot.whole_sure_share", sure);
            if (sure) {
                report.mark(OURS, "unpivot.whole_when_sure", right);
            }
            if (!right) {
                report.miss(known.id(), difference(best, wide));
            }
            mark(
                    report,
                    OURS + ", names hidden",
                    bestOf(recommender.suggest(wide.nameless().table(), 1)),
                    wide);
            baselines.forEach((name, method) -> mark(report, name, method.apply(wide.table()), wide));
        }
    }

    private static void measureQuiet(Report report, List<Case> cases, Models models) {
        for (Case known : cases) {
            report.mark(
                    OURS,
                    "unpivot.quiet_on_long",
                    UnpivotRecommender.of(models).suggest(UnpivotCases.tableOf(known), 1).stream()
                            .allMatch(suggestion -> suggestion.score() < QUIET));
        }
    }

    private static List<Integer> bestOf(List<UnpivotSuggestion> suggestions) {
        return suggestions.isEmpty() ? List.of() : suggestions.get(0).valueColumns();
    }

    /** Marks a choice against the answer nearest to it, and tells whether it is that answer. */
    private static boolean mark(Report report, String method, List<Integer> chosen, WideTable wide) {
        List<Integer> answer = nearest(chosen, wide);
        report.mark(method, "unpivot.whole", chosen.equals(answer));
        report.mark(method, "unpivot.column_precision", shared(chosen, answer) / Math.max(1, chosen.size()));
        report.mark(method, "unpivot.column_recall", shared(chosen, answer) / Math.max(1, answer.size()));
        report.mark(method, "unpivot.column_f1", f1(chosen, answer));
        return chosen.equals(answer);
    }

    private static List<Integer> nearest(List<Integer> chosen, WideTable wide) {
        return wide.answers().stream()
                .max(Comparator.comparingDouble(answer -> f1(chosen, answer)))
                .orElse(List.of());
    }

    private static double f1(List<Integer> chosen, List<Integer> answer) {
        return 2 * shared(chosen, answer) / Math.max(1, chosen.size() + answer.size());
    }

    private static double shared(List<Integer> chosen, List<Integer> answer) {
        return Sets.intersection(Set.copyOf(chosen), Set.copyOf(answer)).size();
    }

    private static String difference(List<Integer> chosen, WideTable wide) {
        List<Integer> answer = nearest(chosen, wide);
        return "too many: [" + namesOnlyIn(chosen, answer, wide) + "], missing: [" + namesOnlyIn(answer, chosen, wide)
                + "]";
    }

    private static String namesOnlyIn(List<Integer> these, List<Integer> those, WideTable wide) {
        return Phrases.list(
                these.stream()
                        .filter(column -> !those.contains(column))
                        .map(wide.table().columnNames()::get)
                        .toList(),
                NAMES_SHOWN);
    }
}
