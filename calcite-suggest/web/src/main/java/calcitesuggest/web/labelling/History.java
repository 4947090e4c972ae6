package calcitesuggest.web.labelling;

import static java.nio.charset.StandardCharsets.UTF_8;

import calcitesuggest.web.labelling.Entry.Answer;
import calcitesuggest.web.labelling.Entry.Step;
import com.google.common.collect.Streams;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;

/**
 * What a journal's entries come to.
 *
 * @param rules each property's rule, in the order in which the properties were added
 * @param steps the answers and skips that have not been undone
 * @param undone the answers that were undone and whose sheets have not been dealt with again, the last undone first
 */
record History(boolean fromScratch, Map<String, String> rules, List<Step> steps, List<Answer> undone) {
    static final History EMPTY = new History(false, Map.of(), List.of(), List.of());

    History with(List<? extends Entry> entries) {
        boolean scratch = fromScratch;
        Map<String, String> newRules = new LinkedHashMap<>(rules);
        List<Step> newSteps = new ArrayList<>(steps);
        List<Answer> newUndone = new ArrayList<>(undone);
        for (Entry entry : entries) {
            if (entry instanceof Entry.Start start) {
                scratch = start.fromScratch();
            } else if (entry instanceof Entry.Definition definition) {
                newRules.put(definition.property(), definition.rule());
            } else if (entry instanceof Step step) {
                newSteps.add(step);
                newUndone.removeIf(answer -> answer.sheet().equals(step.sheet()));
            } else if (entry instanceof Entry.Undo) {
                if (!newSteps.isEmpty() && newSteps.remove(newSteps.size() - 1) instanceof Answer answer) {
                    newUndone.add(0, answer);
                }
            } else {
                newRules = edited(newRules, entry);
                newSteps.replaceAll(step -> step instanceof Answer answer ? edited(answer, entry) : step);
                newUndone.replaceAll(answer -> edited(answer, entry));
            }
        }
        return new History(scratch, newRules, newSteps, newUndone);
    }

    private static Answer edited(Answer answer, Entry edit) {
        return answer.with(edited(answer.answers(), edit), edited(answer.scores(), edit));
    }

    /** What is kept by property, after one is renamed or removed. */
    private static <T> Map<String, T> edited(Map<String, T> byProperty, Entry edit) {
        Map<String, T> result = new LinkedHashMap<>();
        byProperty.forEach((property, value) -> {
            if (edit instanceof Entry.Rename rename && rename.property().equals(property)) {
                result.put(rename.to(), value);
            } else if (!edit.equals(new Entry.Removal(property))) {
                result.put(property, value);
            }
        });
        return result;
    }

    /** It differs whenever the properties or the steps do, so that a call from a stale page can be told. */
    String version() {
        Hasher digest = Hashing.murmur3_128().newHasher().putString(rules.toString(), UTF_8);
        steps.forEach(step -> digest.putString(step.sheet(), UTF_8)
                .putString(step instanceof Answer answer ? answer.answers().toString() : "", UTF_8));
        return digest.hash().toString();
    }

    Optional<Step> lastStep() {
        return Streams.findLast(steps.stream());
    }

    List<Answer> answers() {
        return steps.stream()
                .filter(Answer.class::isInstance)
                .map(Answer.class::cast)
                .toList();
    }

    /** By sheet and property. A later answer replaces an earlier one. */
    Map<String, Map<String, Boolean>> answersBySheet() {
        Map<String, Map<String, Boolean>> bySheet = new LinkedHashMap<>();
        answers()
                .forEach(answer -> bySheet.computeIfAbsent(answer.sheet(), unused -> new LinkedHashMap<>())
                        .putAll(answer.answers()));
        return bySheet;
    }

    /** The sheets whose last step is a skip, the longest ago first. */
    Set<String> skipped() {
        Set<String> skipped = new LinkedHashSet<>();
        for (Step step : steps) {
            skipped.remove(step.sheet());
            if (step instanceof Entry.Skip) {
                skipped.add(step.sheet());
            }
        }
        return skipped;
    }

    /** The mean F1 of some properties, after each answer that was about any of them. */
    List<Double> curve(List<String> properties) {
        return answers().stream()
                .map(answer -> answer.scores().entrySet().stream()
                        .filter(score -> properties.contains(score.getKey()))
                        .mapToDouble(Map.Entry::getValue)
                        .average())
                .flatMapToDouble(OptionalDouble::stream)
                .boxed()
                .toList();
    }
}
