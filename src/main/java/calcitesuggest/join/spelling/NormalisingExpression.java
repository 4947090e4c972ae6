package calcitesuggest.join.spelling;

import calcitesuggest.Cancellation;
import calcitesuggest.join.condition.Condition;
import calcitesuggest.join.condition.Draft;
import calcitesuggest.join.condition.KeyExpression;
import calcitesuggest.join.condition.KeyGroups;
import calcitesuggest.join.condition.TextEdit;
import calcitesuggest.join.condition.TextEdit.Replace;
import calcitesuggest.join.condition.TextEdit.Simple;
import calcitesuggest.match.MatchKind;
import calcitesuggest.match.ValueMatch;
import calcitesuggest.table.Group;
import calcitesuggest.text.NormalForm;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Looks for the shortest expression that pairs exactly the values that a translation does. SQL has no portable normal form, so the
 * expression replaces just the characters in which the pairs differ. Unlike a mapping, it also serves values that come later.
 */
final class NormalisingExpression {
    private static final List<String> SEPARATORS = List.of(" ", "", ", ", "-", "_", ".", "/");

    /** A longer chain of replacements is harder to read than the pairs, unless those are many. */
    private static final int FEW_REPLACEMENTS = 4;

    private static final int MAX_REPLACEMENTS = 40;
    private static final int PAIRS_A_REPLACEMENT = 10;

    private final Reading reading;
    private final Map<Object, String> leftTexts;
    private final Map<Object, String> rightTexts;
    private final Map<Object, ValueMatch> wanted;

    private NormalisingExpression(Translation translation, Reading reading) {
        this.reading = reading;
        this.leftTexts = texts(reading.left(), translation.left.groups());
        this.rightTexts = texts(reading.right(), translation.right.groups());
        this.wanted = Map.copyOf(translation.used());
    }

    static Optional<Draft> of(Translation translation) {
        if (translation.count(MatchKind.KNOWN_NAME) + translation.count(MatchKind.LIKENESS) > 0) {
            return Optional.empty();
        }
        Reading given = translation.reading;
        NormalisingExpression best = null;
        for (Reading each : SEPARATORS.stream()
                .map(separator -> new Reading(
                        given.left().separatedBy(separator), given.right().separatedBy(separator)))
                .distinct()
                .toList()) {
            NormalisingExpression search = new NormalisingExpression(translation, each);
            best = best == null || search.agreement() > best.agreement() ? search : best;
        }
        return Objects.requireNonNull(best).search();
    }

    private static Map<Object, String> texts(View view, KeyGroups keys) {
        Map<Object, String> texts = new HashMap<>();
        for (Group group : keys.groups()) {
            Object source = view.source().of(keys.row(group));
            if (source != null && view.text().of(keys.row(group)) instanceof String text) {
                texts.put(source, text);
            }
        }
        return texts;
    }

    private long agreement() {
        return wanted.values().stream()
                .filter(pair -> leftText(pair).equalsIgnoreCase(rightText(pair)))
                .count();
    }

    private String leftText(ValueMatch pair) {
        return leftTexts.getOrDefault(pair.left(), "");
    }

    private String rightText(ValueMatch pair) {
        return rightTexts.getOrDefault(pair.right(), "");
    }

    private Optional<Draft> search() {
        List<List<TextEdit>> chains = new ArrayList<>(List.of(List.of(), List.of(Simple.SAFE_INTEGER)));
        Set<Integer> differing = differingCharacters();
        long most = Math.min(MAX_REPLACEMENTS, Math.max(FEW_REPLACEMENTS, wanted.size() / PAIRS_A_REPLACEMENT));
        for (List<TextEdit> replacements :
                List.of(List.<TextEdit>of(), replacements(differing, " "), replacements(differing, ""))) {
            for (List<TextEdit> last :
                    List.<List<TextEdit>>of(List.of(Simple.TRIM), List.of(Simple.TRIM, Simple.LOWER))) {
                if (replacements.size() <= most) {
                    chains.add(
                            Stream.concat(replacements.stream(), last.stream()).toList());
                }
            }
        }
        return chains.stream()
                .distinct()
                .filter(this::givesThePairs)
                .findFirst()
                .map(this::draft);
    }

