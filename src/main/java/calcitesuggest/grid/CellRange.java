package calcitesuggest.grid;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A rectangle of cells. Positions count from zero, and both ends belong to it. */
public record CellRange(int top, int left, int bottom, int right) {
    private static final int LETTERS = 26;
    private static final String CORNER = "\\$?([A-Z]{1,3})\\$?([1-9]\\d{0,8})";
    private static final Pattern SPELLING = Pattern.compile(CORNER + "(?::" + CORNER + ")?");

    /** Reads "A5:E43" or "B2". */
    public static CellRange parse(String text) {
        Matcher corners = SPELLING.matcher(text.strip().toUpperCase(Locale.ROOT));
        if (!corners.matches()) {
            throw new SuggestException(Code.BAD_ARGUMENT, "'" + text + "' is not a cell range, such as A5:E43.");
        }
        int second = corners.group(3) == null ? 1 : 3;
        int row = Integer.parseInt(corners.group(2)) - 1;
        int column = columnOf(corners.group(1));
        int otherRow = Integer.parseInt(corners.group(second + 1)) - 1;
        int otherColumn = columnOf(corners.group(second));
        return new CellRange(
                Math.min(row, otherRow),
                Math.min(column, otherColumn),
                Math.max(row, otherRow),
                Math.max(column, otherColumn));
    }

    /** The position of the column that upper-case letters name. */
    public static int columnOf(String letters) {
        int number = 0;
        for (int i = 0; i < letters.length(); i++) {
            number = number * LETTERS + letters.charAt(i) - 'A' + 1;
        }
        return number - 1;
    }

    public static String columnName(int column) {
        return (column < LETTERS ? "" : columnName(column / LETTERS - 1)) + (char) ('A' + column % LETTERS);
    }

    public static String cellName(int row, int column) {
        return columnName(column) + (row + 1);
    }

    public int height() {
        return bottom - top + 1;
    }

    public int width() {
        return right - left + 1;
    }

    public IntStream rows() {
        return IntStream.rangeClosed(top, bottom);
    }

    public IntStream columns() {
        return IntStream.rangeClosed(left, right);
    }

    public boolean contains(int row, int column) {
        return top <= row && row <= bottom && left <= column && column <= right;
    }

    /** The same columns in other rows. */
    public CellRange withRows(int newTop, int newBottom) {
        return new CellRange(newTop, left, newBottom, right);
    }

    @Override
    public String toString() {
        return cellName(top, left) + ":" + cellName(bottom, right);
    }
}
