package calcitesuggest.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** A key without what seldom tells two things apart: letter case, spaces of any kind, accents, punctuation and leading zeros. */
public final class NormalForm {
    /** Letters with a stroke and ligatures, which Unicode does not take apart, and marks that stand for an apostrophe. */
    private static final String[] SPECIAL = "ø Ø ł Ł đ Đ ð Ð ı æ Æ œ Œ þ Þ ʻ ʼ ‘ ` ´ \u00AD".split(" ", -1);

    private static final String[] PLAIN = "o O l L d D d D i ae AE oe OE th TH ' ' ' ' ' '".split(" ", -1);
    private static final List<Charset> WESTERN = List.of(ISO_8859_1, Charset.forName("windows-1252"));
    private static final Pattern THOUSANDS = Pattern.compile("[1-9][0-9]{0,2}(,[0-9]{3})+");
    private static final CharMatcher DIGIT = CharMatcher.inRange('0', '9');

    private NormalForm() {}

    /** Empty for text without a letter, a digit or a sign. */
    public static String of(String text) {
        StringBuilder form = new StringBuilder();
        boolean afterNumber = false;
        for (String word : words(text)) {
            // 1-23 is not 12-3.
            form.append(afterNumber && isNumber(word) ? " " : "").append(word);
            afterNumber = isNumber(word);
        }
        return form.toString();
    }

    public static List<String> words(String text) {
        List<String> words = new ArrayList<>(PlainWords.of(
                CharMatcher.ascii().matchesAllOf(text)
                        ? text
                        : Normalizer.normalize(
                                StringUtils.replaceEach(decoded(text), SPECIAL, PLAIN), Normalizer.Form.NFKC)));
        words.replaceAll(word -> isNumber(word) ? number(word) : word);
        return words;
    }

    /** Text that was UTF-8 and was read as a Western code page, as in CÃ´te, put right. */
    private static String decoded(String text) {
        if (StringUtils.containsAny(text, "ÂÃÄÅâ")) {
            for (Charset readAs : WESTERN) {
                String again = new String(text.getBytes(readAs), UTF_8);
                if (readAs.newEncoder().canEncode(text) && again.indexOf('\uFFFD') < 0) {
                    return again;
                }
            }
        }
        return text;
    }

    public static List<String> numbers(String text) {
        return words(text).stream().filter(NormalForm::isNumber).toList();
    }

    public static boolean isNumber(String word) {
        return Character.isDigit(word.charAt(0));
    }

    private static String number(String word) {
        if (DIGIT.matchesAllOf(word)) {
            return StringUtils.defaultIfEmpty(StringUtils.stripStart(word, "0"), "0");
        }
        return THOUSANDS.matcher(word).matches() ? word.replace(",", "") : word;
    }
}
