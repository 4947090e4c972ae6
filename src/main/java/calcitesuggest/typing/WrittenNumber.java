package calcitesuggest.typing;

import java.math.BigDecimal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One number in text, for cells that share no column of one type and unit. A percentage is read as a fraction.
 *
 * @param withPoint its value if the decimal mark is a point; null if it cannot be read so
 * @param sign its currency or percent sign; empty if it has none
 */
public record WrittenNumber(
        @Nullable BigDecimal withPoint, @Nullable BigDecimal withComma, String sign) {

    /** Nothing for other text, infinities and codes such as 00417. */
    public static Optional<WrittenNumber> of(String text) {
        Cursor cell = new Cursor();
        cell.reset(text);
        NumberScanner number = new NumberScanner(cell);
        int spellings = number.scan();
        if (spellings == 0 || number.isInfinite || number.looksLikeCode) {
            return Optional.empty();
        }
        String sign = number.unit == NumberScanner.NO_UNIT ? "" : String.valueOf(number.unit);
        return Optional.of(new WrittenNumber(
                Spelling.DECIMAL_POINT.isIn(spellings) ? (BigDecimal) number.value(Spelling.DECIMAL_POINT) : null,
                Spelling.DECIMAL_COMMA.isIn(spellings) ? (BigDecimal) number.value(Spelling.DECIMAL_COMMA) : null,
                Character.isLetter(number.unit) ? sign + "$" : sign));
    }

    /** Its value with the preferred decimal mark, or else with the only one that fits. */
    public BigDecimal value(boolean preferComma) {
        return Optional.ofNullable(preferComma ? withComma : withPoint)
                .or(() -> Optional.ofNullable(preferComma ? withPoint : withComma))
                .orElseThrow();
    }
}
