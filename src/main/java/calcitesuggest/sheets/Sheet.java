package calcitesuggest.sheets;

import calcitesuggest.Cancellation;
import calcitesuggest.grid.Cell;
import calcitesuggest.grid.CellRange;
import calcitesuggest.grid.Formula;
import calcitesuggest.grid.Grid;
import calcitesuggest.lexicon.Periods;
import calcitesuggest.typing.CellKind;
import com.google.common.base.CharMatcher;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A grid with each cell read once: what kind of thing it holds, and its number. */
public final class Sheet {
    private static final CharMatcher RULING = CharMatcher.anyOf("-_= ");

    /** Such as 12b or 4K, which may be a house number, a size or a model. */
    private static final Pattern CODE =
            Pattern.compile("#?\\d+(?: ?\\p{Lu}| ?\\p{L}{1,2}(?<![CD]r|[CD]R)(?<! [a-z]|[ ][a-z]{2}))?|\\p{Lu}");

    /** No year is written with grouped digits, cents or a currency. */
    private static final Pattern AMOUNT = Pattern.compile(",|\\d[. '\\h]\\d\\d|\\p{Sc}");

    private static final Pattern WORDS = Pattern.compile("\\D{4,}");

    /** Dates that no column's type can hold: without a year, with a named time zone, or followed by a second date. */
    private static final Pattern STAMP = Pattern.compile(
            "[0-3]\\d\\.[01]\\d\\.|(?:0[1-9]|1[012])/(?:0[1-9]|[12]\\d|3[01])|\\d{4}\\. \\d\\d?\\. \\d\\d?\\.|(?:\\d{1,4}[-/.]\\d\\d?[-/.]\\d{2,4}|\\d{8}|\\p{L}{3} \\d\\d?, \\d{4})"
                    + "(?:[ ,-]+\\d\\d?:\\d\\d[\\w: ]*| [a-z ]{2,6} \\d\\d/\\d\\d/\\d{4})");

    private static final Pattern COMPACT_DATE =
            Pattern.compile("(?:19[89]|20[0-4])\\d(?:0[1-9]|1[012])(?:0[1-9]|[12]\\d|3[01])");
    private static final int MIN_RULING_LENGTH = 4;
    private static final int MAX_PLACEHOLDER_LENGTH = 8;
    private static final int MAX_DATE_LENGTH = 32;
    private static final int MIN_NUMBERED_COLUMNS = 5;
    private static final int FIRST_YEAR = 1790;
    private static final int LAST_YEAR = 2100;

    /** What a cell holds. A line of dashes counts as blank. */
    public enum Kind {
        BLANK,
        NUMBER,
        DATE,
        /** Stands in for a number: "..", "x", "(NA)". */
        PLACEHOLDER,
        TEXT
    }

    private final Grid grid;
    private final Kind[][] kinds;
    private final double[][] numbers;

    /** The {@link #text} of the cells that hold text. */
    private final @Nullable String[][] texts;

    private final boolean decimalComma;
    private final BitSet commaColumns = new BitSet();

    /** The columns that have amounts marked Cr or Dr, and for some of them the mark that makes an amount negative. */
    private final Set<Integer> sided = new TreeSet<>();

    private final Map<Integer, String> negativeSides = new HashMap<>();

    public Sheet(Grid grid) {
        this.grid = grid;
        kinds = new Kind[grid.height()][];
        numbers = new double[grid.height()][];
        texts = new String[grid.height()][];
        // Numbers such as 1,234 could have either decimal mark, so they follow those that can have only one:
        // in their column, or else on the sheet.
        // Failing those, semicolons between fields speak for the comma.
        int[] leads = readCells(column -> false);
        int lead = Arrays.stream(leads).sum();
        decimalComma = lead > 0 || (lead == 0 && grid.separator() == ';');
        IntStream.range(0, leads.length)
                .filter(column -> leads[column] > 0 || (leads[column] == 0 && decimalComma))
                .forEach(commaColumns::set);
        if (!commaColumns.isEmpty()) {
            readCells(commaColumns::get);
        }
        signAccountSides();
        IntStream.range(0, grid.width()).forEach(this::markCompactDates);
    }

