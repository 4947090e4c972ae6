package calcitesuggest.match.likeness;

import static calcitesuggest.model.Feature.flag;
import static calcitesuggest.model.Feature.number;

import calcitesuggest.model.Feature;
import calcitesuggest.text.NormalForm;
import calcitesuggest.text.Phrases;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;

/** A left name and one of its nearest right ones, with what their texts say of them. */
public final class NamePair {
    public static final List<Feature<NamePair>> FEATURES = ImmutableList.<Feature<NamePair>>builder()
            .add(number("letters", "cosine", pair -> pair.cosine))
            .add(number("letters", "cosine_lead", pair -> pair.cosine - pair.rivalCosine))
            .add(number("letters", "spelling", pair -> WordCover.spelling(pair.left.letters, pair.right.letters)))
            .add(number("letters", "common_start", NamePair::commonStart))
            .add(number("letters", "common_end", NamePair::commonEnd))
            .add(number("letters", "shorter_length", NamePair::shorterLength))
            .add(flag("letters", "same_core", pair -> pair.left.core.equals(pair.right.core)))
            .add(flag("letters", "contained", NamePair::isContained))
            .add(number("words", "lesser_cover", pair -> Math.min(pair.ofLeft.share(), pair.ofRight.share())))
            .add(number("words", "greater_cover", pair -> Math.max(pair.ofLeft.share(), pair.ofRight.share())))
            .add(number(
                    "words", "lesser_core_cover", pair -> Math.min(pair.ofLeft.coreShare(), pair.ofRight.coreShare())))
            .add(number(
                    "words", "greater_core_cover", pair -> Math.max(pair.ofLeft.coreShare(), pair.ofRight.coreShare())))
            .add(number("words", "shared_weight", pair -> pair.ofLeft.foundWeight()))
            .add(number(
                    "words", "rarest_swapped", pair -> Math.min(pair.ofLeft.rarestMissing, pair.ofRight.rarestMissing)))
            .add(number("words", "initials", pair -> pair.ofLeft.initials))
            .add(number("words", "right_names_with_shared_word", pair -> pair.rightNamesWithSharedWord))
            .add(number("words", "left_names_with_shared_word", pair -> pair.leftNamesWithSharedWord))
            .add(number("words", "right_names_with_core", pair -> pair.rightNamesWithCore))
            .add(number("words", "left_names_with_core", pair -> pair.leftNamesWithCore))
            .add(number("words", "shared_words", pair -> pair.left.words.length - pair.ofLeft.missing.size()))
            .add(number("figures", "lone_figures", pair ->
                    (double) pair.missing().filter(Figures::isFigure).count()))
            .add(flag("figures", "is_code", NamePair::isCode))
            .addAll(side("left", pair -> pair.left, pair -> pair.ofLeft))
            .addAll(side("right", pair -> pair.right, pair -> pair.ofRight))
            .build();

    final Name left;
    final Name right;
    /** The right name's place in its list. */
    final int position;

    final double cosine;
    final WordCover ofLeft;
    final WordCover ofRight;

    private final double rivalCosine;
    /** How many names have the left one's words outside brackets. */
    private final int rightNamesWithCore;

    private final int leftNamesWithCore;
    /** These two are of the shared word that the fewest right names have. */
    private double rightNamesWithSharedWord = Double.NaN;

    private double leftNamesWithSharedWord = Double.NaN;

    NamePair(Name left, Name right, NameIndex.Neighbour found, double rivalCosine, NameIndex index) {
        this.left = left;
        this.right = right;
        this.position = found.position();
        this.cosine = found.cosine();
        this.rivalCosine = rivalCosine;
        ofLeft = new WordCover(left, right, true, index);
        ofRight = new WordCover(right, left, false, index);
        // A right name that is tried against its neighbours counts as a left one.
        int moved = left.isRight ? 1 : 0;
        rightNamesWithCore = index.rightCount(left.coreId) - moved;
        leftNamesWithCore = index.leftCount(left.coreId) + moved;
        for (int word : left.wordIds) {
            if (ArrayUtils.contains(right.wordIds, word)
                    && !(index.rightCount(word) - moved >= rightNamesWithSharedWord)) {
                rightNamesWithSharedWord = index.rightCount(word) - moved;
                leftNamesWithSharedWord = index.leftCount(word) + moved;
            }
        }
    }

