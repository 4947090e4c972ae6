package calcitesuggest.train.next;

import calcitesuggest.model.Feature;
import calcitesuggest.model.Models;
import calcitesuggest.next.NextRecommender;
import calcitesuggest.next.NextRecommender.Blend;
import calcitesuggest.next.Operator;
import calcitesuggest.next.PredictionInput;
import calcitesuggest.next.Reach;
import calcitesuggest.train.Boosting;
import calcitesuggest.train.Examples;
import calcitesuggest.train.FamilyWeights;
import calcitesuggest.train.Fold;
import calcitesuggest.train.Minimiser;
import calcitesuggest.train.Progress;
import calcitesuggest.train.TrainedModels;
import calcitesuggest.train.next.ReachTraining.Predicted;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import org.apache.commons.math3.util.MathArrays;

/** Trains the networks and the trees, and blends them by their predictions on held-aside folds. */
final class NextTraining {
    /** With the history spelled out too, which an RNN learns poorly from so few cases. Unbounded counts are for the trees. */
    private static final List<String> ALL_SIGNALS = PredictionInput.FEATURES.stream()
            .map(Feature::name)
            .filter(name -> !name.equals("steps") && !name.startsWith("since_"))
            .toList();

    private static final Boosting TREES = Boosting.classifier(90, 6)
            .with("min_child_weight", 3)
            .with("lambda", 8)
            .with("eta", 0.06)
            .with("subsample", 0.7)
            .with("colsample_bynode", 0.1)
            .with("max_bin", 64);

    private static final double NAMELESS_WEIGHT = 0.4;
    private static final double CASES_A_FAMILY = 15;

    private record HeldAside(NextCase labelled, NextRecommender.Votes votes) {}

    private NextTraining() {}

    static void train(List<NextCase> cases, TrainedModels models, Progress progress) {
        fit(cases, models);
        Optional<Reach.Weights> shipped = models.start(NextRecommender.REACH_MODEL, Reach.Weights.class);
        // The shipped models have seen none of a user's cases, so none need be held aside.
        List<HeldAside> heldAside = models.isAdapting()
                ? votes(NextRecommender.of(Models.shipped()), cases)
                : progress.map("next: folds", Fold.split(cases, NextCase::family), NextTraining::votes).stream()
                        .flatMap(List::stream)
                        .toList();
        Blend blend = models.start(NextRecommender.BLEND_MODEL, Blend.class).orElseGet(() -> blend(heldAside));
        models.put(NextRecommender.BLEND_MODEL, blend);
        List<Predicted> predicted =
                Lists.transform(heldAside, one -> new Predicted(one.labelled(), blend.of(one.votes())));
        models.put(NextRecommender.REACH_MODEL, ReachTraining.fit(predicted, shipped.orElse(ReachTraining.RULE)));
    }

    private static List<HeldAside> votes(Fold<NextCase> fold) {
        TrainedModels models = new TrainedModels();
        fit(fold.train(), models);
        return votes(NextRecommender.of(models.models()), fold.heldAside());
    }

    private static List<HeldAside> votes(NextRecommender model, List<NextCase> cases) {
        return cases.stream()
                .map(one -> new HeldAside(one, model.votes(one.input())))
                .toList();
    }

    private static void fit(List<NextCase> cases, TrainedModels models) {
        models.put(NextRecommender.NETWORKS_MODEL, NetworkTraining.train(cases, ALL_SIGNALS));
        models.put(NextRecommender.NAMES_MODEL, NameCounting.learn(cases));

        // The full discount leaves too little to learn from, so half of it applies, on a log scale.
        double[] weights = MathArrays.normalizeArray(
                cases.stream()
                        .mapToDouble(FamilyWeights.of(cases, NextCase::family, CASES_A_FAMILY))
                        .map(Math::sqrt)
                        .toArray(),
                cases.size());
        for (Operator operator : Operator.ALL) {
            Examples<PredictionInput> examples = new Examples<>(PredictionInput.FEATURES);
            for (int i = 0; i < cases.size(); i++) {
                NextCase one = cases.get(i);
                int label = one.answer() == operator ? 1 : 0;
                examples.add(one.input(), label, weights[i]);
                examples.add(one.nameless(), label, weights[i] * NAMELESS_WEIGHT);
            }
            models.put(NextRecommender.treesModel(operator), TREES.train(examples));
        }
    }

    private static Blend blend(List<HeldAside> heldAside) {
        double[] best = Minimiser.of(
                point -> heldAside.stream()
                        .mapToDouble(one -> -StrictMath.log(new Blend(point[0], point[1], point[2])
                                .of(one.votes())[one.labelled().answer().position()]))
                        .sum(),
                0.5,
                0.5,
                0.5);
        return new Blend(best[0], best[1], best[2]);
    }
}
