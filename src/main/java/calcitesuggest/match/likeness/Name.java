package calcitesuggest.match.likeness;

import calcitesuggest.text.NormalForm;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** A value cut up for comparing. Its words in brackets come last, since they often only qualify the rest. */
final class Name {
    /** Only so much is compared, since that takes time in the square of the length. */
    private static final int MAX_LENGTH = 200;

    private static final Pattern ORDINAL = Pattern.compile("(?<=[0-9])(st|nd|rd|th)\\b");

    private static final Pattern BRACKETS = Pattern.compile("[(\\[][^)\\]]*[)\\]]?");

    final String text;
    final boolean isRight;
    final String[] words;
    final int[] wordIds;
    /** How many words stand outside brackets. */
    final int coreWords;
    /** Those words together, and the term that stands for them. */
    final String core;

    final int coreId;
    /** All words together. */
    final String letters;
    /** The ids of its core, and of its distinct words, pairs of neighbouring words and trigrams, in rising order. */
    final int[] terms;

    Name(String text, boolean isRight, Terms dictionary) {
        this.text = text;
        this.isRight = isRight;
        String compared = StringUtils.left(text, MAX_LENGTH);
        compared = StringUtils.containsAny(compared, "0123456789")
                ? ORDINAL.matcher(compared).replaceAll("")
                : compared;
        boolean hasBrackets = StringUtils.containsAny(compared, '(', '[');
        List<String> all = new ArrayList<>(
                NormalForm.words(hasBrackets ? BRACKETS.matcher(compared).replaceAll(" ") : compared));
        coreWords = all.size();
        if (hasBrackets) {
            BRACKETS.matcher(compared)
                    .results()
                    .map(MatchResult::group)
                    .map(NormalForm::words)
                    .forEach(all::addAll);
        }
        wordIds = new int[all.size()];
        Arrays.setAll(wordIds, i -> dictionary.word(all.get(i)));
        words = new String[all.size()];
        Arrays.setAll(words, i -> dictionary.spelling(wordIds[i]));
        letters = String.join("", words);
        core = hasBrackets ? String.join("", Arrays.copyOf(words, coreWords)) : letters;
        coreId = dictionary.core(wordIds, coreWords);
        terms = dictionary.termsOf(words, wordIds, coreId);
    }
}
