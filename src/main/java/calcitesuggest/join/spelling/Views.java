package calcitesuggest.join.spelling;

import calcitesuggest.join.condition.KeyExpression;
import calcitesuggest.join.condition.KeyExpression.Concatenation;
import calcitesuggest.join.condition.KeyExpression.Value;
import calcitesuggest.join.condition.TextEdit;
import calcitesuggest.join.condition.TextEdit.SplitPart;
import calcitesuggest.join.condition.TextEdit.Substring;
import calcitesuggest.join.spelling.View.Kind;
import calcitesuggest.table.ColumnProfile;
import calcitesuggest.table.DataType;
import calcitesuggest.table.Reservoir;
import calcitesuggest.table.Values;
import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lists the short expressions that might turn a table's columns into another's key, the simplest first. */
final class Views {
    private static final int PROBES = 60;
    private static final double MOST = 0.6;
    private static final int MAX_AFFIX = 40;
    private static final int MAX_CODE = 16;
    private static final int MAX_COLUMN_GAP = 2;
    private static final List<String> SEPARATORS =
            List.of("@", ",", ";", ":", "|", "(", "[", "\n", " - ", "/", "-", "_", ".", " ");
    private static final List<String> HEAD_ENDS = List.of("@", ";", "(", ",");
    private static final String PUNCTUATION = "-./() ";
    private static final TextEdit INITIAL = new Substring(1, 1);

    private final ColumnProfile column;
    private final KeyExpression value;
    private final List<String> probes;

    private Views(ColumnProfile column) {
        this.column = column;
        this.value = new Value(column.index());
        this.probes = Reservoir.sample(column.values().elementSet().asList(), PROBES).stream()
                .map(Values::text)
                .toList();
    }

    /** All but the columns as they are. */
    static List<View> of(List<ColumnProfile> columns) {
        List<View> views = new ArrayList<>();
        for (ColumnProfile column : columns) {
            if (column.type() == DataType.TEXT) {
                Views own = new Views(column);
                Stream.of(own.stripped(), own.unpunctuated(), own.parts(), own.substrings(), own.rearranged())
                        .forEach(views::addAll);
            }
            columns.stream()
                    .filter(other -> other.index() != column.index())
                    .filter(other -> Math.abs(other.index() - column.index()) <= MAX_COLUMN_GAP)
                    .forEach(other -> views.addAll(joined(column, other)));
        }
        views.sort(Comparator.comparing(View::kind));
        return views;
    }

    /** The few that are worth comparing with a view of the other table, and not only with a column. */
    static List<View> cores(ColumnProfile column) {
        if (column.type() != DataType.TEXT) {
            return List.of();
        }
        Views own = new Views(column);
        Stream<View> heads = HEAD_ENDS.stream()
                .filter(separator -> own.most(text -> text.contains(separator)))
                .limit(1)
                .map(separator -> own.part(separator, 1));
        // CUST-7 is not ORD-7.
        return Stream.concat(own.stripped().stream(), heads)
                .filter(view ->
                        own.most(text -> !hasDigit(String.valueOf(view.text().of(unused -> text)))))
                .toList();
    }

    private List<View> stripped() {
        List<String> affixes = Stream.of(affix(true), affix(false))
                .flatMap(Optional::stream)
                .distinct()
                .toList();
        List<View> views = new ArrayList<>();
        affixes.forEach(affix -> views.add(without(List.of(affix))));
        if (affixes.size() > 1) {
            views.add(without(affixes));
        }
        return views;
    }

    private View without(List<String> texts) {
        KeyExpression rest = value;
        for (String text : texts) {
            rest = rest.then(new TextEdit.Replace(text, ""));
        }
        String listed = String.join(" and ", texts.stream().map(Values::quoted).toList());
        return View.of(column, rest, Kind.STRIPPED, column.name() + " loses " + listed);
    }

    /** The longest start or end that most values have, and that stops where a word does. */
    private Optional<String> affix(boolean isPrefix) {
        BiPredicate<String, String> has = isPrefix ? String::startsWith : String::endsWith;
        return probes.stream()
                .limit(5)
                .flatMap(text -> IntStream.range(1, text.length())
                        .filter(at -> isBoundary(text.charAt(at - 1), text.charAt(at)))
                        .mapToObj(at -> isPrefix ? text.substring(0, at) : text.substring(at)))
                .filter(affix -> affix.length() <= MAX_AFFIX
                        && (affix.chars().anyMatch(Character::isLetterOrDigit) || affix.equals("#")))
                .filter(affix -> most(text -> has.test(text, affix)))
                .max(Comparator.comparingInt(String::length));
    }

    private static boolean isBoundary(char before, char after) {
        return !(Character.isLetter(before) && Character.isLetter(after))
                && !(Character.isDigit(before) && Character.isDigit(after))
                && !Character.isSurrogatePair(before, after);
    }

