package calcitesuggest.typing;

import calcitesuggest.grid.Cell;
import calcitesuggest.table.Column;
import calcitesuggest.table.DataType;
import calcitesuggest.table.Values;
import java.io.Serializable;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A column's type, and how its cells are written.
 *
 * @param unit the currency or percent sign of its numbers; 0 if they have none
 * @param nulls marks for a missing value that the user has named
 * @param notation null where the cells share none
 * @param remark how the cells were understood, where that is not obvious; else empty
 * @param doubt what could not be told from the cells, and how to settle it; else empty
 */
public record ColumnFormat(
        Column column,
        Spelling spelling,
        char unit,
        Set<String> nulls,
        @Nullable Notation notation,
        String remark,
        String doubt)
        implements Serializable {

    /**
     * The value of one of the cells from which this format was decided.
     *
     * @throws IllegalArgumentException for a cell that does not fit
     */
    @Nullable
    Object read(@Nullable Object cell, CellScanner scanner) {
        if (!(cell instanceof String text)) {
            return cell == null || (!nulls.isEmpty() && nulls.contains(Values.text(cell))) ? null : convert(cell);
        }
        if (text.isEmpty() || (!nulls.isEmpty() && nulls.contains(text.strip()))) {
            return null;
        }
        if (spelling == Spelling.TEXT) {
            return text;
        }
        scanner.cell.reset(text);
        if (scanner.scan(spelling.bit()) != 0) {
            return convert(scanner.value(spelling));
        }
        if (scanner.cell.start == scanner.cell.end || scanner.isMissingMark()) {
            return null;
        }
        throw new IllegalArgumentException(text + " is no " + column.type());
    }

    private Object convert(Object value) {
        return switch (column.type()) {
            case INTEGER -> value instanceof Long ? value : (Object) whole((Number) value);
            case DECIMAL -> exact((Number) value).setScale(column.scale(), RoundingMode.UNNECESSARY);
            case DOUBLE -> ((Number) value).doubleValue();
            case DATE -> value instanceof LocalDateTime moment ? moment.toLocalDate() : value;
            case TIMESTAMP -> value instanceof LocalDate day ? day.atStartOfDay() : value;
            case TEXT -> Cell.of(value).text();
            case BOOLEAN, TIME -> value;
        };
    }

    private static long whole(Number number) {
        return number instanceof Double approximate && approximate == approximate.intValue()
                ? approximate.intValue()
                : exact(number).longValueExact();
    }

    static BigDecimal exact(Number number) {
        if (number instanceof BigDecimal exact) {
            return exact;
        }
        // Spelling a double is slow, and a sheet keeps whole numbers as doubles too.
        return number instanceof Double approximate && approximate != approximate.intValue()
                ? BigDecimal.valueOf(approximate).stripTrailingZeros()
                : BigDecimal.valueOf(number.longValue());
    }

    /** The format of a column whose cells are its values already. */
    public static ColumnFormat unchanged(Column column) {
        return new ColumnFormat(column, Spelling.TEXT, NumberScanner.NO_UNIT, Set.of(), null, "", "");
    }

    static ColumnFormat text(String name, Set<String> nulls, String doubt) {
        return new ColumnFormat(
                new Column(name, DataType.TEXT), Spelling.TEXT, NumberScanner.NO_UNIT, nulls, Notation.SQL, "", doubt);
    }
}