    /** A column whose numbers all read like 20240131 holds dates. */
    private void markCompactDates(int column) {
        IntPredicate isNumber = row -> kind(row, column) == Kind.NUMBER;
        if (IntStream.range(0, kinds.length)
                .filter(isNumber)
                .allMatch(row -> COMPACT_DATE.matcher(text(row, column)).matches())) {
            int[] rows = IntStream.range(0, kinds.length).filter(isNumber).toArray();
            for (int i = 0; i < rows.length && rows.length > 2; i++) {
                kinds[rows[i]][column] = Kind.DATE;
                numbers[rows[i]][column] = Double.NaN;
            }
        }
    }

    /**
     * Cr and Dr give an amount the other sign than the rest of its column has. Where a column has both, credits are
     * negative, as in a ledger.
     */
    private void signAccountSides() {
        for (int column : sided) {
            Map<String, List<Integer>> bySide = IntStream.range(0, kinds.length)
                    .filter(row -> Math.abs(number(row, column)) > 0)
                    .boxed()
                    .collect(Collectors.groupingBy(
                            row -> figure(row, column).map(Figure::mark).orElse("")));
            String negative = bySide.containsKey(Figure.CREDIT) ? Figure.CREDIT : Figure.DEBIT;
            if (bySide.size() > 1) {
                negativeSides.put(column, negative);
                bySide.getOrDefault(negative, List.of())
                        .forEach(row -> numbers[row][column] = -Math.abs(numbers[row][column]));
            }
        }
    }

    /** Returns for each column by how many the numbers that need a decimal comma outnumber those that need a point. */
    private int[] readCells(IntPredicate comma) {
        int[] leads = new int[grid.width()];
        for (int row = 0; row < kinds.length; row++) {
            Cancellation.poll();
            readRow(row, comma, leads);
        }
        return leads;
    }

    private void readRow(int row, IntPredicate comma, int[] leads) {
        List<Cell> cells = grid.row(row);
        kinds[row] = new Kind[cells.size()];
        numbers[row] = new double[cells.size()];
        texts[row] = new String[cells.size()];
        for (int column = 0; column < cells.size(); column++) {
            Cell cell = cells.get(column);
            double number = cell.value() instanceof Number stored ? stored.doubleValue() : Double.NaN;
            if (cell.value() instanceof String written) {
                if (kind(row - 1, column) == Kind.TEXT
                        && written.equals(grid.cell(row - 1, column).value())) {
                    texts[row][column] = texts[row - 1][column];
                    numbers[row][column] = Double.NaN;
                    kinds[row][column] = Kind.TEXT;
                    continue;
                }
                texts[row][column] = oneLine(written);
                Figure figure = figure(row, column).orElse(null);
                if (figure != null) {
                    if (figure.mark().equals(Figure.CREDIT) || figure.mark().equals(Figure.DEBIT)) {
                        sided.add(column);
                    }
                    number = figure.number().value(comma.test(column)).doubleValue();
                    leads[column] += Boolean.compare(
                            figure.number().withComma() != null, figure.number().withPoint() != null);
                }
            }
            numbers[row][column] = Double.isFinite(number) ? number : Double.NaN;
            kinds[row][column] = Double.isFinite(number) ? Kind.NUMBER : otherKind(cell, written(row, column));
        }
    }

    private static Kind otherKind(Cell cell, String text) {
        if (text.isEmpty()
                || (text.length() >= MIN_RULING_LENGTH && RULING.matchesAllOf(text))
                || (text.startsWith("******") && CharMatcher.is('*').matchesAllOf(text))) {
            return Kind.BLANK;
        }
        boolean isUnsaved = cell.formula() != Formula.NONE && text.startsWith("=");
        if (isUnsaved || (text.length() <= MAX_PLACEHOLDER_LENGTH && Wording.PLACEHOLDER.isIn(text))) {
            return Kind.PLACEHOLDER;
        }
        return switch (text.length() > MAX_DATE_LENGTH ? CellKind.TEXT : CellKind.of(cell.value())) {
            case DATE, TIME -> Kind.DATE;
            case MISSING -> Kind.PLACEHOLDER;
            default -> text.length() <= MAX_DATE_LENGTH && STAMP.matcher(text).matches() ? Kind.DATE : Kind.TEXT;
        };
    }

    public Grid grid() {
        return grid;
    }

    public Kind kind(int row, int column) {
        return holds(row, column) ? kinds[row][column] : Kind.BLANK;
    }

    public boolean isBlank(int row, int column) {
        return kind(row, column) == Kind.BLANK;
    }

    /** NaN where the cell holds no number. */
    public double number(int row, int column) {
        return holds(row, column) ? numbers[row][column] : Double.NaN;
    }

    /** A figure's number, by the sheet's decimal mark. */
    public Number value(Figure figure) {
        return figure.number().value(decimalComma);
    }

