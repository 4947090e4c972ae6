package calcitesuggest.typing;

import static java.nio.charset.StandardCharsets.UTF_8;

import calcitesuggest.table.DataType;
import calcitesuggest.table.Values;
import com.google.common.base.CharMatcher;
import java.util.Arrays;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Gathers what the cells of one column say about its type. It starts with every spelling and drops each at the first
 * cell that does not fit, so a column of text costs nothing after that. {@link FormatChoice} draws the conclusion.
 */
public final class ColumnTyper {
    /** A column that still has a type after so many cells is hardly text, and is counted no further. */
    private static final int TYPED_CELLS = 1000;

    private static final int USUAL_LENGTH = 40;

    private final CellScanner scanner = new CellScanner();
    private final SeenCells seen = new SeenCells();
    private final char[] ascii = new char[USUAL_LENGTH];

    /** Such a mark for a missing value must not pass for a number that is like it. */
    private final boolean hasNumberAsMark;

    final Set<String> nulls;
    final @Nullable TypeRequest request;
    final NumberEvidence numbers = new NumberEvidence();
    final DottedCodes codes = new DottedCodes();
    final DateEvidence dates = new DateEvidence();
    final NotationEvidence notation = new NotationEvidence();

    /** Null unless its cells are being counted. */
    @Nullable
    CategoryCounts categories;
    /** The spellings that fit every cell so far. */
    int spellings;

    boolean hasValue;
    boolean hasBareExponent;

    /** The first mark for a missing value, if any. */
    String missingMark = "";
    /** The first cell that the open spellings read differently. */
    String ambiguousCell = "";
    /** The cell that ruled out the last spelling. */
    String misfit = "";

    ColumnTyper(Set<String> nulls, @Nullable TypeRequest request) {
        this.nulls = nulls;
        this.hasNumberAsMark = nulls.stream().anyMatch(CharMatcher.inRange('1', '9')::matchesAnyOf);
        this.request = request;
        this.spellings = request == null ? Spelling.TYPED : request.spellings();
    }

    /** Takes in a cell that is text, a value that came typed, or null. */
    public void add(@Nullable Object cell) {
        if (cell instanceof String text) {
            addText(text);
        } else if (cell != null && spellings != 0 && (nulls.isEmpty() || !nulls.contains(Values.text(cell)))) {
            hasValue = true;
            spellings &= CellScanner.spellingsOf(cell);
            if (cell instanceof Number number) {
                numbers.add(number);
            } else {
                dates.add(cell);
            }
            misfit = spellings == 0 ? Values.text(cell) : "";
        }
    }

    private void addText(String text) {
        if (spellings != 0 && !seen.has(text)) {
            addNew(text.toCharArray(), text.length());
        }
        if (categories != null) {
            byte[] bytes = text.getBytes(UTF_8);
            count(Arrays.copyOf(bytes, bytes.length + TableTyper.SPARE_BYTES), new int[] {0, bytes.length}, 0, 2, 2);
        }
    }

    /** Takes in the cells whose bounds lie a step apart. */
    void add(byte[] text, int[] bounds, int firstBound, int endBound, int step) {
        for (int at = firstBound; at < endBound && spellings != 0; at += step) {
            at = seen.nextNew(text, bounds, at, endBound, step);
            if (at < endBound) {
                addNew(text, bounds[at], bounds[at + 1] - bounds[at]);
            }
        }
        count(text, bounds, firstBound, endBound, step);
    }

    private void count(byte[] text, int[] bounds, int firstBound, int endBound, int step) {
        if (categories != null
                && ((hasValue && spellings != 0 && categories.cells() > TYPED_CELLS)
                        || !categories.add(text, bounds, firstBound, endBound, step))) {
            categories = null;
        }
    }

    private void addNew(byte[] text, int from, int length) {
        int bits = length > ascii.length ? -1 : 0;
        for (int i = 0; i < Math.min(length, ascii.length); i++) {
            bits |= text[from + i];
            ascii[i] = (char) text[from + i];
        }
        char[] chars = bits < 0 ? new String(text, from, length, UTF_8).toCharArray() : ascii;
        addNew(chars, bits < 0 ? chars.length : length);
    }

    private void addNew(char[] chars, int length) {
        boolean isValue = scan(chars, length);
        boolean areNumbers = (spellings & ~Spelling.NUMBERS) == 0;
        // Every digit counts in an exponent, and in what may be a code.
        if (!isValue || !areNumbers || !(scanner.number.hasExponent || codes.isComparing())) {
            seen.keep();
        }
        seen.areDigitsAlike = areNumbers && !hasNumberAsMark;
    }

    /** Whether the cell has a value. */
    private boolean scan(char[] chars, int length) {
        Cursor cell = scanner.cell;
        cell.reset(chars, 0, length);
        notation.require(cell.isAsWritten);
        if (cell.atEnd()) {
            return false;
        }
        if (!nulls.isEmpty() && nulls.contains(cell.text())) {
            notation.addMark(cell.text());
            return false;
        }
        int fitting = scanner.scan(spellings);
        if (fitting == 0 && scanner.isMissingMark()) {
            String mark = cell.text();
            missingMark = missingMark.isEmpty() ? mark : missingMark;
            notation.addMark(mark);
            return false;
        }
        hasValue = true;
        spellings = fitting != 0 && agrees(fitting) ? fitting : 0;
        if (spellings == 0) {
            misfit = cell.text();
        }
        return true;
    }

    private boolean agrees(int fitting) {
        if ((fitting & Spelling.NUMBERS) != 0) {
            NumberScanner number = scanner.number;
            notation.addNumber(number, scanner.cell);
            codes.add(number, scanner.cell);
            hasBareExponent |= number.hasBareExponent;
            noteAmbiguity(fitting == Spelling.NUMBERS && number.lastPointOrComma() != 0);
            return (!number.looksLikeCode || request != null) && numbers.add(number, fitting);
        }
        if ((fitting & Spelling.DATES) != 0) {
            notation.addDate(scanner.date, scanner.cell);
            noteAmbiguity(scanner.date.dependsOnOrder || scanner.date.hasShortYear);
            return dates.add(scanner.date);
        }
        notation.require(!Spelling.TIME.isIn(fitting) || scanner.date.clock.isPlain);
        return true;
    }

    private void noteAmbiguity(boolean ambiguous) {
        if (ambiguous && ambiguousCell.isEmpty()) {
            ambiguousCell = scanner.cell.text();
        }
    }

    /** Whether some cell has ruled out the type that the user asked for. */
    boolean refusesRequest() {
        return request != null && request.type() != DataType.TEXT && spellings == 0;
    }
}
