package calcitesuggest.web.labelling;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.ModelFolder;
import calcitesuggest.model.Models;
import calcitesuggest.sheets.properties.LearnedDetector;
import calcitesuggest.sheets.properties.Property;
import calcitesuggest.sheets.properties.PropertyDetector;
import calcitesuggest.sheets.properties.TableFeatures;
import calcitesuggest.train.Progress;
import calcitesuggest.train.TrainedModels;
import calcitesuggest.train.active.Labels;
import calcitesuggest.train.active.Plateau;
import calcitesuggest.train.active.PropertyLearner;
import calcitesuggest.train.active.SheetSelector;
import calcitesuggest.train.sheets.SheetFolder;
import calcitesuggest.udfs.sheets.FeatureColumn;
import com.google.common.collect.Maps;
import com.google.common.collect.Streams;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * One person's labelling of a folder: the loop of Algorithm 2 in Chen et al. Each change goes to the {@link Journal},
 * and then to the folder of models, before its method returns.
 */
public final class Labelling implements AutoCloseable {
    private final Path out;
    private final Journal journal;
    private final Pool pool;
    private final List<String> failures;
    private final List<String> asked;

    private History history;
    private Map<String, PropertyLearner> learners = Map.of();
    private OptionalInt shown = OptionalInt.empty();

    private Labelling(Request request, Journal journal, Progress progress) {
        this.journal = journal;
        out = request.out();
        history = History.EMPTY.with(journal.read());
        Models models = models(out);
        SheetFolder<PoolSheet> found = SheetFolder.study(
                request.sheets(),
                models,
                progress,
                (source, study) -> PoolSheet.of(request.sheets(), source, study, models));
        failures = found.failures();
        if (found.sheets().isEmpty()) {
            throw new SuggestException(
                    Code.BAD_FILE,
                    request.sheets() + " holds no workbook or text file that can be read. "
                            + String.join(" ", failures));
        }
        pool = new Pool(found.sheets(), history.answers(), models);
        asked = new ArrayList<>(request.asked(history));
        record(request.entries(history));
        moveOn();
    }

    /** Reads the sheets, and goes on from the answers that the folder of models holds. */
    public static Labelling open(Request request, Progress progress) {
        SheetFolder.checkExists(request.sheets());
        if (Files.exists(request.out().resolve(Models.fileName(LearnedDetector.MODEL)))
                && !Files.exists(request.out().resolve(Journal.FILE_NAME))) {
            throw new SuggestException(
                    Code.BAD_FILE,
                    request.out() + " holds learned detectors without their " + Journal.FILE_NAME
                            + ", and they would be lost. Choose another folder.");
        }
        Journal journal = new Journal(request.out());
        try {
            return new Labelling(request, journal, progress);
        } catch (RuntimeException e) {
            journal.close();
            throw e;
        }
    }

    /** The trees that the detectors will be used with, without what an earlier run made of the answers. */
    private static Models models(Path out) {
        Map<String, byte[]> documents = new TreeMap<>(ModelFolder.documents(out));
        documents.remove(LearnedDetector.MODEL);
        return Models.shippedWith(documents);
    }

    /** A message for each file or sheet that could not be read. */
    public List<String> failures() {
        return failures;
    }

    public synchronized void answer(String sheetId, Map<String, Boolean> answers) {
        PoolSheet sheet = pool.sheet(checkShown(sheetId));
        if (!answers.keySet().equals(Set.copyOf(asked))) {
            throw new SuggestException(
                    Code.BAD_ARGUMENT, "Answer yes or no for each of " + String.join(", ", asked) + ".");
        }
        Entry.Answer answer = new Entry.Answer(
                sheet.id(),
                sheet.location(),
                answers,
                Map.of(),
                Maps.toMap(TableFeatures.NAMES, sheet.features()::get));
        Map<String, PropertyLearner> taught = pool.learn(history.with(List.of(answer)));
        Map<String, Double> scores = Maps.toMap(
                asked, property -> Objects.requireNonNull(taught.get(property)).crossValidatedF1());
        record(List.of(answer.with(answers, scores)), taught);
        moveOn();
    }

    public synchronized void skip(String sheetId) {
        checkShown(sheetId);
        record(List.of(new Entry.Skip(sheetId)), learners);
        moveOn();
    }

    /** Takes back the last answer or skip, and shows its sheet again. */
    public synchronized void undo() {
        Entry.Step last = history.lastStep()
                .orElseThrow(() -> new SuggestException(Code.BAD_ARGUMENT, "There is nothing to undo."));
        record(List.of(new Entry.Undo()));
        moveOn();
        pool.find(last.sheet()).forEach(sheet -> shown = OptionalInt.of(sheet));
    }

    /** Shows the sheet that was skipped longest ago. */
    public synchronized void revisit() {
        skipped().findFirst().ifPresent(sheet -> shown = OptionalInt.of(sheet));
    }

    /** Gives one of the person's own properties a new name and rule. It keeps its answers. */
    public synchronized void rename(String property, String name, String rule) {
        checkAsked(property);
        if (Property.named(property).isPresent()) {
            throw new SuggestException(Code.BAD_ARGUMENT, "The functions know " + property + " by that name.");
        }
        if (history.rules().containsKey(name) || Property.named(name).isPresent()) {
            throw new SuggestException(Code.BAD_ARGUMENT, "There is a property " + name + " already.");
        }
        record(List.of(new Entry.Rename(property, name), Request.define(name, rule)));
        asked.set(asked.indexOf(property), name);
    }

