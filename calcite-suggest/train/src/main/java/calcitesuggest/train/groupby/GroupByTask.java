package calcitesuggest.train.groupby;

import calcitesuggest.groupby.ColumnUse;
import calcitesuggest.groupby.GroupByRecommender;
import calcitesuggest.groupby.Role;
import calcitesuggest.groupby.column.ColumnTraits;
import calcitesuggest.groupby.features.GroupByFeatures;
import calcitesuggest.model.Models;
import calcitesuggest.train.Corpus;
import calcitesuggest.train.Fold;
import calcitesuggest.train.Progress;
import calcitesuggest.train.RankingMetrics;
import calcitesuggest.train.Report;
import calcitesuggest.train.Task;
import calcitesuggest.train.TrainedModels;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Which columns are grouped by and which aggregated, measured as in Auto-Suggest's section 6.5.3. */
public final class GroupByTask implements Task {
    private static final String PART = "notebooks";

    @Override
    public String name() {
        return "groupby";
    }

    @Override
    public boolean appliesTo(Corpus corpus) {
        return corpus.has(PART, name());
    }

    @Override
    public void train(Corpus corpus, TrainedModels models, Progress progress) {
        List<GroupByCase> cases = read(corpus, Corpus.TRAIN, progress);
        GroupByTraining.fit(cases, GroupByFeatures.ALL, models);
        models.put(GroupByRecommender.SCORES_MODEL, GroupByTraining.calibrate(cases, GroupByFeatures.ALL, progress));
    }

    @Override
    public Report evaluate(Corpus corpus, String split, Models models, Progress progress) {
        Report report = new Report();
        Models paper = GroupByTraining.fit(read(corpus, Corpus.TRAIN, progress), GroupByFeatures.PAPER);
        read(corpus, split, progress).forEach(labelled -> measure(labelled, models, paper, report));
        for (String model : List.of(GroupByRecommender.GROUPED_MODEL, GroupByRecommender.AGGREGATED_MODEL)) {
            report.importance(model, models.trees(model, GroupByFeatures.ALL).importance());
        }
        return report;
    }

    @Override
    public Report crossValidate(Corpus corpus, Models models, Progress progress) {
        Report report = new Report();
        for (Fold<GroupByCase> fold : Fold.split(read(corpus, Corpus.TRAIN, progress), GroupByCase::family)) {
            Models ours = GroupByTraining.fit(fold.train(), GroupByFeatures.ALL);
            Models paper = GroupByTraining.fit(fold.train(), GroupByFeatures.PAPER);
            fold.heldAside().forEach(labelled -> measure(labelled, ours, paper, report));
        }
        return report;
    }

    private List<GroupByCase> read(Corpus corpus, String split, Progress progress) {
        return progress.map("groupby: reading " + split, corpus.cases(PART, name(), split), GroupByCase::read);
    }

    private static void measure(GroupByCase labelled, Models ours, Models paper, Report report) {
        List<ColumnTraits> columns = labelled.columns();
        List<ColumnTraits> ranking = order(ours, columns);
        if (!mark("ours", labelled, ranking, report)) {
            report.miss(
                    labelled.id(),
                    Lists.transform(labelled.usedAmong(ranking), labelled::describe)
                            .toString());
        }
        mark("ours, names hidden", labelled, order(ours, labelled.namelessColumns()), report);
        mark("the paper's features", labelled, order(paper, columns), report);
        mark("fewest values", labelled, sorted(columns, Comparator.comparingInt(ColumnTraits::groupCount)), report);
        mark(
                "numbers last",
                labelled,
                sorted(
                        columns,
                        Comparator.comparing(column -> column.profile().type().isNumber())),
                report);
    }

    /** From the best dimension to the best measure, with the columns that are neither in between. */
    private static List<ColumnTraits> order(Models models, List<ColumnTraits> columns) {
        List<ColumnUse> uses = GroupByRecommender.of(models).rank(columns);
        List<ColumnUse> order = new ArrayList<>(
                uses.stream().filter(use -> use.role() != Role.MEASURE).toList());
        order.addAll(Lists.reverse(
                uses.stream().filter(use -> use.role() == Role.MEASURE).toList()));
        return Lists.transform(order, ColumnUse::traits);
    }

    private static List<ColumnTraits> sorted(List<ColumnTraits> columns, Comparator<ColumnTraits> order) {
        return columns.stream().sorted(order).toList();
    }

    /** Marks a ranking, and tells whether every column that was grouped by comes before those aggregated. */
    private static boolean mark(String method, GroupByCase labelled, List<ColumnTraits> ranking, Report report) {
        report.mark(method, "groupby.top1_of_all", labelled.isGroupedBy(ranking.get(0)));
        if (labelled.measures().isEmpty()) {
            return true;
        }
        List<Boolean> hits = Lists.transform(labelled.usedAmong(ranking), labelled::isGroupedBy);
        int relevant = labelled.by().size();
        for (int k = 1; k <= 2; k++) {
            report.mark(method, "groupby.precision@" + k, RankingMetrics.precision(hits, relevant, k));
            report.mark(method, "groupby.ndcg@" + k, RankingMetrics.ndcg(hits, relevant, k));
        }
        boolean whole = !hits.subList(0, relevant).contains(false);
        report.mark(method, "groupby.full_accuracy", whole);
        return whole;
    }
}
