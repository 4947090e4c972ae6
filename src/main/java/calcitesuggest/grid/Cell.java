package calcitesuggest.grid;

import calcitesuggest.table.Values;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * One cell of a sheet.
 *
 * @param value as the file stores it: a String, Number, Boolean, LocalDate, LocalTime or LocalDateTime. A formula has
 *     its saved result, and an error is its text, such as #N/A
 * @param mark the superscript footnote marks, which are no part of the value; empty if there are none
 */
public record Cell(@Nullable Object value, String mark, Style style, Formula formula) {
    public static final Cell BLANK = new Cell(null, "", Style.PLAIN, Formula.NONE);

    private static final int MAX_PLAIN_SCALE = 20;

    /** A cell without style, as in a text file. */
    public static Cell of(@Nullable Object value) {
        return value == null || value.equals("") ? BLANK : new Cell(value, "", Style.PLAIN, Formula.NONE);
    }

    public boolean isBlank() {
        return value == null || (value instanceof String text && isSpace(text));
    }

    /** The value in full, the same in every locale: 7 rather than 7.0, and ISO dates. Text keeps its spaces. */
    public String text() {
        if (value instanceof Double number && Double.isFinite(number)) {
            BigDecimal bare = BigDecimal.valueOf(number).stripTrailingZeros();
            return Math.abs(bare.scale()) > MAX_PLAIN_SCALE ? bare.toString() : bare.toPlainString();
        }
        return value == null ? "" : Values.text(value);
    }

    private static boolean isSpace(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (!Character.isWhitespace(text.charAt(i)) && !Character.isSpaceChar(text.charAt(i))) {
                return false;
            }
        }
        return true;
    }
}
