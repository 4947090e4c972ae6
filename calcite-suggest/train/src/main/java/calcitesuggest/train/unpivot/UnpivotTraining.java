package calcitesuggest.train.unpivot;

import calcitesuggest.model.BoostedTrees;
import calcitesuggest.model.Calibration;
import calcitesuggest.model.Feature;
import calcitesuggest.train.Boosting;
import calcitesuggest.train.Examples;
import calcitesuggest.train.Fold;
import calcitesuggest.train.Outcome;
import calcitesuggest.train.Progress;
import calcitesuggest.train.TrainedModels;
import calcitesuggest.train.unpivot.UnpivotCase.Origin;
import calcitesuggest.unpivot.Candidates;
import calcitesuggest.unpivot.ColumnPair;
import calcitesuggest.unpivot.ColumnSet;
import calcitesuggest.unpivot.PlacedColumn;
import calcitesuggest.unpivot.SetRanker;
import calcitesuggest.unpivot.SetRanker.Calibrations;
import calcitesuggest.unpivot.SetRanker.Scored;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Trains the models in three stages: columns and pairs, then whole sets, then whether a table needs an unpivot. Each
 * stage learns from what the one before says of cases that it has not seen, as it will in use.
 */
final class UnpivotTraining {
    private static final Boosting COLUMNS = regular(80, 5);
    private static final Boosting PAIRS = regular(60, 5);

    /** Features that can only speak for a set, or only against. Saying so keeps single authors from teaching otherwise. */
    private static final Set<String> FOR = Set.of(
            "weakest_member",
            "mean_member",
            "separation",
            "weakest_link",
            "mean_link",
            "link_over_cut",
            "same_content",
            "numbers",
            "same_family",
            "same_style",
            "same_word",
            "periods",
            "kept_key",
            "kept_identifying");

    private static final Set<String> AGAINST = Set.of(
            "shortfall",
            "strongest_kept",
            "strongest_cut",
            "holes",
            "family_left_out",
            "word_left_out",
            "dimensional",
            "different_measures",
            "summaries",
            "magnitude_range",
            "kept_quantities");
    private static final Boosting SETS = regular(100, 5).monotone(ColumnSet.FEATURES, FOR, AGAINST);
    private static final Boosting NEED = regular(80, 4);

    /** Columns or pairs drawn from a case beside those at its borders, so that wide tables do not drown the others. */
    private static final int DRAWS = 10;

    private static final int CALIBRATED_RANKS = 3;
    private static final int MIN_FAMILIES = 5;

    /** Scores assume that this many of the tables asked about need an unpivot for each one that does not. */
    private static final double WIDE_PER_LONG = 3;

    /** A case with its sets; once they are ranked, best first. */
    private record Judged(UnpivotCase known, List<ColumnSet> sets, List<Scored> ranking) {
        String family() {
            return known.family();
        }

        boolean isRight(ColumnSet set) {
            return known.answers().contains(set.indexes());
        }

        ColumnSet best() {
            return ranking.get(0).set();
        }
    }

    private UnpivotTraining() {}

    private static Boosting regular(int rounds, int depth) {
        return Boosting.classifier(rounds, depth).with("colsample_bynode", 0.3).with("lambda", 3);
    }

    /** A stage whose cases come from too few families to hold some aside is left to the shipped models. */
    static void train(List<UnpivotCase> cases, TrainedModels models, Progress progress) {
        models.put(SetRanker.COLUMN_MODEL, columnModel(cases));
        models.put(SetRanker.PAIR_MODEL, pairModel(cases, ColumnPair.FEATURES));
        if (!hasFamilies(wide(cases))) {
            return;
        }
        List<Judged> proposed = heldAside(
                progress, "unpivot: columns", Fold.split(cases, UnpivotCase::family), UnpivotTraining::propose);
        models.put(SetRanker.SET_MODEL, setModel(proposed));
        if (!hasFamilies(
                cases.stream().filter(known -> known.origin() == Origin.LONG).toList())) {
            return;
        }
        List<Judged> ranked =
                heldAside(progress, "unpivot: sets", Fold.split(proposed, Judged::family), UnpivotTraining::rank);
        models.put(SetRanker.NEED_MODEL, needModel(ranked));
        List<Outcome> needs =
                heldAside(progress, "unpivot: need", Fold.split(ranked, Judged::family), UnpivotTraining::needs);
        models.put(SetRanker.CALIBRATIONS, new Calibrations(needCalibration(needs), choiceCalibration(ranked)));
    }

    private static boolean hasFamilies(List<UnpivotCase> cases) {
        return cases.stream().map(UnpivotCase::family).distinct().count() >= MIN_FAMILIES;
    }

    private static <T, R> List<R> heldAside(
            Progress progress, String label, List<Fold<T>> folds, Function<Fold<T>, List<R>> work) {
        return progress.map(label, folds, work).stream().flatMap(List::stream).toList();
    }

