package calcitesuggest.train.spellings;

import calcitesuggest.match.ValueMatcher;
import calcitesuggest.match.known.KnownNames;
import calcitesuggest.match.likeness.NamePair;
import calcitesuggest.table.DataType;
import calcitesuggest.table.MemoryTable;
import calcitesuggest.text.NormalForm;
import calcitesuggest.train.Corpus;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ImmutableSetMultimap;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Two lists of distinct names.
 *
 * @param group cases of one group resemble each other, and so share a fold
 * @param partners for each left name, the right ones that mean the same
 */
record SpellingCase(
        String id,
        String family,
        String group,
        List<String> left,
        List<String> right,
        SetMultimap<String, String> partners) {
    static final String GENERATED = "generated";
    private static final String UNKNOWN = "_if_unknown";

    /** The key columns are not given, so they are taken to be the two that share the most words in the labelled pairs. */
    static SpellingCase of(Corpus.Case labelled) {
        MemoryTable left = labelled.table("left", "t1");
        MemoryTable right = labelled.table("right", "t2");
        List<JsonNode> pairs = new ArrayList<>();
        labelled.fields().path("pairs").forEach(pairs::add);
        labelled.fields().path("equal").forEach(pairs::add);
        String family = labelled.fields().path("family").asText();
        // Numbered cases, such as fruits-1 and fruits-2, share a table.
        String group = labelled.id().replaceAll("-[0-9]+", "");
        List<SpellingCase> choices = new ArrayList<>();
        for (Map<String, String> ours : columns(left, "left_ref")) {
            for (Map<String, String> theirs : columns(right, "right_ref")) {
                ImmutableSetMultimap.Builder<String, String> partners = ImmutableSetMultimap.builder();
                pairs.forEach(pair -> partners.put(
                        ours.getOrDefault(pair.get(0).asText(), ""),
                        theirs.getOrDefault(pair.get(1).asText(), "")));
                choices.add(
                        new SpellingCase(labelled.id(), family, group, names(ours), names(theirs), partners.build()));
            }
        }
        return Collections.max(choices, Comparator.comparingDouble(SpellingCase::sharedWords));
    }

    /** Each text column's values, by the references of their rows. */
    private static List<Map<String, String>> columns(MemoryTable table, String references) {
        int reference = table.columnNames().indexOf(references);
        return IntStream.range(0, table.columns().size())
                .filter(column ->
                        column != reference && table.columns().get(column).type() == DataType.TEXT)
                .mapToObj(column -> {
                    Map<String, String> values = new HashMap<>();
                    table.rows()
                            .forEach(row ->
                                    values.put(String.valueOf(row[reference]), Objects.toString(row[column], "")));
                    return values;
                })
                .toList();
    }

    private static List<String> names(Map<String, String> column) {
        return column.values().stream()
                .filter(name -> !name.isEmpty())
                .distinct()
                .sorted()
                .toList();
    }

    private double sharedWords() {
        return (double) partners.entries().stream()
                .filter(pair -> !Sets.intersection(words(pair.getKey()), words(pair.getValue()))
                        .isEmpty())
                .count();
    }

    private static Set<String> words(String name) {
        return Set.copyOf(NormalForm.words(name).stream()
                .filter(word -> !NormalForm.isNumber(word))
                .toList());
    }

    /** The same case as if no list knew its names, which teaches what to do with the names that the list lacks. */
    Optional<SpellingCase> withoutKnownNames() {
        return KnownNames.shared(left, right)
                .map(list -> new SpellingCase(id, family + UNKNOWN, group, left, right, partners));
    }

    ValueMatcher byRules() {
        return family.endsWith(UNKNOWN)
                ? ValueMatcher.byRules(left, right, Optional.empty())
                : ValueMatcher.byRules(left, right);
    }

    boolean pairs(NamePair pair) {
        return partners.containsEntry(pair.leftText(), pair.rightText());
    }
}
