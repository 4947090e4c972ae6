package calcitesuggest.web.labelling;

import calcitesuggest.model.Models;
import calcitesuggest.sheets.properties.LearnedDetector;
import calcitesuggest.sheets.properties.Property;
import calcitesuggest.sheets.properties.PropertyDetector;
import calcitesuggest.sheets.properties.TableFeatures;
import calcitesuggest.train.active.Labels;
import calcitesuggest.train.active.PropertyLearner;
import calcitesuggest.train.linear.Scaling;
import calcitesuggest.train.sheets.Rule;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** The sheets to learn from, each once. They are in the order of their digests, which is a random one. */
final class Pool {
    private final List<PoolSheet> sheets;
    private final Models models;
    private final Scaling scaling;
    private final double[][] inputs;
    private final Map<String, int[]> labelsByRule = new HashMap<>();
    private final Map<Property, double[]> treeMargins = new EnumMap<>(Property.class);

    /** Takes the folder's sheets, of which there must be one, and adds those that were answered and are there no more. */
    Pool(List<PoolSheet> found, List<Entry.Answer> answers, Models models) {
        SortedMap<String, PoolSheet> byId = new TreeMap<>();
        found.forEach(sheet -> byId.putIfAbsent(sheet.id(), sheet));
        answers.forEach(answer -> byId.putIfAbsent(answer.sheet(), PoolSheet.of(answer)));
        sheets = List.copyOf(byId.values());
        this.models = models;
        List<double[]> rows =
                sheets.stream().map(sheet -> sheet.features().values()).toList();
        scaling = new Scaling(rows);
        inputs = scaling.inputs(rows);
    }

    PoolSheet sheet(int position) {
        return sheets.get(position);
    }

    /** The position of the sheet, if it can be shown. */
    IntStream find(String id) {
        return present().filter(position -> sheet(position).id().equals(id));
    }

    IntStream positions() {
        return IntStream.range(0, sheets.size());
    }

    /** The sheets that can be shown. */
    IntStream present() {
        return positions().filter(position -> sheet(position).view().isPresent());
    }

    /** A classifier for each property. They are trained anew, so that the same history always gives the same ones. */
    Map<String, PropertyLearner> learn(History history) {
        Map<String, Map<String, Boolean>> answers = history.answersBySheet();
        Map<String, PropertyLearner> learners = new LinkedHashMap<>();
        history.rules().forEach((property, rule) -> {
            double[] start = history.fromScratch()
                    ? null
                    : Property.named(property).map(this::treeMargins).orElse(null);
            PropertyLearner learner = PropertyLearner.hybrid(inputs, labels(property, rule), start);
            learner.learn(sheets.stream()
                    .map(sheet -> answers.getOrDefault(sheet.id(), Map.of()).get(property))
                    .mapToInt(Labels::of)
                    .toArray());
            learners.put(property, learner);
        });
        return learners;
    }

    /** What a rule says of each sheet. */
    int[] labels(String property, String rule) {
        return labelsByRule.computeIfAbsent(rule, unused -> {
            if (rule.isBlank()) {
                return new int[sheets.size()];
            }
            Rule parsed = Rule.parse(property, rule);
            return sheets.stream()
                    .mapToInt(sheet -> Labels.of(parsed.holdsFor(sheet.features())))
                    .toArray();
        });
    }

    private double[] treeMargins(Property property) {
        return treeMargins.computeIfAbsent(
                property,
                unused -> sheets.stream()
                        .map(PoolSheet::features)
                        .mapToDouble(PropertyDetector.of(models).trees(property)::margin)
                        .toArray());
    }

    /** A classifier in the form that is stored. */
    LearnedDetector detector(String property, PropertyLearner learner) {
        double[] weights = learner.weights();
        return new LearnedDetector(
                property,
                learner.hasStart() ? PropertyLearner.START_WEIGHT : 0,
                weights[weights.length - 1],
                IntStream.range(0, weights.length - 1)
                        .mapToObj(i -> scaling.term(TableFeatures.NAMES.get(i), i, weights[i]))
                        .toList());
    }
}
