package calcitesuggest.train.pivot;

import calcitesuggest.groupby.GroupByRecommender;
import calcitesuggest.model.BoostedTrees;
import calcitesuggest.model.Calibration;
import calcitesuggest.model.Feature;
import calcitesuggest.pivot.DimensionPair;
import calcitesuggest.pivot.DimensionSet;
import calcitesuggest.pivot.Layout;
import calcitesuggest.pivot.LayoutFeatures;
import calcitesuggest.pivot.LayoutRanker;
import calcitesuggest.pivot.LayoutRanker.Ranked;
import calcitesuggest.pivot.LayoutRanker.Scores;
import calcitesuggest.pivot.WordSides;
import calcitesuggest.train.Boosting;
import calcitesuggest.train.Examples;
import calcitesuggest.train.FamilyWeights;
import calcitesuggest.train.Fold;
import calcitesuggest.train.Outcome;
import calcitesuggest.train.Progress;
import calcitesuggest.train.TrainedModels;
import calcitesuggest.train.pivot.PivotCase.Answer;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/** Trains the pivot models. */
record PivotTraining(GroupByRecommender groupBy) {
    private static final Boosting AFFINITY = Boosting.regressor(50, 3).with("min_child_weight", 5);

    /** Features that can only speak for a layout, or only against. Saying so keeps few cases from teaching otherwise. */
    private static final Set<String> FOR = Set.of(
            "filled",
            "least_empty",
            "word_leaning",
            "index_columns",
            "height",
            "header_last",
            "position_contrast",
            "before_value_contrast",
            "names_contrast",
            "hint_variable_contrast",
            "hint_category_contrast");

    private static final Set<String> AGAINST = Set.of(
            "shortfall",
            "fill_lost",
            "header_wider",
            "one_header_value",
            "constant_in_header",
            "header_columns",
            "header_first",
            "groups_contrast",
            "starts_table_contrast",
            "single_contrast",
            "identifier_contrast",
            "hint_identifier_contrast",
            "hint_counter_contrast",
            "hint_entity_contrast");

    private static final Boosting LAYOUT = Boosting.classifier(60, 3)
            .with("eta", 0.05)
            .with("colsample_bytree", 0.25)
            .with("subsample", 0.7)
            .with("lambda", 5)
            .monotone(LayoutFeatures.ALL, FOR, AGAINST);
    private static final Boosting DIMENSIONS = Boosting.classifier(80, 3)
            .with("colsample_bytree", 0.5)
            .with("min_child_weight", 2)
            .with("lambda", 5)
            .monotone(
                    DimensionSet.FEATURES,
                    Set.of("long_form", "weakest", "lead", "least_gain", "filled"),
                    Set.of("spare_labels", "passed_over_strength", "variables_passed_over"));

    private static final double NAMELESS_WEIGHT = 0.3;

    /** A pivot's only two dimensions are apart whatever their affinity, so they say little about it. */
    private static final double LONE_PAIR_WEIGHT = 0.05;

    private static final int SUGGESTIONS_CALIBRATED = 5;

    /** The wrong layouts of a case count as no more than this many, however many there are. */
    private static final double WRONG_LAYOUTS = 3;

    /** Of each kind, authored or derived, so many of a family's cases count in full. */
    private static final double CASES_A_FAMILY = 8;

    /** Adds the models, calibrated on each fold as models trained on the other folds see it. */
    void train(List<PivotCase> cases, TrainedModels models, Progress progress) {
        fit(cases, models);
        List<Fold<PivotCase>> folds = folds(cases);
        List<LayoutRanker> rankers = progress.map("pivot: calibrating", folds, fold -> {
            TrainedModels inner = new TrainedModels();
            fit(fold.train(), inner);
            return new LayoutRanker(inner.models());
        });
        List<Outcome> given = new ArrayList<>();
        List<Outcome> chosen = new ArrayList<>();
        for (int i = 0; i < folds.size(); i++) {
            for (PivotCase labelled : authored(folds.get(i).heldAside())) {
                addOutcomes(
                        given,
                        labelled,
                        rankers.get(i)
                                .arrange(
                                        labelled.table(),
                                        labelled.dimensionSets().get(0)));
                addOutcomes(
                        chosen,
                        labelled,
                        rankers.get(i).choose(labelled.table(), labelled.suggestedDimensions(groupBy)));
            }
        }
        models.put(LayoutRanker.SCORES_MODEL, new Scores(Outcome.calibrate(given), Outcome.calibrate(chosen)));
    }

    private static void addOutcomes(List<Outcome> outcomes, PivotCase labelled, List<Ranked> ranking) {
        ranking.stream()
                .limit(SUGGESTIONS_CALIBRATED)
                .forEach(ranked -> outcomes.add(
                        new Outcome(Calibration.logit(ranked.score()), labelled.accepts(ranked.layout()))));
    }