    /** The same by a column's decimal mark, and with the sign that Cr or Dr has there. */
    public Number value(Figure figure, int column) {
        BigDecimal value = figure.number().value(commaColumns.get(column));
        return figure.mark().equals(negativeSides.get(column)) ? value.abs().negate() : value;
    }

    /** Whether a cell has a flag, a currency's code or a remark beside its number, or an unusual sign in place of one. */
    public boolean isAnnotated(int row, int column) {
        String text = holds(row, column) ? texts[row][column] : null;
        return text != null
                && (kind(row, column) == Kind.NUMBER || kind(row, column) == Kind.PLACEHOLDER)
                && grid.cell(row, column).formula() == Formula.NONE
                && CellKind.of(text) == CellKind.TEXT
                && !CODE.matcher(text).matches();
    }

    /** Whether a column has several numbers, and for the rest one or two words such as "Undetermined". */
    public boolean hasWordsForNumbers(CellRange data, int column) {
        List<String> words = data.rows()
                .filter(row -> kind(row, column) == Kind.TEXT || kind(row, column) == Kind.DATE)
                .mapToObj(row -> text(row, column))
                .distinct()
                .limit(3)
                .toList();
        return !words.isEmpty()
                && words.size() < 3
                && column > data.left()
                && words.stream()
                        .allMatch(word ->
                                WORDS.matcher(word).matches() && !Wording.TOTAL.isIn(word) && !Wording.WHOLE.isIn(word))
                && data.rows()
                                .mapToDouble(row -> number(row, column))
                                .filter(Double::isFinite)
                                .distinct()
                                .limit(3)
                                .count()
                        == 3;
    }

    public boolean isYear(int row, int column) {
        double number = number(row, column);
        return number >= FIRST_YEAR
                && number <= LAST_YEAR
                && number % 1 == 0
                && !AMOUNT.matcher(text(row, column)).find();
    }

    /** Whether a cell is a date, a year, or the name of a month or quarter. */
    public boolean isPeriod(int row, int column) {
        return kind(row, column) == Kind.DATE
                || isYear(row, column)
                || (kind(row, column) == Kind.TEXT
                        && Periods.kindOf(text(row, column)).isPresent());
    }

    /** Whether a row holds nothing but 1, 2, 3 ... between two columns. */
    public boolean numbersColumns(int row, int left, int right) {
        int count = 0;
        for (int column = left; column <= right; column++) {
            if (kind(row, column) == Kind.NUMBER
                    ? Math.abs(number(row, column)) != ++count
                    : text(row, column).length() > 1) {
                return false;
            }
        }
        return count >= MIN_NUMBERED_COLUMNS;
    }

    /** The unit that is written with a number, or that its format shows; empty if there is none. */
    public String unit(int row, int column) {
        return figure(row, column)
                .map(Figure::unit)
                .orElse(grid.cell(row, column).style().percent() ? Figure.FRACTION : "");
    }

    /** The parts of a number that is written as text. */
    public Optional<Figure> figure(int row, int column) {
        String text = holds(row, column) ? texts[row][column] : null;
        return text == null ? Optional.empty() : Figure.of(text);
    }

    /** The cell's text on one line, without space around it. */
    public String text(int row, int column) {
        return isBlank(row, column) ? "" : written(row, column);
    }

    private String written(int row, int column) {
        String text = texts[row][column];
        return text == null ? grid.cell(row, column).text() : text;
    }

    private static String oneLine(String text) {
        return CharMatcher.whitespace().trimAndCollapseFrom(text, ' ');
    }

    /** All that is written in a column of a table's header. */
    public String headerText(TableRegion table, int column) {
        return table.headerRows()
                .mapToObj(row -> text(row, column))
                .collect(Collectors.joining(" "))
                .strip();
    }

    /** Whether two rows read the same between two columns. */
    public boolean sameRows(int row, int other, int left, int right) {
        for (int column = left; column <= right; column++) {
            if (kind(row, column) != kind(other, column) || !text(row, column).equals(text(other, column))) {
                return false;
            }
        }
        return true;
    }

    /** Whether a row has anything between two columns. */
    public boolean isFilled(int row, int left, int right) {
        for (int column = left; column <= right; column++) {
            if (!isBlank(row, column)) {
                return true;
            }
        }
        return false;
    }

    private boolean holds(int row, int column) {
        return row >= 0 && row < kinds.length && column >= 0 && column < kinds[row].length;
    }
}
