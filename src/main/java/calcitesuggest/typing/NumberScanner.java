package calcitesuggest.typing;

import java.math.BigDecimal;
import java.util.List;

/**
 * Recognises a number in one pass and without allocating: a sign or accountants' brackets, a currency or percent sign,
 * grouped digits, a fraction and an exponent. It describes the last cell that it scanned.
 */
final class NumberScanner {
    static final char NO_UNIT = 0;
    static final char PERCENT = '%';
    private static final char NONE = 0;
    private static final int GROUP = 3;
    private static final int PHONE_DIGITS = 9;
    private static final int MAX_EXPONENT = 290;
    private static final List<String> DOLLAR_PREFIXES = List.of("us$", "r$", "a$", "c$");

    private final Cursor cell;
    private boolean negative;
    private int digitsStart;
    private int digitsEnd;
    private int lastRun;
    private char lastMark;
    private int exponent;

    char unit;
    int digits;
    boolean hasExponent;
    boolean isInfinite;

    /** Whether it is written like 1e5, with neither a sign nor a fraction. */
    boolean hasBareExponent;
    /** Whether it may be a code that a number would spoil: 00417, +4930123456, 1E5. */
    boolean looksLikeCode;
    /** Whether SQL reads it as it stands. */
    boolean isPlain;

    NumberScanner(Cursor cell) {
        this.cell = cell;
    }

    /** The spellings in which the cell is a number. */
    int scan() {
        cell.at = cell.start;
        unit = NO_UNIT;
        negative = false;
        hasExponent = false;
        hasBareExponent = false;
        isInfinite = false;
        isPlain = true;
        boolean bracketed = false;
        boolean plus = false;
        if (!Cursor.isDigit(cell.peek())) {
            takeCurrency();
            bracketed = cell.take('(');
            negative = bracketed || cell.take('-') || cell.take('\u2212');
            plus = !negative && cell.take('+');
            takeCurrency();
            isPlain = cell.at == cell.start + 1 && cell.chars[cell.start] == '-';
            if (!bracketed && (cell.takeRest("inf") || cell.takeRest("infinity"))) {
                isInfinite = true;
                isPlain = false;
                looksLikeCode = false;
                return Spelling.NUMBERS;
            }
        }
        int spellings = scanDigits();
        looksLikeCode |= plus && digits >= PHONE_DIGITS && lastMark != '.' && lastMark != ',';
        return spellings != 0 && ((cell.atEnd() && !bracketed) || scanEnding(bracketed)) ? spellings : 0;
    }

    private int scanDigits() {
        digitsStart = cell.at;
        int firstRun = cell.skipDigits();
        boolean startsWithZero = firstRun > 0 && cell.chars[digitsStart] == '0';
        looksLikeCode = startsWithZero && firstRun > 1;
        digits = firstRun;
        lastRun = firstRun;
        lastMark = NONE;
        // Every mark but the last must part groups of digits.
        char groupMark = NONE;
        int groupRun = GROUP;
        boolean mayGroup = firstRun > 0 && firstRun <= GROUP && !startsWithZero;
        while (isMark(cell.peek()) && Cursor.isDigit(cell.peek(1))) {
            if (lastMark != NONE) {
                boolean isLakh = lastRun == 2 && lastMark == ',';
                if (!mayGroup || (groupMark != NONE && groupMark != lastMark) || (lastRun != GROUP && !isLakh)) {
                    return 0;
                }
                groupMark = lastMark;
                groupRun = lastRun;
            }
            lastMark = cell.chars[cell.at++];
            lastRun = cell.skipDigits();
            digits += lastRun;
        }
        digitsEnd = cell.at;
        if (lastMark == NONE) {
            return digits > 0 ? Spelling.NUMBERS : 0;
        }
        isPlain &= groupMark == NONE && lastMark == '.';
        int spellings = 0;
        if (mayGroup && lastRun == GROUP && (groupMark == NONE || groupMark == lastMark)) {
            spellings = Spelling.NUMBERS & ~spellingWithDecimalMark(lastMark);
        }
        boolean endsInFraction = groupMark != lastMark && groupRun == GROUP;
        return spellings | (endsInFraction ? spellingWithDecimalMark(lastMark) : 0);
    }

