package calcitesuggest.join.spelling;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.join.condition.Condition;
import calcitesuggest.join.condition.Draft;
import calcitesuggest.join.condition.KeyExpression;
import calcitesuggest.join.condition.KeyGroups;
import calcitesuggest.match.MatchKind;
import calcitesuggest.match.ValueMatch;
import calcitesuggest.match.ValueMatcher;
import calcitesuggest.match.likeness.Likeness;
import calcitesuggest.table.Group;
import calcitesuggest.table.Values;
import calcitesuggest.text.NormalForm;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** The right value that each left value of a reading stands for. */
public final class Translation {
    private static final double GUESS = 0.95;

    /** The weakest pairs come first, where a reader looks. */
    private static final Comparator<ValueMatch> DOUBTFUL_FIRST =
            Comparator.comparingDouble(ValueMatch::score).thenComparing(ValueMatch::left, Values::compare);

    /** One table's distinct keys under a view. */
    record Keys(View view, KeyGroups groups) {
        /** The values that give each text. */
        Map<String, List<Object>> byText() {
            Map<String, List<Object>> sources = new HashMap<>();
            for (Group group : groups.groups()) {
                Object source = view.source().of(groups.row(group));
                if (source != null && view.text().of(groups.row(group)) instanceof String text && !text.isBlank()) {
                    sources.computeIfAbsent(text, unused -> new ArrayList<>(1)).add(source);
                }
            }
            return sources;
        }

        Set<Object> sources() {
            Set<Object> sources = new HashSet<>();
            groups.groups()
                    .forEach(group -> Optional.ofNullable(view.source().of(groups.row(group)))
                            .ifPresent(sources::add));
            return sources;
        }
    }

    final Reading reading;
    final Keys left;
    final Keys right;
    /** By left value, equal and doubtful ones included. */
    private final Map<Object, ValueMatch> matches = new LinkedHashMap<>();

    private Translation(Reading reading, KeyGroups left, KeyGroups right) {
        this.reading = reading;
        this.left = new Keys(reading.left(), left);
        this.right = new Keys(reading.right(), right);
    }

    /** Without a model, it goes by rules alone. */
    static Translation of(Reading reading, KeyGroups left, KeyGroups right, Optional<Supplier<Likeness>> likeness) {
        Translation translation = new Translation(reading, left, right);
        Map<String, List<Object>> ours = translation.left.byText();
        Map<String, List<Object>> theirs = translation.right.byText();
        // Two columns that are put together need an expression, even where the text is equal.
        Set<Object> equal =
                left.columns().size() + right.columns().size() == 2 ? translation.right.sources() : Set.of();
        // Sorted, so that no order of rows can change a result.
        ValueMatcher matcher = ValueMatcher.byRules(
                ours.keySet().stream().sorted().toList(),
                theirs.keySet().stream().sorted().toList());
        List<ValueMatch> found = likeness.isPresent() && matcher.matches().size() < ours.size()
                ? matcher.withLikeness(likeness.get().get())
                : matcher.matches();
        for (ValueMatch match : found) {
            List<Object> sources = ours.getOrDefault((String) match.left(), List.of());
            List<Object> partners = theirs.getOrDefault((String) match.right(), List.of());
            if (partners.size() == 1 && (sources.size() == 1 || reading.left().kind() != View.Kind.INITIAL)) {
                sources.stream()
                        .filter(source -> reading.left().isWhole()
                                || reading.right().isWhole()
                                || !numbersDiffer(source, partners.get(0)))
                        .forEach(source ->
                                translation.matches.put(source, translation.ofSources(match, source, partners.get(0))));
            }
        }
        ours.values().stream()
                .flatMap(List::stream)
                .filter(equal::contains)
                .forEach(value ->
                        translation.matches.put(value, new ValueMatch(value, value, MatchKind.EQUAL, 1, "", true)));
        return translation;
    }

    /** Cutting both "Lager (330 ml)" and "Lager (500 ml)" must not make them one. */
    private static boolean numbersDiffer(Object left, Object right) {
        List<String> ours = NormalForm.numbers(left.toString());
        List<String> theirs = NormalForm.numbers(right.toString());
        return !ours.containsAll(theirs) && !theirs.containsAll(ours);
    }

    private ValueMatch ofSources(ValueMatch match, Object left, Object right) {
        boolean byRule = match.kind().compareTo(MatchKind.NORMAL_FORM) <= 0;
        if (byRule && !reading.isWhole()) {
            String evidence = "they agree once " + String.join(" and ", reading.how());
            return new ValueMatch(left, right, MatchKind.EXPRESSION, ValueMatcher.BY_RULE, evidence, true);
        }
        // A number and its text are not equal.
        MatchKind kind = byRule ? MatchKind.NORMAL_FORM : match.kind();
        return new ValueMatch(left, right, kind, match.score(), match.evidence(), match.isUsed());
    }