    private static JsonNode columnModel(List<UnpivotCase> cases) {
        Examples<PlacedColumn> examples = new Examples<>(PlacedColumn.FEATURES);
        for (UnpivotCase known : wide(cases)) {
            for (int column : drawColumns(known)) {
                examples.add(new PlacedColumn(known.table(), column), label(known, column), known.origin().weight);
            }
        }
        return COLUMNS.train(examples);
    }

    static JsonNode pairModel(List<UnpivotCase> cases, List<Feature<ColumnPair>> features) {
        Examples<ColumnPair> examples = new Examples<>(features);
        for (UnpivotCase known : wide(cases)) {
            Random random = new Random(known.table().width());
            List<Integer> columns = drawColumns(known);
            for (int first : columns) {
                for (int second : List.of(first + 1, columns.get(random.nextInt(columns.size())))) {
                    if (second != first && second < known.table().width()) {
                        examples.add(
                                new ColumnPair(known.table(), Math.min(first, second), Math.max(first, second)),
                                label(known, first) * label(known, second),
                                known.origin().weight);
                    }
                }
            }
        }
        return PAIRS.train(examples);
    }

    private static List<UnpivotCase> wide(List<UnpivotCase> cases) {
        return cases.stream().filter(UnpivotCase::isWide).toList();
    }

    /** The columns at the ends of the table and of its collapsed stretches, and a few of the others. */
    private static List<Integer> drawColumns(UnpivotCase known) {
        int last = known.table().width() - 1;
        List<Integer> borders = new ArrayList<>();
        List<Integer> others = new ArrayList<>();
        for (int i = 0; i <= last; i++) {
            boolean inner = i > 0
                    && i < last
                    && label(known, i - 1) == label(known, i)
                    && label(known, i) == label(known, i + 1);
            (inner ? others : borders).add(i);
        }
        Collections.shuffle(others, new Random(last));
        return IntStream.concat(
                        borders.stream().mapToInt(i -> i).limit(DRAWS),
                        others.stream().mapToInt(i -> i).limit(DRAWS))
                .boxed()
                .toList();
    }

    private static int label(UnpivotCase known, int column) {
        return Collections.binarySearch(known.answers().get(0), column) >= 0 ? 1 : 0;
    }

    private static List<Judged> propose(Fold<UnpivotCase> fold) {
        var columnModel = new BoostedTrees<>(columnModel(fold.train()), PlacedColumn.FEATURES);
        var pairModel = new BoostedTrees<>(pairModel(fold.train(), ColumnPair.FEATURES), ColumnPair.FEATURES);
        return fold.heldAside().stream()
                .map(known ->
                        new Judged(known, new Candidates(known.table(), columnModel, pairModel).sets(), List.of()))
                .filter(judged -> !judged.sets().isEmpty())
                .toList();
    }

    private static JsonNode setModel(List<Judged> cases) {
        Examples<ColumnSet> examples = new Examples<>(ColumnSet.FEATURES);
        for (Judged judged : cases) {
            if (judged.known().isWide()) {
                judged.sets()
                        .forEach(set -> examples.add(
                                set, judged.isRight(set) ? 1 : 0, judged.known().origin().weight));
            }
        }
        return SETS.train(examples);
    }

    private static List<Judged> rank(Fold<Judged> fold) {
        var model = new BoostedTrees<>(setModel(fold.train()), ColumnSet.FEATURES);
        return fold.heldAside().stream()
                .map(judged -> new Judged(judged.known(), judged.sets(), SetRanker.shares(judged.sets(), model)))
                .toList();
    }

    private static JsonNode needModel(List<Judged> cases) {
        Examples<ColumnSet> examples = new Examples<>(ColumnSet.FEATURES);
        cases.forEach(judged -> examples.add(
                judged.best(), judged.known().isWide() ? 1 : 0, judged.known().origin().weight));
        return NEED.train(examples);
    }

    private static List<Outcome> needs(Fold<Judged> fold) {
        var model = new BoostedTrees<>(needModel(fold.train()), ColumnSet.FEATURES);
        return fold.heldAside().stream()
                .filter(judged -> judged.known().origin() == Origin.LOGGED
                        || judged.known().origin() == Origin.LONG)
                .map(judged ->
                        new Outcome(model.margin(judged.best()), judged.known().isWide()))
                .toList();
    }

    /** Fitted on the corpus's mix of wide and long tables, then shifted to the mix that scores assume. */
    private static Calibration needCalibration(List<Outcome> outcomes) {
        Calibration fitted = Outcome.calibrate(outcomes);
        double wide = (double) outcomes.stream().filter(Outcome::right).count();
        double shift = StrictMath.log(WIDE_PER_LONG * (outcomes.size() - wide + 1) / (wide + 1));
        return new Calibration(fitted.slope(), fitted.intercept() + shift);
    }

    private static Calibration choiceCalibration(List<Judged> ranked) {
        return Outcome.calibrate(ranked.stream()
                .filter(judged -> judged.known().origin() == Origin.LOGGED)
                .flatMap(judged -> judged.ranking().stream()
                        .limit(CALIBRATED_RANKS)
                        .map(share -> new Outcome(Calibration.logit(share.score()), judged.isRight(share.set()))))
                .toList());
    }
}