    /** The folds by family that leave pivots to train on. */
    static List<Fold<PivotCase>> folds(List<PivotCase> cases) {
        return authored(cases).stream().map(PivotCase::family).distinct().count() < 2
                ? List.of()
                : Fold.split(cases, PivotCase::family).stream()
                        .filter(fold -> !authored(fold.train()).isEmpty())
                        .toList();
    }

    static List<PivotCase> authored(List<PivotCase> cases) {
        return cases.stream().filter(labelled -> labelled.weight() == 1).toList();
    }

    private void fit(List<PivotCase> cases, TrainedModels models) {
        models.put(LayoutRanker.AFFINITY_MODEL, fitAffinity(cases, DimensionPair.FEATURES));
        Optional<WordSides> known = models.start(LayoutRanker.WORDS_MODEL, WordSides.class);
        models.put(LayoutRanker.WORDS_MODEL, WordVotes.count(cases, known));
        models.put(LayoutRanker.LAYOUT_MODEL, fitLayouts(cases, known));
        fitDimensions(cases).ifPresent(model -> models.put(LayoutRanker.DIMENSIONS_MODEL, model));
        models.put(LayoutRanker.SCORES_MODEL, new Scores(Calibration.NONE, Calibration.NONE));
    }

    /** Regresses on 1 for a pair on the same side and -1 for any other, as the paper does. */
    static JsonNode fitAffinity(List<PivotCase> cases, List<Feature<DimensionPair>> features) {
        Examples<DimensionPair> examples = new Examples<>(features);
        for (PivotCase labelled : authored(cases)) {
            for (Answer answer : labelled.answers()) {
                double weight = answer.dimensions().size() == 2 ? LONE_PAIR_WEIGHT : 1;
                for (DimensionPair pair : DimensionPair.all(labelled.table(), answer.dimensions())) {
                    examples.add(
                            pair,
                            answer.together(pair) ? 1 : -1,
                            weight / labelled.answers().size());
                }
            }
        }
        return AFFINITY.train(examples);
    }

    /** Each case's affinities and words come from models that have not seen it, or this one would trust them too much. */
    private static JsonNode fitLayouts(List<PivotCase> cases, Optional<WordSides> known) {
        Examples<Layout> examples = new Examples<>(LayoutFeatures.ALL);
        LayoutPrior prior = new LayoutPrior();
        ToDoubleFunction<PivotCase> ofFamily =
                FamilyWeights.of(cases, labelled -> List.of(labelled.family(), labelled.weight()), CASES_A_FAMILY);
        List<Fold<PivotCase>> folds = folds(cases);
        // With one family there is no such model.
        for (Fold<PivotCase> fold : folds.isEmpty() ? List.of(new Fold<>(cases, cases)) : folds) {
            BoostedTrees<DimensionPair> affinity =
                    new BoostedTrees<>(fitAffinity(fold.train(), DimensionPair.FEATURES), DimensionPair.FEATURES);
            WordSides words = WordVotes.count(fold.train(), known);
            for (PivotCase labelled : fold.heldAside()) {
                double weight = labelled.weight()
                        * ofFamily.applyAsDouble(labelled)
                        / Math.sqrt(labelled.dimensionSets().size());
                for (List<Integer> dimensions : labelled.dimensionSets()) {
                    List<Layout> layouts = Layout.candidates(labelled.table(), dimensions, affinity, words);
                    prior.add(layouts, labelled::accepts, weight);
                    addLayouts(examples, labelled, layouts, weight);
                    addLayouts(
                            examples,
                            labelled,
                            Layout.candidates(labelled.nameless(), dimensions, affinity, words),
                            weight * NAMELESS_WEIGHT);
                }
            }
        }
        return LAYOUT.correct(prior.fit(), examples);
    }

    private static void addLayouts(Examples<Layout> examples, PivotCase labelled, List<Layout> layouts, double weight) {
        double wrongWeight = weight * Math.min(1, WRONG_LAYOUTS / (layouts.size() - 1));
        for (Layout layout : layouts) {
            boolean right = labelled.accepts(layout);
            examples.add(layout, right ? 1 : 0, right ? weight : wrongWeight);
        }
    }

    /** Empty where no table has two dimensions to choose from. */
    private Optional<JsonNode> fitDimensions(List<PivotCase> cases) {
        Examples<DimensionSet> examples = new Examples<>(DimensionSet.FEATURES);
        for (PivotCase labelled : authored(cases)) {
            for (DimensionSet set : DimensionSet.candidates(labelled.table(), labelled.suggestedDimensions(groupBy))) {
                examples.add(set, labelled.dimensionSets().contains(set.columns()) ? 1 : 0, 1);
            }
        }
        return examples.isEmpty() ? Optional.empty() : Optional.of(DIMENSIONS.train(examples));
    }
}