    /** For telephone numbers and the like, whose digits are grouped in several ways. Two groups may be a decimal or a pair. */
    private List<View> unpunctuated() {
        List<String> marks = PUNCTUATION
                .chars()
                .mapToObj(Character::toString)
                .filter(mark -> probes.stream().anyMatch(text -> text.contains(mark)))
                .toList();
        return most(text -> text.matches("\\D*(\\d+\\D+){2,}\\d+\\D*")) && !marks.isEmpty()
                ? List.of(without(marks))
                : List.of();
    }

    private List<View> parts() {
        List<View> views = new ArrayList<>();
        for (String separator : SEPARATORS) {
            if (most(text -> text.contains(separator))) {
                views.add(part(separator, 1));
                views.add(part(separator, 2));
                if (probes.stream().anyMatch(text -> text.indexOf(separator) != text.lastIndexOf(separator))) {
                    views.add(part(separator, -1));
                }
            }
        }
        return views;
    }

    private View part(String separator, int part) {
        String which = part == 1 ? "first" : part == 2 ? "second" : "last";
        return View.of(
                column,
                value.then(new SplitPart(separator, part)),
                Kind.PART,
                column.name() + " is split at " + Values.quoted(separator) + " and its " + which + " part is taken");
    }

    /** The starts and ends of codes of one length. */
    private List<View> substrings() {
        int length = probes.get(0).length();
        if (length > MAX_CODE || !probes.stream().allMatch(text -> text.length() == length)) {
            return List.of();
        }
        return IntStream.range(2, length)
                .boxed()
                .flatMap(kept -> Stream.of(new Substring(1, kept), new Substring(length - kept + 1, kept)))
                .map(cut -> View.of(
                        column,
                        value.then(cut),
                        Kind.PART,
                        column.name() + " is cut to its " + (cut.from() == 1 ? "first " : "last ") + cut.length()
                                + " characters"))
                .toList();
    }

    /** "Lee, Ann" and "Ann B. Lee" as other lists of people spell them. */
    private List<View> rearranged() {
        boolean isInverted = most(text -> text.contains(", "));
        if (!most(text -> text.contains(" "))) {
            return List.of();
        }
        KeyExpression given = value.then(isInverted ? new SplitPart(", ", 2) : new SplitPart(" ", 1));
        KeyExpression family = value.then(isInverted ? new SplitPart(", ", 1) : new SplitPart(" ", -1));
        String how = "the first and last parts of " + column.name() + " are put together";
        List<View> views = new ArrayList<>();
        if (isInverted || probes.stream().allMatch(text -> text.indexOf(' ') == text.lastIndexOf(' '))) {
            KeyExpression swapped =
                    isInverted ? Concatenation.of(given, " ", family) : Concatenation.of(family, " ", given);
            views.add(View.of(column, swapped, Kind.JOINED, "the two parts of " + column.name() + " change places"));
        } else {
            views.add(View.of(column, Concatenation.of(family, " ", given), Kind.INITIAL, how));
        }
        if (!isInverted) {
            views.add(View.of(column, Concatenation.of(given, " ", family), Kind.INITIAL, how));
        }
        withInitial(given, family)
                .forEach(text -> views.add(View.of(column, text, Kind.INITIAL, how + ", one as an initial")));
        return views;
    }

    private static List<View> joined(ColumnProfile first, ColumnProfile second) {
        KeyExpression one = View.textOf(first);
        KeyExpression other = View.textOf(second);
        String how = first.name() + " and " + second.name() + " are put together";
        List<View> views = new ArrayList<>();
        views.add(View.of(first, second, Concatenation.of(one, " ", other), Kind.JOINED, how));
        if (Stream.of(first, second).allMatch(column -> column.share(Views::hasDigit) > MOST)) {
            // Only between numbers does the normal form keep a separator. Without one, the second must be of one
            // length.
            int length = Values.text(second.values().asList().get(0)).length();
            if (length > 1 && second.share(value -> Values.text(value).length() == length) == 1) {
                views.add(View.of(first, second, Concatenation.of(one, "", other), Kind.JOINED, how));
            }
        } else if (first.type() == DataType.TEXT && second.type() == DataType.TEXT) {
            withInitial(one, other)
                    .forEach(
                            text -> views.add(View.of(first, second, text, Kind.INITIAL, how + ", one as an initial")));
        }
        return views;
    }

    private static List<KeyExpression> withInitial(KeyExpression given, KeyExpression family) {
        return List.of(
                Concatenation.of(given.then(INITIAL), "", family),
                Concatenation.of(family, "", given.then(INITIAL)),
                Concatenation.of(given, "", family.then(INITIAL)));
    }

    private static boolean hasDigit(Object value) {
        return CharMatcher.inRange('0', '9').matchesAnyOf(value.toString());
    }

    private boolean most(Predicate<String> test) {
        return probes.stream().filter(test).count() >= MOST * probes.size();
    }
}
