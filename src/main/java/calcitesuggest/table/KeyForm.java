package calcitesuggest.table;

import com.google.common.base.CharMatcher;
import java.time.LocalDate;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What is done to join keys before they are compared. No form can fail on any value. */
public enum KeyForm {
    /** Nothing: both are text, both numbers, both dates and so on. */
    EXACT,
    /** Text loses its outer spaces. */
    TRIMMED,
    /** Text loses its outer spaces and its letter case. */
    FOLDED,
    /** Text that spells a whole number becomes that number; other text matches nothing. */
    INTEGER,
    /** A date is spelled year first, to meet text. */
    DATE_TEXT;

    /** Text that spells a whole number, which is the first group. Databases read this pattern too. */
    public static final Pattern WHOLE_NUMBER = Pattern.compile("^ *([-+]?[0-9]{1,18})([.]0*)? *$");

    private static final CharMatcher SPACE = CharMatcher.is(' ');

    /** The key to compare, or null where the value can match nothing. */
    public @Nullable Object apply(@Nullable Object value) {
        if (!(value instanceof String text)) {
            if (this == DATE_TEXT && value instanceof LocalDate date) {
                return date.toString();
            }
            return value == null ? null : Values.canonical(value);
        }
        return switch (this) {
            case EXACT, DATE_TEXT -> text;
            case TRIMMED -> SPACE.trimFrom(text);
            case FOLDED -> SPACE.trimFrom(text).toLowerCase(Locale.ROOT);
            case INTEGER -> wholeNumber(text);
        };
    }

    private static @Nullable Long wholeNumber(String text) {
        // Most text starts with a letter, and the pattern is slow to say so.
        if (text.isEmpty() || text.charAt(0) > '9') {
            return null;
        }
        Matcher number = WHOLE_NUMBER.matcher(text);
        return number.matches() ? Long.valueOf(number.group(1)) : null;
    }
}
