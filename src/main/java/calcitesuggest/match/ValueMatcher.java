package calcitesuggest.match;

import calcitesuggest.Cancellation;
import calcitesuggest.match.known.KnownNames;
import calcitesuggest.match.likeness.Likeness;
import calcitesuggest.match.likeness.NameLists;
import calcitesuggest.text.NormalForm;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Gives each left value at most one right value. A value that two right ones explain equally well gets neither. */
public final class ValueMatcher {
    /** A join uses the pairs by likeness from this score up. */
    public static final double LIKELY = 0.5;

    /** Less likely pairs are not worth a review. */
    private static final double LISTED = 0.2;

    /** The score of a pair that a rule explains. It is set by hand. */
    public static final double BY_RULE = 0.99;

    private final List<String> right;
    private final Optional<KnownNames> known;
    private final List<ValueMatch> matches = new ArrayList<>();
    private List<String> open;

    private ValueMatcher(List<String> left, List<String> right, Optional<KnownNames> known) {
        this.open = left;
        this.right = right;
        this.known = known;
    }

    /** Pairs two lists of distinct values by every rule, and leaves the rest open. */
    public static ValueMatcher byRules(List<String> left, List<String> right) {
        return byRules(left, right, KnownNames.shared(left, right));
    }

    /** The same, with a given list of known names or with none. */
    public static ValueMatcher byRules(List<String> left, List<String> right, Optional<KnownNames> known) {
        ValueMatcher matcher = new ValueMatcher(left, right, known);
        matcher.pair(MatchKind.EQUAL, Optional::of, key -> "they are equal");
        matcher.pair(
                MatchKind.NORMAL_FORM,
                text -> Optional.of(NormalForm.of(text)).filter(form -> !form.isEmpty()),
                key -> "they differ only in letter case, spaces, accents, punctuation or leading zeros");
        matcher.known.ifPresent(names -> matcher.pair(
                MatchKind.KNOWN_NAME, names::codeOf, code -> "both name the " + names.noun() + " " + code));
        return matcher;
    }

    private void pair(MatchKind kind, Function<String, Optional<String>> keyOf, Function<String, String> evidence) {
        if (open.isEmpty()) {
            return;
        }
        Map<String, String> partners = new HashMap<>();
        Set<String> ambiguous = new HashSet<>();
        for (String value : right) {
            Cancellation.poll();
            keyOf.apply(value).filter(key -> partners.put(key, value) != null).ifPresent(ambiguous::add);
        }
        List<String> rest = new ArrayList<>();
        for (String value : open) {
            Cancellation.poll();
            String key = keyOf.apply(value).orElse(null);
            String partner = partners.get(key);
            if (key == null || partner == null) {
                rest.add(value);
            } else if (!ambiguous.contains(key)) {
                double score = kind == MatchKind.EQUAL ? 1 : BY_RULE;
                matches.add(new ValueMatch(value, partner, kind, score, evidence.apply(key), true));
            }
        }
        open = rest;
    }

    /** The pairs that the rules found, equal values included. */
    public List<ValueMatch> matches() {
        return matches;
    }

    /** What the rules left for likeness to judge. */
    public NameLists rest() {
        Set<String> taken =
                matches.stream().map(match -> (String) match.right()).collect(Collectors.toSet());
        return new NameLists(open, right, taken, matches.size(), known);
    }

    /** The pairs of the rules and those by likeness, doubtful ones included. */
    public List<ValueMatch> withLikeness(Likeness likeness) {
        List<ValueMatch> all = new ArrayList<>(matches);
        if (!open.isEmpty() && !right.isEmpty()) {
            likeness.judge(rest()).stream()
                    .filter(pair -> pair.score() >= LISTED)
                    .forEach(pair -> all.add(new ValueMatch(
                            pair.left(),
                            pair.right(),
                            MatchKind.LIKENESS,
                            pair.score(),
                            pair.evidence(),
                            pair.score() >= LIKELY)));
        }
        return all;
    }
}
