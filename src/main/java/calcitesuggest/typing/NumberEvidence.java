package calcitesuggest.typing;

import calcitesuggest.table.Column;
import calcitesuggest.table.DataType;
import java.math.BigDecimal;
import java.util.Optional;

/** What the numbers of one column need of its type. */
final class NumberEvidence {
    private static final int LONG_DIGITS = 18;
    private static final int DOUBLE_DIGITS = 17;
    /** Longer fractions are the print of a floating-point number, not amounts. */
    private static final int MAX_EXACT_SCALE = 10;

    /** The most digits before and after the decimal mark, under one spelling. */
    private static final class Extent {
        int whole;
        int fraction;

        void widen(int wholeDigits, int fractionDigits) {
            whole = Math.max(whole, wholeDigits);
            fraction = Math.max(fraction, fractionDigits);
        }
    }

    private final Extent withPoint = new Extent();
    private final Extent withComma = new Extent();
    private boolean floating;
    private boolean exceedsLong;
    private boolean exceedsDouble;
    private boolean hasBareNumber;
    private boolean hasFraction;

    /** With as many digits as one that came typed. A smaller whole number says nothing new. */
    private double largestWhole = -1;

    char unit = NumberScanner.NO_UNIT;
    boolean hasPoint;
    boolean hasComma;

    /** Takes in the scanned number, unless its unit is at odds with those before: their sum would mean nothing. */
    boolean add(NumberScanner number, int spellings) {
        if (number.isInfinite) {
            floating = true;
            return true;
        }
        if (number.unit == NumberScanner.NO_UNIT) {
            hasBareNumber = hasBareNumber || number.significantDigits() > 0;
        } else if (unit == NumberScanner.NO_UNIT) {
            unit = number.unit;
        } else if (unit != number.unit) {
            return false;
        }
        floating |= number.hasExponent;
        hasPoint |= number.lastPointOrComma() == '.';
        hasComma |= number.lastPointOrComma() == ',';
        int percentShift = number.unit == NumberScanner.PERCENT ? 2 : 0;
        int afterPoint = number.fractionDigits(Spelling.DECIMAL_POINT) + percentShift;
        int afterComma = number.fractionDigits(Spelling.DECIMAL_COMMA) + percentShift;
        withPoint.widen(number.digits - afterPoint, afterPoint);
        withComma.widen(number.digits - afterComma, afterComma);
        hasFraction = hasFraction || percentShift > 0 || number.hasFraction();
        if (number.digits > DOUBLE_DIGITS && number.significantDigits() > DOUBLE_DIGITS && !number.hasExponent) {
            exceedsDouble = true;
            exceedsLong = exceedsLong
                    || number.digits > LONG_DIGITS + 1
                    || exceedsLong((BigDecimal) number.value(Spelling.first(spellings)));
        }
        return !(hasBareNumber && unit == NumberScanner.PERCENT);
    }

    /** Takes in a number that came typed. */
    void add(Number value) {
        if (value instanceof Double number && !Double.isFinite(number)) {
            floating = true;
            return;
        }
        if (value instanceof Double number && number == number.intValue() && Math.abs(number) <= largestWhole) {
            return;
        }
        if (value instanceof Long number && Math.abs((double) number) < largestWhole) {
            return;
        }
        BigDecimal exact = ColumnFormat.exact(value);
        int whole = exact.precision() - exact.scale();
        if (exact.scale() == 0) {
            largestWhole = Math.max(largestWhole, Math.pow(10, Math.min(whole, DOUBLE_DIGITS - 2)) - 1);
        }
        withPoint.widen(whole, exact.scale());
        withComma.widen(whole, exact.scale());
        hasFraction = hasFraction || exact.stripTrailingZeros().scale() > 0;
        exceedsDouble |= exact.precision() > DOUBLE_DIGITS;
        exceedsLong |= whole > LONG_DIGITS + 1 || (whole > LONG_DIGITS && exceedsLong(exact));
    }

    private static boolean exceedsLong(BigDecimal number) {
        return number.toBigInteger().bitLength() >= Long.SIZE;
    }

    /** The narrowest type that holds every number; none for whole numbers too long to be kept exactly. */
    Optional<DataType> type(Spelling spelling) {
        Extent extent = extent(spelling);
        boolean fitsDecimal = extent.whole + extent.fraction <= Column.MAX_PRECISION;
        if (floating || !fitsDecimal || (extent.fraction > MAX_EXACT_SCALE && !exceedsDouble)) {
            return exceedsDouble && extent.fraction == 0 ? Optional.empty() : Optional.of(DataType.DOUBLE);
        }
        return Optional.of(extent.fraction == 0 && !exceedsLong ? DataType.INTEGER : DataType.DECIMAL);
    }

    /** Whether INTEGER or DECIMAL holds every number as it is. */
    boolean fits(DataType type, Spelling spelling) {
        Extent extent = extent(spelling);
        return !floating
                && extent.whole + extent.fraction <= Column.MAX_PRECISION
                && (type == DataType.DECIMAL || (!exceedsLong && (extent.fraction == 0 || !hasFraction)));
    }

    int scale(Spelling spelling) {
        return extent(spelling).fraction;
    }

    private Extent extent(Spelling spelling) {
        return spelling == Spelling.DECIMAL_COMMA ? withComma : withPoint;
    }
}
