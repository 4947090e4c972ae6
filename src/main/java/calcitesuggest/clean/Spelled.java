package calcitesuggest.clean;

import calcitesuggest.text.PlainWords;
import com.google.common.base.CharMatcher;
import java.util.List;
import java.util.Locale;

/**
 * A value of a column, in the form in which it is compared with the others.
 *
 * @param words in lower case, without accents and punctuation. Signs that tell values apart, as in A+ and &lt;5, count as words
 * @param letters all of them together
 * @param figures its numbers and signs, which a slip of the pen never changes
 */
record Spelled(String text, int rows, List<String> words, String letters, List<String> figures) {

    static Spelled of(String text, int rows) {
        List<String> words = PlainWords.of(text);
        return new Spelled(
                text,
                rows,
                words,
                String.join("", words),
                words.stream()
                        .filter(word -> !Character.isLetter(word.codePointAt(0)))
                        .toList());
    }

    /** Equal for values that differ only in letter case, accents, spaces and punctuation. */
    List<Object> fingerprint() {
        return List.of(letters, figures);
    }

    /** Whether capitals stand where no style would put them, as in tSm0 or mW. */
    boolean hasOddCase() {
        String own = CharMatcher.forPredicate(Character::isLetter).retainFrom(text);
        return own.length() > 1
                && !own.equals(own.toUpperCase(Locale.ROOT))
                && CharMatcher.forPredicate(Character::isUpperCase).matchesAnyOf(own.substring(1))
                && words.size() - figures.size() == 1;
    }

    Spelled withRows(int all) {
        return new Spelled(text, all, words, letters, figures);
    }
}
