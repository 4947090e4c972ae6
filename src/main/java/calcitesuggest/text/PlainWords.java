package calcitesuggest.text;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Splits values into words without letter case, accents and punctuation. {@link Words} does the same for the names of columns. */
public final class PlainWords {
    /** In other scripts, a mark is a vowel or a tone. */
    private static final Pattern ACCENT = Pattern.compile("(?<=[\\p{IsLatin}\\p{IsGreek}])\\p{M}+|['’]");

    private static final Pattern WORD = Pattern.compile(
            "[\\p{L}\\p{M}]+|\\p{N}+(?:[.,]\\p{N}+)*|[\\p{S}%#*@!?]|(?<![\\p{L}\\p{N} ])-(?=\\p{N})|(?<=[\\p{L}\\p{N}])-+$");

    private static final CharMatcher GAP = CharMatcher.anyOf(" .,()");
    private static final CharMatcher SIMPLE = CharMatcher.inRange('a', 'z')
            .or(CharMatcher.inRange('A', 'Z'))
            .or(GAP)
            .precomputed();
    private static final Splitter GAPS = Splitter.on(GAP).omitEmptyStrings();

    private PlainWords() {}

    /** Numbers count as words, and so do signs that tell values apart, as in A+ and &lt;5. */
    public static List<String> of(String text) {
        // Most names are simple, and the patterns take ten times as long.
        if (SIMPLE.matchesAllOf(text)) {
            return GAPS.splitToList(text.toLowerCase(Locale.ROOT));
        }
        return WORD.matcher(withoutAccents(text.replace("&", " and ")).strip())
                .results()
                .map(MatchResult::group)
                .toList();
    }

    private static String withoutAccents(String text) {
        return Names.fold(
                ACCENT.matcher(Normalizer.normalize(text, Normalizer.Form.NFD)).replaceAll(""));
    }
}
