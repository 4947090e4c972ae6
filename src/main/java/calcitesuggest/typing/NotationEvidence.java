package calcitesuggest.typing;

import com.google.common.collect.ImmutableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Watches whether the cells of a column share one {@link Notation}. */
final class NotationEvidence {
    private static final int MAX_MARKS = 16;

    /** A date's shape has a 9 for each run of digits, and a Y for a year that comes first. */
    private static final Pattern NUMERIC_DATE = Pattern.compile("([9Y])([./-])9\\2(?:9)(?:([ T])9:9(:9)?(Z?))?");

    private final Set<String> marks = new TreeSet<>();
    private final StringBuilder signs = new StringBuilder();
    private final StringBuilder shape = new StringBuilder();
    private String dateShape = "";
    private boolean hasSqlDate;
    private boolean isShared = true;

    /** Notes whether a cell is one that a notation can describe. */
    void require(boolean holds) {
        isShared &= holds;
    }

    void addMark(String mark) {
        isShared = isShared && (marks.contains(mark) || (marks.size() < MAX_MARKS && marks.add(mark)));
    }

    void addNumber(NumberScanner number, Cursor cell) {
        boolean afterDigit = false;
        for (int at = cell.start; isShared && !number.isPlain && at < cell.end; at++) {
            char c = cell.chars[at];
            if (Cursor.isDigit(c)) {
                afterDigit = true;
            } else if (!NumberScanner.isMark(c) && Character.getType(c) != Character.CURRENCY_SYMBOL) {
                isShared = c == '-' && !afterDigit;
            } else if (signs.indexOf(String.valueOf(c)) < 0) {
                signs.append(c);
            }
        }
        if (number.isPlain && number.lastPointOrComma() == '.' && signs.indexOf(".") < 0) {
            signs.append('.');
        }
    }

    void addDate(DateScanner date, Cursor cell) {
        hasSqlDate |= date.isPlain;
        if (!isShared || date.isPlain) {
            return;
        }
        shape.setLength(0);
        for (cell.at = cell.start; !cell.atEnd(); ) {
            int digits = cell.skipDigits();
            shape.append(digits == 0 ? cell.chars[cell.at++] : digits == 4 && shape.isEmpty() ? 'Y' : '9');
        }
        dateShape = dateShape.isEmpty() ? shape.toString() : dateShape;
        isShared = !date.hasShortYear && dateShape.contentEquals(shape);
    }

    /** Null if there is none. */
    @Nullable
    Notation of(Spelling spelling) {
        Matcher date = NUMERIC_DATE.matcher(dateShape);
        if (!isShared || spelling == Spelling.DURATION || (!dateShape.isEmpty() && (hasSqlDate || !date.matches()))) {
            return null;
        }
        String decimalMark = spelling == Spelling.DECIMAL_COMMA ? "," : ".";
        return new Notation(
                ImmutableSet.copyOf(marks),
                signs.toString().replace(decimalMark, ""),
                spelling == Spelling.DECIMAL_COMMA && signs.indexOf(",") >= 0,
                dateShape.isEmpty() ? "" : pattern(date, spelling));
    }

    private static String pattern(Matcher date, Spelling spelling) {
        String order =
                date.group(1).equals("Y") ? "%Y %m %d" : spelling == Spelling.MONTH_FIRST ? "%m %d %Y" : "%d %m %Y";
        String clock = date.group(3) == null
                ? ""
                : date.group(3) + (date.group(4) == null ? "%H:%M" : "%H:%M:%S") + date.group(5);
        return order.replace(" ", date.group(2)) + clock;
    }
}
