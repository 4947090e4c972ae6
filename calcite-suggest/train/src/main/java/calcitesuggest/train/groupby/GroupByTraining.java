package calcitesuggest.train.groupby;

import calcitesuggest.groupby.ColumnUse;
import calcitesuggest.groupby.GroupByRecommender;
import calcitesuggest.groupby.GroupByRecommender.Scores;
import calcitesuggest.groupby.Role;
import calcitesuggest.groupby.features.ColumnInTable;
import calcitesuggest.groupby.features.NameUsage;
import calcitesuggest.model.Calibration;
import calcitesuggest.model.Feature;
import calcitesuggest.model.Models;
import calcitesuggest.train.Boosting;
import calcitesuggest.train.Examples;
import calcitesuggest.train.FamilyWeights;
import calcitesuggest.train.Fold;
import calcitesuggest.train.Outcome;
import calcitesuggest.train.Progress;
import calcitesuggest.train.TrainedModels;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/** Trains the group-by models. */
final class GroupByTraining {
    private static final Boosting GROUPED = regularised(Boosting.classifier(130, 5));
    private static final Boosting AGGREGATED = regularised(Boosting.classifier(100, 4));

    /** Each case is also shown without its names, so that the models learn to read values too. */
    private static final double NAMELESS_WEIGHT = 0.3;

    /** A table with more columns counts no more than one with this many. */
    private static final double FULL_WIDTH = 12;

    private static final double CASES_A_FAMILY = 15;

    /** More of these can only speak for grouping by a column, and against aggregating it. */
    private static final Set<String> OF_DIMENSIONS = Set.of(
            "name_grouped", "name_leaning", "last_word_grouped", "last_word_leaning", "words_grouped", "words_leaning");

    private static final Set<String> OF_MEASURES = Set.of("name_aggregated", "words_aggregated", "quantity");

    private GroupByTraining() {}

    private static Boosting regularised(Boosting boosting) {
        return boosting.with("eta", 0.08)
                .with("colsample_bytree", 0.4)
                .with("min_child_weight", 2)
                .with("lambda", 4);
    }

    /** Adds the models, not yet calibrated. Where no case aggregates anything, the shipped model of that stays. */
    static void fit(List<GroupByCase> cases, List<Feature<ColumnInTable>> features, TrainedModels models) {
        NameTally names = new NameTally(cases, models.start(GroupByRecommender.NAMES_MODEL, NameUsage.class));
        Examples<ColumnInTable> grouped = new Examples<>(features);
        Examples<ColumnInTable> aggregated = new Examples<>(features);
        ToDoubleFunction<GroupByCase> ofFamily = FamilyWeights.of(cases, GroupByCase::family, CASES_A_FAMILY);
        for (GroupByCase labelled : cases) {
            double weight = ofFamily.applyAsDouble(labelled)
                    * Math.min(1, FULL_WIDTH / labelled.columns().size());
            for (boolean named : List.of(true, false)) {
                List<ColumnInTable> columns = ColumnInTable.of(
                        named ? labelled.columns() : labelled.namelessColumns(), names.usageWithout(labelled.family()));
                add(grouped, columns, labelled.by(), named ? weight : weight * NAMELESS_WEIGHT);
                add(aggregated, columns, labelled.measures(), named ? weight : weight * NAMELESS_WEIGHT);
            }
        }
        models.put(
                GroupByRecommender.GROUPED_MODEL,
                GROUPED.monotone(features, OF_DIMENSIONS, OF_MEASURES).train(grouped));
        if (!aggregated.isEmpty()) {
            models.put(
                    GroupByRecommender.AGGREGATED_MODEL,
                    AGGREGATED.monotone(features, OF_MEASURES, OF_DIMENSIONS).train(aggregated));
        }
        models.put(GroupByRecommender.NAMES_MODEL, names.usage());
        models.put(GroupByRecommender.SCORES_MODEL, new Scores(Calibration.NONE, Calibration.NONE));
    }

    static Models fit(List<GroupByCase> cases, List<Feature<ColumnInTable>> features) {
        TrainedModels models = new TrainedModels();
        fit(cases, features, models);
        return models.models();
    }

    /** A case in which the author only counted rows says nothing about measures. */
    private static void add(
            Examples<ColumnInTable> examples, List<ColumnInTable> columns, Set<Integer> chosen, double weight) {
        if (!chosen.isEmpty()) {
            columns.forEach(column -> examples.add(
                    column, chosen.contains(column.traits().index()) ? 1 : 0, weight / Math.sqrt(chosen.size())));
        }
    }

    /** Calibrates on each fold's columns, as models trained on the other folds see them. */
    static Scores calibrate(List<GroupByCase> cases, List<Feature<ColumnInTable>> features, Progress progress) {
        List<Fold<GroupByCase>> folds = Fold.split(cases, GroupByCase::family);
        List<Models> trained = progress.map("groupby: calibrating", folds, fold -> fit(fold.train(), features));
        List<Outcome> dimensions = new ArrayList<>();
        List<Outcome> measures = new ArrayList<>();
        for (int i = 0; i < folds.size(); i++) {
            for (GroupByCase labelled : folds.get(i).heldAside()) {
                for (ColumnUse use : GroupByRecommender.of(trained.get(i)).rank(labelled.columns())) {
                    double logOdds = Calibration.logit(use.strength());
                    if (use.role() != Role.MEASURE) {
                        dimensions.add(new Outcome(logOdds, labelled.by().contains(use.index())));
                    } else if (!labelled.measures().isEmpty()) {
                        measures.add(new Outcome(logOdds, labelled.measures().contains(use.index())));
                    }
                }
            }
        }
        return new Scores(Outcome.calibrate(dimensions), Outcome.calibrate(measures));
    }
}