    /** The values of the left table's key, which a mapping lists. */
    public KeyExpression leftKey() {
        return reading.left().source();
    }

    public KeyExpression rightKey() {
        return reading.right().source();
    }

    /** The pairs of values that differ, doubtful ones included, best first. */
    public List<ValueMatch> differing() {
        return matches.values().stream()
                .filter(match -> match.kind() != MatchKind.EQUAL)
                .sorted(Comparator.comparingDouble((ValueMatch match) -> -match.score())
                        .thenComparing(ValueMatch::left, Values::compare))
                .toList();
    }

    /** By left value, the pairs that a join uses, equal ones included. */
    Map<Object, ValueMatch> used() {
        return Maps.filterValues(matches, ValueMatch::isUsed);
    }

    long count(MatchKind kind) {
        return used().values().stream().filter(match -> match.kind() == kind).count();
    }

    /** How many right values it is expected to pair rightly. A guess counts for less, so that the simpler explanation wins. */
    double expectedKeys() {
        return used().values().stream()
                .collect(Collectors.toMap(
                        ValueMatch::right,
                        match -> match.score() * (match.kind() == MatchKind.LIKENESS ? GUESS : 1),
                        Math::max))
                .values()
                .stream()
                .mapToDouble(score -> score)
                .sum();
    }

    /** Takes in the pairs of another rule for the same columns, where it has none by a rule itself. Logins often follow several. */
    void add(Translation other) {
        Set<Object> taken = matches.values().stream()
                .filter(match -> match.kind() != MatchKind.LIKENESS)
                .map(ValueMatch::right)
                .collect(Collectors.toSet());
        List<ValueMatch> further = other.matches.values().stream()
                .filter(match -> match.kind() == MatchKind.EXPRESSION && !taken.contains(match.right()))
                .filter(match -> !matches.containsKey(match.left())
                        || matches.get(match.left()).kind() == MatchKind.LIKENESS)
                .toList();
        if (further.size() > 1) {
            Set<Object> claimed = further.stream().map(ValueMatch::right).collect(Collectors.toSet());
            matches.values().removeIf(match -> match.kind() == MatchKind.LIKENESS && claimed.contains(match.right()));
            further.forEach(match -> matches.put(match.left(), match));
        }
    }

    void apply(Review review) {
        matches.replaceAll((value, match) -> {
            List<String> pair = Review.pair(match.left(), match.right());
            return match.kind() != MatchKind.EQUAL && review.rejected().contains(pair) ? match.used(false) : match;
        });
        if (review.accepted().isEmpty()) {
            return;
        }
        ImmutableListMultimap<String, Object> ours = byText(left);
        ImmutableListMultimap<String, Object> theirs = byText(right);
        Set<String> seen = new HashSet<>();
        for (List<String> pair : review.accepted()) {
            String named = "The accepted pair " + Values.quoted(pair.get(0)) + " and " + Values.quoted(pair.get(1));
            if (!ours.containsKey(pair.get(0)) || !theirs.containsKey(pair.get(1))) {
                throw new SuggestException(
                        Code.BAD_ARGUMENT,
                        named + " is not in the key columns. Give values as SUGGEST_VALUE_MATCHES lists them.");
            }
            if (!seen.add(pair.get(0)) || review.rejected().contains(pair)) {
                throw new SuggestException(
                        Code.BAD_ARGUMENT, named + " is also rejected, or its left value has a second partner.");
            }
            Object partner = theirs.get(pair.get(1)).get(0);
            ours.get(pair.get(0))
                    .forEach(value -> matches.compute(
                            value,
                            (unused, match) -> match != null
                                            && Review.text(match.right()).equals(pair.get(1))
                                    ? match.used(true)
                                    : new ValueMatch(value, partner, MatchKind.LIKENESS, 1, "it was accepted", true)));
        }
    }

    private static ImmutableListMultimap<String, Object> byText(Keys keys) {
        return keys.sources().stream()
                .sorted(Values::compare)
                .collect(ImmutableListMultimap.toImmutableListMultimap(Review::text, value -> value));
    }

    /** As an expression if one gives exactly its pairs, and else as a mapping. Nothing if it pairs only equal values. */
    public Optional<Draft> draft() {
        ImmutableMap<Object, ValueMatch> listed = used().values().stream()
                .filter(match -> match.kind() != MatchKind.EQUAL)
                .sorted(DOUBTFUL_FIRST)
                .collect(ImmutableMap.toImmutableMap(ValueMatch::left, match -> match));
        if (listed.isEmpty()) {
            return Optional.empty();
        }
        ValueMatch any = listed.values().asList().get(0);
        Condition mapping = new Condition.Mapped(
                leftKey(),
                rightKey(),
                listed,
                any.left().getClass() == any.right().getClass());
        return NormalisingExpression.of(this).or(() -> Optional.of(new Draft(List.of(mapping), List.of(), 0)));
    }
}
