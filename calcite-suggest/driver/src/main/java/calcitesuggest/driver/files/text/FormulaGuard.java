package calcitesuggest.driver.files.text;

import java.nio.CharBuffer;
import java.util.regex.Pattern;

/**
 * The apostrophe that keeps a spreadsheet from running a cell of CSV as a formula. It is put on when we write, and taken
 * off when we read. Text that looks guarded already gets a second one, so that it too reads back as it was.
 */
public final class FormulaGuard {
    public static final char MARK = '\'';

    /** Java and DuckDB read these patterns alike. */
    private static final String FORMULA = "(?:[ \\t\\n\\f\\r]*[-=+@].+|[\\t\\r].*)";

    /** Text that needs a guard matches this as a whole, and does not match {@link #HARMLESS}. */
    public static final String RISKY = "(?s)'*" + FORMULA;

    /** A signed number, or text in single quotes. */
    public static final String HARMLESS = "(?s)'*[-+][0-9.,]+(?:[eE][-+]?[0-9]+)?%?|'.*'";

    private static final Pattern IS_RISKY = Pattern.compile(RISKY);
    private static final Pattern IS_HARMLESS = Pattern.compile(HARMLESS);

    private FormulaGuard() {}

    public static boolean isNeeded(CharSequence text) {
        return IS_RISKY.matcher(text).matches() && !IS_HARMLESS.matcher(text).matches();
    }

    static boolean isOn(char[] chars, int from, int length) {
        return length > 1 && chars[from] == MARK && isNeeded(CharBuffer.wrap(chars, from, length));
    }
}