    /** Drops a property with its answers and its detector. */
    public synchronized void remove(String property) {
        checkAsked(property);
        if (asked.size() == 1) {
            throw new SuggestException(Code.BAD_ARGUMENT, "The only property cannot be removed. Add another first.");
        }
        record(List.of(new Entry.Removal(property)));
        asked.remove(property);
    }

    private void checkAsked(String property) {
        if (!asked.contains(property)) {
            throw new SuggestException(Code.BAD_ARGUMENT, "There is no property " + property + ".");
        }
    }

    /** Makes a change, if the page that asks for it has seen all earlier ones. */
    synchronized PageState change(String seenVersion, Runnable change) {
        if (!seenVersion.equals(history.version())) {
            throw new SuggestException(
                    Code.BAD_ARGUMENT,
                    "Another tab has made changes, so nothing was saved or undone. This page shows them now.");
        }
        change.run();
        return state();
    }

    /** Adds a property or changes its rule. The sheet stays on show, since it is likely the reason. */
    public synchronized void define(String property, String rule) {
        record(List.of(Request.define(property, rule)));
        if (!asked.contains(property)) {
            asked.add(property);
        }
        if (shown.isEmpty()) {
            moveOn();
        }
    }

    /** A second tab or a repeated request may be about a sheet that is done with. */
    private int checkShown(String sheetId) {
        if (shown.isEmpty() || !pool.sheet(shown.getAsInt()).id().equals(sheetId)) {
            throw new SuggestException(Code.BAD_ARGUMENT, "That sheet is no longer the one to label.");
        }
        return shown.getAsInt();
    }

    /** Learning comes first, so that a rule that fails on some sheet is never stored. */
    private void record(List<Entry> entries) {
        record(entries, pool.learn(history.with(entries)));
    }

    private void record(List<Entry> entries, Map<String, PropertyLearner> taught) {
        journal.append(entries);
        history = history.with(entries);
        learners = taught;
        TrainedModels models = new TrainedModels();
        models.put(
                LearnedDetector.MODEL,
                learners.entrySet().stream()
                        .filter(learner -> learner.getValue().answered() > 0)
                        .map(learner -> pool.detector(learner.getKey(), learner.getValue()))
                        .toList());
        models.writeTo(out);
    }

    /** Undone sheets come first, and skipped ones last. */
    private void moveOn() {
        Set<String> skipped = history.skipped();
        IntStream undone = history.undone().stream().map(Entry.Answer::sheet).flatMapToInt(pool::find);
        OptionalInt chosen = SheetSelector.next(
                askedLearners(),
                pool.present()
                        .filter(sheet -> !skipped.contains(pool.sheet(sheet).id())));
        shown = Streams.concat(undone, chosen.stream(), skipped()).findFirst();
    }

    private IntStream skipped() {
        return history.skipped().stream().flatMapToInt(pool::find);
    }

    private List<PropertyLearner> askedLearners() {
        return asked.stream().map(learners::get).toList();
    }

    public synchronized PageState state() {
        PageState.Sheet sheet = shown.stream()
                .mapToObj(pool::sheet)
                .map(this::describe)
                .findFirst()
                .orElse(null);
        List<Double> curve = history.curve(asked);
        Set<String> answered = Maps.filterValues(history.answersBySheet(), answers -> !answers.isEmpty())
                .keySet();
        int answeredHere = (int) pool.present()
                .filter(each -> answered.contains(pool.sheet(each).id()))
                .count();
        return new PageState(
                history.version(),
                sheet,
                asked.stream().map(this::question).toList(),
                (int) pool.present().count(),
                answeredHere,
                answered.size() - answeredHere,
                (int) skipped().count(),
                history.lastStep().map(this::describe).orElse(null),
                curve,
                SheetSelector.isRandom(askedLearners()),
                Plateau.isReached(curve, askedLearners()),
                out.toString());
    }

    private PageState.Sheet describe(PoolSheet sheet) {
        Map<String, Object> features = new TreeMap<>();
        FeatureColumn.ALL.forEach(feature -> features.put(feature.name(), feature.value(sheet.features())));
        return new PageState.Sheet(
                sheet.id(),
                sheet.location(),
                history.skipped().contains(sheet.id()),
                features,
                sheet.view().orElseThrow());
    }

    private String describe(Entry.Step step) {
        return step instanceof Entry.Answer answer ? "the answers for " + answer.location() : "the last skip";
    }

    private PageState.Question question(String property) {
        PropertyLearner learner = Objects.requireNonNull(learners.get(property));
        String rule = history.rules().getOrDefault(property, "");
        PageState.Guess guess = null;
        if (shown.isPresent()) {
            PoolSheet sheet = pool.sheet(shown.getAsInt());
            double score = learner.probability(shown.getAsInt());
            Boolean earlier =
                    history.answersBySheet().getOrDefault(sheet.id(), Map.of()).get(property);
            guess = new PageState.Guess(
                    score,
                    rule.isEmpty() ? null : pool.labels(property, rule)[shown.getAsInt()] == Labels.YES,
                    history.undone().stream()
                            .filter(answer -> answer.sheet().equals(sheet.id()))
                            .findFirst()
                            .map(answer -> answer.answers().get(property))
                            .orElse(earlier),
                    learner.answered() == 0
                            ? ""
                            : pool.detector(property, learner)
                                    .reason(sheet.features(), score >= PropertyDetector.THRESHOLD));
        }
        return new PageState.Question(property, rule, learner.answered(true), learner.answered(false), guess);
    }

    @Override
    public synchronized void close() {
        journal.close();
    }
}
