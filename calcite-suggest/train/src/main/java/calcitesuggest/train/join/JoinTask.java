package calcitesuggest.train.join;

import calcitesuggest.join.UnmatchedRows;
import calcitesuggest.join.rank.KeyFeatures;
import calcitesuggest.join.rank.KeyRanker;
import calcitesuggest.model.BoostedTrees;
import calcitesuggest.model.Calibration;
import calcitesuggest.model.Models;
import calcitesuggest.train.Corpus;
import calcitesuggest.train.Fold;
import calcitesuggest.train.Outcome;
import calcitesuggest.train.Progress;
import calcitesuggest.train.Report;
import calcitesuggest.train.Task;
import calcitesuggest.train.TrainedModels;
import calcitesuggest.train.join.JoinCase.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Learns which keys join two tables, and which type of join is wanted. */
public final class JoinTask implements Task {
    /** A fold, the ranker trained without it, and how that fared on it. */
    private record Trial(List<JoinCase> train, List<JoinCase> heldAside, KeyRanker ranker, List<Outcome> outcomes) {
        static Trial of(Fold<JoinCase> fold) {
            KeyRanker ranker = new KeyRanker(
                    new BoostedTrees<>(JoinTraining.keys(fold.train()), KeyFeatures.ALL),
                    new BoostedTrees<>(JoinTraining.authors(fold.train()), KeyFeatures.ALL));
            List<JoinCase> heldAside = fold.heldAside().stream()
                    .filter(join -> join.kind() != Kind.ALTERED)
                    .toList();
            return new Trial(fold.train(), heldAside, ranker, JoinTraining.outcomes(ranker, heldAside));
        }
    }

    @Override
    public String name() {
        return "join";
    }

    @Override
    public boolean appliesTo(Corpus corpus) {
        return corpus.has("notebooks", "join");
    }

    @Override
    public List<String> decidingMetrics(List<String> metrics) {
        return List.of("precision@1", "type");
    }

    @Override
    public void train(Corpus corpus, TrainedModels models, Progress progress) {
        List<JoinCase> cases = trainingCases(corpus, progress);
        models.put(KeyRanker.MODEL, JoinTraining.keys(cases));
        models.put(KeyRanker.AUTHORS_MODEL, JoinTraining.authors(cases));
        models.put(KeyRanker.CALIBRATION, calibration(trials(cases, progress)));
        JoinTraining.type(cases).ifPresent(trees -> models.put(UnmatchedRows.MODEL, trees));
    }

    @Override
    public Report evaluate(Corpus corpus, String split, Models models, Progress progress) {
        JoinMetrics marks = new JoinMetrics(
                KeyRanker.of(models),
                models.read(KeyRanker.CALIBRATION, Calibration.class),
                models.trees(UnmatchedRows.MODEL, UnmatchedRows.FEATURES),
                JoinTraining.paperRanker(NotebookCases.authored(corpus, Corpus.TRAIN, progress)));
        Report report = new Report();
        cases(corpus, split, progress).forEach(join -> marks.mark(join, report));
        report.importance(KeyRanker.MODEL, marks.ranker().trees().importance());
        report.importance(UnmatchedRows.MODEL, marks.typeModel().importance());
        report.importance("the paper's features", marks.paperRanker().trees().importance());
        return report;
    }

    @Override
    public Report crossValidate(Corpus corpus, Models models, Progress progress) {
        List<Trial> trials = trials(trainingCases(corpus, progress), progress);
        Report report = new Report();
        for (int i = 0; i < trials.size(); i++) {
            List<Trial> others = new ArrayList<>(trials);
            Trial trial = others.remove(i);
            JoinMetrics marks = new JoinMetrics(
                    trial.ranker(),
                    calibration(others),
                    JoinTraining.type(trial.train())
                            .map(trees -> new BoostedTrees<>(trees, UnmatchedRows.FEATURES))
                            .orElseGet(() -> models.trees(UnmatchedRows.MODEL, UnmatchedRows.FEATURES)),
                    JoinTraining.paperRanker(trial.train()));
            trial.heldAside().forEach(join -> marks.mark(join, report));
        }
        return report;
    }

    private static List<JoinCase> cases(Corpus corpus, String split, Progress progress) {
        List<JoinCase> authored = NotebookCases.authored(corpus, split, progress);
        List<JoinCase> cases = new ArrayList<>(authored);
        cases.addAll(NotebookCases.derived(authored, progress));
        cases.addAll(SchemaCases.read(corpus, split, progress));
        return cases;
    }

    private static List<JoinCase> trainingCases(Corpus corpus, Progress progress) {
        List<JoinCase> cases = cases(corpus, Corpus.TRAIN, progress);
        progress.map("join: altered copies", List.copyOf(cases), JoinTask::alteredCopies)
                .forEach(cases::addAll);
        cases.addAll(SummaryJoins.read(corpus, progress));
        return cases;
    }

    private static List<JoinCase> alteredCopies(JoinCase join) {
        JoinAugmentation copies = new JoinAugmentation(join);
        Stream<JoinCase> altered =
                switch (join.kind()) {
                    case NOTEBOOK -> Stream.of(copies.small(), copies.decoyed(), copies.decoyed());
                    case DECLARED, STRANGERS, UNRELATED -> Stream.of(copies.small());
                    case NAMELESS, ALTERED -> Stream.empty();
                };
        return altered.filter(JoinCase::isSolvable).toList();
    }

    private static List<Trial> trials(List<JoinCase> cases, Progress progress) {
        return progress.map("join: folds", Fold.split(cases, JoinCase::family), Trial::of);
    }

    private static Calibration calibration(List<Trial> trials) {
        return Outcome.calibrate(
                trials.stream().flatMap(trial -> trial.outcomes().stream()).toList());
    }
}
