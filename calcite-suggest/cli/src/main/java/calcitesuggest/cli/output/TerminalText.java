package calcitesuggest.cli.output;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;
import org.jline.utils.WCWidth;

/** Makes users' text safe to show on a terminal. */
public final class TerminalText {
    /** Control characters other than the line break, and those that reverse the direction of text. */
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069&&[^\\n]]");

    private TerminalText() {}

    /** The text with its control characters spelled out. */
    public static String neutralise(String text) {
        return CONTROL.matcher(text.replace("\r\n", "\n"))
                .replaceAll(control -> Matcher.quoteReplacement(
                        StringEscapeUtils.escapeJava(control.group()).replace("\u007f", "\\u007F")));
    }

    /** The columns that one line takes up: two for each East Asian character. */
    static int width(String line) {
        return line.codePoints()
                .map(point -> Math.max(0, WCWidth.wcwidth(point)))
                .sum();
    }
}
