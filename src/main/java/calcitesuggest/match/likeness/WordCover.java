package calcitesuggest.match.likeness;

import com.google.common.base.Strings;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** How far one name's words are found in another: whole, misspelled, cut short, run together or as initials. */
final class WordCover {
    private static final LevenshteinDistance EDITS = LevenshteinDistance.getDefaultInstance();
    private static final double MIN_SPELLING = 0.6;
    private static final double RUN_TOGETHER = 0.9;
    private static final double CUT_SHORT = 0.7;
    private static final double INITIAL = 0.6;

    /** The words of which the other name has no trace. */
    final List<String> missing = new ArrayList<>(0);

    /** Of those, the ones outside brackets. */
    int coreMissing;
    /** The words that are found, but not whole. */
    int altered;

    int initials;
    double missingWeight;
    double rarestMissing;
    double rarestCoreMissing;
    /** Of the missing words, the fewest right names that one is in: a slip is in none, and another thing's name in some. */
    double leastKnownMissing = Double.NaN;
    /** The same among the altered words. */
    double leastKnownAltered = Double.NaN;
    /** Of the missing words, the least that one is commoner in its own list than in the other. It is high for a list's habit. */
    double leastHabit = Double.NaN;

    boolean lacksFirst;
    boolean lacksLast;

    private double weight;
    private double found;
    private double coreWeight;
    private double coreFound;

    WordCover(Name own, Name other, boolean isLeft, NameIndex index) {
        for (int i = 0; i < own.words.length; i++) {
            int word = own.wordIds[i];
            double credit = ArrayUtils.contains(other.wordIds, word) ? 1 : credit(own, i, other);
            double rarity = index.weight(word);
            boolean isCore = i < own.coreWords;
            weight += rarity;
            found += rarity * credit;
            coreWeight += isCore ? rarity : 0;
            coreFound += isCore ? rarity * credit : 0;
            int known = index.rightCount(word) - (own.isRight ? 1 : 0);
            if (credit == 0) {
                missing.add(own.words[i]);
                coreMissing += isCore ? 1 : 0;
                missingWeight += rarity;
                rarestMissing = Math.max(rarestMissing, rarity);
                rarestCoreMissing = Math.max(rarestCoreMissing, isCore ? rarity : 0);
                leastKnownMissing = least(leastKnownMissing, known);
                leastHabit = least(leastHabit, index.leftBias(word, isLeft && own.isRight) * (isLeft ? 1 : -1));
                lacksFirst |= i == 0;
                lacksLast |= i == own.coreWords - 1;
            } else if (credit < 1) {
                altered++;
                initials += credit == INITIAL ? 1 : 0;
                leastKnownAltered = least(leastKnownAltered, known);
            }
        }
    }

    /** Of the words' weight, the share that is found. */
    double share() {
        return found / weight;
    }

    double coreShare() {
        return coreFound / coreWeight;
    }

    double foundWeight() {
        return found;
    }

    /** From 0 for texts with nothing in common to 1 for equal ones. */
    static double spelling(String one, String other) {
        // The table of edits is small once the ends that agree are off.
        int start = Strings.commonPrefix(one, other).length();
        int end = Strings.commonSuffix(one.substring(start), other.substring(start))
                .length();
        return 1
                - EDITS.apply(one.substring(start, one.length() - end), other.substring(start, other.length() - end))
                        / (double) Math.max(1, Math.max(one.length(), other.length()));
    }

    private static double least(double known, double value) {
        return Double.isNaN(known) ? value : Math.min(known, value);
    }

    /** For a word that the other name does not have whole. It can stand only for words that this name lacks in turn. */
    private static double credit(Name own, int position, Name other) {
        String word = own.words[position];
        if (!Character.isLetter(word.charAt(0))) {
            return 0;
        }
        double best = 0;
        for (int j = 0; j < other.words.length; j++) {
            if (!ArrayUtils.contains(own.wordIds, other.wordIds[j])) {
                best = Math.max(best, likeness(word, other.words[j]));
                best = Math.max(best, joins(word, other, j));
                for (int i = 0; i <= position; i++) {
                    best = Math.max(best, spans(other.words[j], own, i, position));
                }
            }
        }
        return best;
    }

    private static double likeness(String one, String other) {
        String brief = one.length() <= other.length() ? one : other;
        String full = one.length() <= other.length() ? other : one;
        if (brief.length() == 1) {
            return full.startsWith(brief) ? INITIAL : 0;
        }
        double spelling = brief.length() < MIN_SPELLING * full.length() ? 0 : spelling(brief, full);
        return Math.max(
                spelling >= MIN_SPELLING ? RUN_TOGETHER * spelling : 0, abbreviates(brief, full) ? CUT_SHORT : 0);
    }

    /** Its start, as in Univ, or its first and last letters with some between, as in Ltd. */
    private static boolean abbreviates(String brief, String full) {
        if (brief.charAt(0) != full.charAt(0) || full.startsWith(brief)) {
            return full.startsWith(brief);
        }
        int at = 0;
        for (int i = 1; i < brief.length() && at >= 0; i++) {
            at = full.indexOf(brief.charAt(i), at + 1);
        }
        return at >= 0 && brief.length() <= 4 && full.endsWith(brief.substring(brief.length() - 1));
    }

    /** Whether a word is several words of a name, from one of them on, run together or as an acronym. */
    private static double joins(String word, Name name, int from) {
        return spans(word, name, from, from);
    }

    /** The same, where those words must reach as far as a given one. */
    private static double spans(String word, Name name, int from, int through) {
        if (word.charAt(0) != name.words[from].charAt(0) || word.length() < 2) {
            return 0;
        }
        int at = 0;
        int end = from;
        while (end < name.words.length && word.startsWith(name.words[end], at)) {
            at += name.words[end++].length();
        }
        if (at == word.length() && end > through) {
            return RUN_TOGETHER;
        }
        at = 0;
        for (end = from; end < name.words.length && at < word.length(); end++) {
            if (name.words[end].charAt(0) == word.charAt(at)) {
                at++;
            } else if (name.words[end].length() > 3) {
                // An acronym skips only words such as "of" and "the".
                break;
            }
        }
        return at == word.length() && end > through ? CUT_SHORT : 0;
    }
}