    private boolean scanEnding(boolean bracketed) {
        boolean isCapital = cell.take('E');
        if (isCapital || cell.take('e')) {
            boolean down = cell.take('-');
            boolean signed = down || cell.take('+');
            int size = cell.takeNumber(GROUP);
            hasExponent = true;
            exponent = down ? -size : size;
            hasBareExponent = !signed && lastMark == NONE;
            looksLikeCode |= hasBareExponent && (digits > 1 || isCapital);
            if (size < 0 || size + digits > MAX_EXPONENT) {
                return false;
            }
        }
        isPlain &= cell.atEnd();
        boolean closed = !bracketed || cell.take(')');
        cell.skipSpaces();
        if (unit == NO_UNIT && cell.take(PERCENT)) {
            unit = PERCENT;
        }
        takeCurrency();
        if (!negative && lastMark != NONE) {
            negative = cell.take('-');
        }
        return (closed || cell.take(')')) && cell.atEnd();
    }

    private void takeCurrency() {
        if (unit != NO_UNIT) {
            return;
        }
        char next = cell.peek();
        if (Character.getType(next) == Character.CURRENCY_SYMBOL) {
            unit = next;
            cell.at++;
        }
        for (int i = 0; unit == NO_UNIT && next > '9' && i < DOLLAR_PREFIXES.size(); i++) {
            // The first letter stands for the currency, so that two kinds of dollar do not pass for one.
            unit = cell.take(DOLLAR_PREFIXES.get(i)) ? Character.toUpperCase(next) : NO_UNIT;
        }
        if (unit != NO_UNIT) {
            cell.skipSpaces();
        }
    }

    static boolean isMark(char c) {
        return c == '.' || c == ',' || c == '\'' || c == ' ' || c == '\u00a0' || c == '\u202f' || c == '\u2019';
    }

    private static int spellingWithDecimalMark(char mark) {
        return mark == '.' ? Spelling.DECIMAL_POINT.bit() : mark == ',' ? Spelling.DECIMAL_COMMA.bit() : 0;
    }

    /** The point or comma that comes last in the number, which the two spellings read differently; 0 if none. */
    char lastPointOrComma() {
        return !isInfinite && spellingWithDecimalMark(lastMark) != 0 ? lastMark : NONE;
    }

    /** How many digits follow the decimal mark of this spelling. */
    int fractionDigits(Spelling spelling) {
        return spelling.isIn(spellingWithDecimalMark(lastMark)) ? lastRun : 0;
    }

    /** Whether a digit after the last point or comma is not zero. */
    boolean hasFraction() {
        for (int i = digitsEnd - lastRun; lastPointOrComma() != NONE && i < digitsEnd; i++) {
            if (cell.chars[i] != '0') {
                return true;
            }
        }
        return false;
    }

    /** Whether it is just digits, a point and digits, as a code may be too. */
    boolean isDotted() {
        return isPlain && !negative && !hasExponent && lastMark == '.';
    }

    /** The digits from the first that is not zero. */
    int significantDigits() {
        int zeros = 0;
        for (int i = digitsStart; i < digitsEnd && (cell.chars[i] == '0' || isMark(cell.chars[i])); i++) {
            zeros += cell.chars[i] == '0' ? 1 : 0;
        }
        return digits - zeros;
    }

    /** A BigDecimal, or a Double for an infinity. A percentage becomes a fraction, as in a spreadsheet. */
    Number value(Spelling spelling) {
        if (isInfinite) {
            return negative ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        }
        char[] bare = new char[digits];
        int length = 0;
        for (int i = digitsStart; i < digitsEnd; i++) {
            if (Cursor.isDigit(cell.chars[i])) {
                bare[length++] = cell.chars[i];
            }
        }
        int shift = (hasExponent ? exponent : 0) - fractionDigits(spelling) - (unit == PERCENT ? 2 : 0);
        BigDecimal size = new BigDecimal(bare).scaleByPowerOfTen(shift);
        return negative ? size.negate() : size;
    }
}