    private static List<Feature<NamePair>> side(
            String side, Function<NamePair, Name> name, Function<NamePair, WordCover> cover) {
        return List.of(
                number("words", side + "_core_words", pair -> name.apply(pair).coreWords),
                number(
                        "words",
                        side + "_bracket_words",
                        pair -> name.apply(pair).words.length - name.apply(pair).coreWords),
                number("words", side + "_cover", pair -> cover.apply(pair).share()),
                number("words", side + "_core_missing", pair -> cover.apply(pair).coreMissing),
                number("words", side + "_altered", pair -> cover.apply(pair).altered),
                number("words", side + "_missing_weight", pair -> cover.apply(pair).missingWeight),
                number("words", side + "_rarest_missing", pair -> cover.apply(pair).rarestMissing),
                number("words", side + "_rarest_core_missing", pair -> cover.apply(pair).rarestCoreMissing),
                number("lists", side + "_least_known_missing", pair -> cover.apply(pair).leastKnownMissing),
                number("lists", side + "_least_known_altered", pair -> cover.apply(pair).leastKnownAltered),
                number("lists", side + "_least_habit", pair -> cover.apply(pair).leastHabit),
                flag("words", side + "_lacks_first", pair -> cover.apply(pair).lacksFirst),
                flag("words", side + "_lacks_last", pair -> cover.apply(pair).lacksLast));
    }

    public String leftText() {
        return left.text;
    }

    public String rightText() {
        return right.text;
    }

    boolean hasConflictingFigures() {
        return Figures.conflict(left, ofLeft, right, ofRight);
    }

    /** Whether one name is the other with a number or a size, as with Rocky and Rocky II. */
    boolean differsOnlyByFigure() {
        return ofLeft.coreMissing + ofRight.coreMissing > 0
                && (ofLeft.missing.isEmpty() || ofRight.missing.isEmpty())
                && missing().allMatch(Figures::isFigure);
    }

    /** Whether both are codes with digits, among which a slip gives another valid code. */
    boolean areCodes() {
        return Stream.of(left, right)
                .allMatch(name ->
                        name.text.indexOf(' ') < 0 && Arrays.stream(name.words).anyMatch(NormalForm::isNumber));
    }

    /** The words that only one name has. Lists that follow a rule have many pairs with one edit. */
    List<List<String>> edit() {
        return List.of(ofLeft.missing, ofRight.missing);
    }

    /** How the names differ, as a clause. */
    String difference() {
        List<String> clauses = new ArrayList<>();
        if (!ofLeft.missing.isEmpty()) {
            clauses.add("only the left has '" + String.join(" ", ofLeft.missing) + "'");
        }
        if (!ofRight.missing.isEmpty()) {
            clauses.add("only the right has '" + String.join(" ", ofRight.missing) + "'");
        }
        if (ofLeft.altered > 0) {
            clauses.add(Phrases.count(ofLeft.altered, "word") + (ofLeft.altered == 1 ? " is" : " are")
                    + " spelled otherwise");
        }
        return clauses.isEmpty() ? "they have the same words" : Phrases.list(clauses, clauses.size());
    }

    private Stream<String> missing() {
        return Stream.concat(ofLeft.missing.stream(), ofRight.missing.stream());
    }

    private double shorterLength() {
        return Math.min(left.letters.length(), right.letters.length());
    }

    private double commonStart() {
        return Strings.commonPrefix(left.letters, right.letters).length() / shorterLength();
    }

    private double commonEnd() {
        return Strings.commonSuffix(left.core, right.core).length() / shorterLength();
    }

    private boolean isContained() {
        return left.letters.contains(right.core) || right.letters.contains(left.core);
    }

    /** A slip in a code gives another code. */
    private boolean isCode() {
        return left.text.indexOf(' ') < 0
                && (left.text.chars().noneMatch(Character::isLowerCase)
                        || Arrays.stream(left.words).anyMatch(Figures::isFigure));
    }
}
