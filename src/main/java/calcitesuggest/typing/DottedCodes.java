package calcitesuggest.typing;

import calcitesuggest.lexicon.NameHint;
import calcitesuggest.text.Words;
import com.google.common.base.CharMatcher;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Watches a column for cells that differ as text but not as numbers, such as the diagnoses 345.1 and 345.10. Only its
 * first cells are compared, and only while all could be codes.
 */
final class DottedCodes {
    private static final int CELLS = 1000;

    /** By the cell without its last zeros. */
    private final Map<String, String> seen = new HashMap<>();

    private int cells;
    private boolean couldBeCodes = true;
    private boolean hasLastZero;
    private boolean differInLength;
    private int fractionDigits;
    private String twins = "";

    void add(NumberScanner number, Cursor cell) {
        couldBeCodes &= number.isDotted()
                || (number.isPlain && number.lastPointOrComma() == 0 && cell.chars[cell.start] != '-');
        if (!couldBeCodes || cells++ >= CELLS) {
            seen.clear();
        } else if (number.isDotted() && number.significantDigits() > 0) {
            String text = cell.text();
            int digits = number.fractionDigits(Spelling.DECIMAL_POINT);
            hasLastZero |= digits > 1 && text.endsWith("0");
            differInLength |= fractionDigits > 0 && digits != fractionDigits;
            fractionDigits = digits;
            String twin = seen.putIfAbsent(CharMatcher.is('0').trimTrailingFrom(text), text);
            twins = twins.isEmpty() && twin != null && !twin.equals(text) ? twin + " and " + text : twins;
        }
    }

    boolean isComparing() {
        return couldBeCodes && cells < CELLS;
    }

    /** Why a column of this name holds codes; empty if it does not. Amounts may well be typed as both 2.5 and 2.50. */
    String evidence(String name) {
        if (!couldBeCodes || !hasLastZero || !differInLength) {
            return "";
        }
        List<NameHint> hints = NameHint.in(Words.of(name));
        if (hints.stream().anyMatch(NameHint::isQuantity)) {
            return "";
        }
        return !twins.isEmpty()
                ? twins + " would become one number"
                : hints.contains(NameHint.IDENTIFIER) ? "its codes would lose their last zeros" : "";
    }
}