    /** Those that one text of a pair has more often than the other, plain letters and digits aside. */
    private Set<Integer> differingCharacters() {
        Set<Integer> differing = new TreeSet<>();
        for (ValueMatch pair : wanted.values()) {
            String left = leftText(pair);
            String right = rightText(pair);
            (left + right)
                    .codePoints()
                    .filter(each -> each >= 128 || !Character.isLetterOrDigit(each))
                    .filter(each -> StringUtils.countMatches(left, Character.toString(each))
                            != StringUtils.countMatches(right, Character.toString(each)))
                    .forEach(differing::add);
        }
        return differing;
    }

    /** Each character's normal form in its place, and the given text for a space. */
    private static List<TextEdit> replacements(Set<Integer> characters, String space) {
        List<TextEdit> edits = new ArrayList<>();
        for (int each : characters) {
            String from = Character.toString(each);
            String plain = Character.getType(each) == Character.NON_SPACING_MARK ? "" : NormalForm.of(from);
            String to = Character.isSpaceChar(each) || Character.isWhitespace(each)
                    ? space
                    : Character.isUpperCase(each) ? StringUtils.capitalize(plain) : plain;
            if (!to.equals(from)) {
                edits.add(new Replace(from, to));
            }
        }
        return edits;
    }

    private boolean givesThePairs(List<TextEdit> chain) {
        // Engines disagree on the lower case of these two letters.
        if (chain.contains(Simple.LOWER)
                && Stream.concat(leftTexts.values().stream(), rightTexts.values().stream())
                        .anyMatch(text -> StringUtils.containsAny(text, 'Σ', 'İ'))) {
            return false;
        }
        if (!wanted.values().stream()
                .allMatch(pair -> edited(leftText(pair), chain)
                        .filter(key -> edited(rightText(pair), chain).equals(Optional.of(key)))
                        .isPresent())) {
            return false;
        }
        Map<Object, Object> partners = new HashMap<>();
        return rightTexts.entrySet().stream()
                        .allMatch(right -> edited(right.getValue(), chain)
                                .map(key -> partners.put(key, right.getKey()) == null)
                                .orElse(true))
                && leftTexts.entrySet().stream()
                        .allMatch(left -> wanted.containsKey(left.getKey())
                                || edited(left.getValue(), chain)
                                        .filter(partners::containsKey)
                                        .isEmpty());
    }

    private static Optional<Object> edited(String text, List<TextEdit> chain) {
        Cancellation.poll();
        Optional<Object> value = Optional.of(text);
        for (TextEdit edit : chain) {
            value = value.map(each -> edit.apply((String) each));
        }
        return value;
    }

    private Draft draft(List<TextEdit> chain) {
        List<String> how = new ArrayList<>(reading.how());
        if (chain.contains(Simple.SAFE_INTEGER)) {
            how.add("text is read as whole numbers");
        } else if (chain.stream().anyMatch(Replace.class::isInstance)) {
            how.add("differences in spaces, accents and punctuation are removed");
        }
        if (chain.contains(Simple.LOWER)) {
            how.add("letter case is ignored");
        }
        Condition equal = new Condition.Computed(
                expression(reading.left(), leftTexts, chain), expression(reading.right(), rightTexts, chain));
        return new Draft(List.of(equal), how, 0);
    }

    /** A side gets only the replacements and the trimming that change one of its values. */
    private static KeyExpression expression(View view, Map<Object, String> texts, List<TextEdit> chain) {
        if (chain.contains(Simple.SAFE_INTEGER)
                && view.text() instanceof KeyExpression.Edited cast
                && cast.edit() == Simple.CAST) {
            return cast.input();
        }
        KeyExpression expression = view.text();
        List<TextEdit> done = new ArrayList<>();
        for (TextEdit edit : chain) {
            if (edit == Simple.LOWER
                    || texts.values().stream()
                            .map(text -> (String) edited(text, done).orElseThrow())
                            .anyMatch(text -> !text.equals(edit.apply(text)))) {
                expression = expression.then(edit);
                done.add(edit);
            }
        }
        return expression;
    }
}
