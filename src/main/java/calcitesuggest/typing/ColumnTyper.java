package calcitesuggest.typing;

import calcitesuggest.table.DataType;
import calcitesuggest.table.Values;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Gathers what the cells of one column say about its type. It starts with every spelling and drops each at the first
 * cell that does not fit, so a column of text costs nothing after that. {@link FormatChoice} draws the conclusion.
 */
public final class ColumnTyper {
    /** A column that still has a type after so many cells is hardly text, and is counted no further. */
    private static final int TYPED_CELLS = 1000;

    private final CellScanner scanner = new CellScanner();
    private final SeenCells seen = new SeenCells();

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
        this.request = request;
        this.spellings = request == null ? Spelling.TYPED : request.spellings();
    }

    /** Takes in a cell that is text, a value that came typed, or null. */
    public void add(@Nullable Object cell) {
        if (cell instanceof String text) {
            if (spellings != 0 || categories != null) {
                add(text.toCharArray(), new int[] {0, text.length()}, 0, 2, 2);
            }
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

    /** Takes in the cells whose bounds lie a step apart. */
    void add(char[] chars, int[] bounds, int firstBound, int endBound, int step) {
        for (int at = firstBound; at < endBound && spellings != 0; at += step) {
            at = seen.nextNew(chars, bounds, at, endBound, step, alphabet());
            if (at < endBound && bounds[at] < bounds[at + 1]) {
                addNew(chars, bounds[at], bounds[at + 1]);
            }
        }
        if (categories != null
                && ((hasValue && spellings != 0 && categories.cells() > TYPED_CELLS)
                        || !categories.add(chars, bounds, firstBound, endBound, step))) {
            categories = null;
        }
    }

    private SeenCells.Alphabet alphabet() {
        if (spellings == Spelling.BOOLEAN.bit()) {
            return SeenCells.Alphabet.TRUTH;
        }
        // The user's mark for a missing value may be a number, which must not pass for its like.
        return (spellings & ~Spelling.NUMBERS) == 0 && nulls.isEmpty()
                ? SeenCells.Alphabet.DIGITS_ALIKE
                : SeenCells.Alphabet.DIGITS;
    }

    private void addNew(char[] chars, int from, int to) {
        Cursor cell = scanner.cell;
        cell.reset(chars, from, to);
        notation.require(cell.isAsWritten);
        if (cell.atEnd()) {
            return;
        }
        if (!nulls.isEmpty() && nulls.contains(cell.text())) {
            notation.addMark(cell.text());
            return;
        }
        int fitting = scanner.scan(spellings);
        if (fitting == 0 && scanner.isMissingMark()) {
            String mark = cell.text();
            missingMark = missingMark.isEmpty() ? mark : missingMark;
            notation.addMark(mark);
            return;
        }
        hasValue = true;
        spellings = fitting != 0 && agrees(fitting) ? fitting : 0;
        if (spellings == 0) {
            misfit = cell.text();
        }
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
