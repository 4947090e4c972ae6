package calcitesuggest.sheets.regions;

import calcitesuggest.grid.CellRange;
import calcitesuggest.sheets.DatedRows;
import calcitesuggest.sheets.Sheet;
import calcitesuggest.sheets.Sheet.Kind;
import calcitesuggest.sheets.TableRegion;
import calcitesuggest.sheets.Wording;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Corrects the edges of a table as exports need it. Lines of keys and values above the names are no part of the header.
 * Rows under the names that describe the columns are: units, question texts, the ids of series.
 */
final class TableEdges {
    static final int MAX_DESCRIPTIONS = 20;
    private static final int ROWS_COMPARED = 30;
    private static final int MAX_COLUMNS = 200;
    private static final int MAX_KEY_AND_VALUES = 3;

    private final Sheet sheet;
    private final CellRange header;
    private final CellRange data;

    private TableEdges(Sheet sheet, CellRange header, CellRange data) {
        this.sheet = sheet;
        this.header = header;
        this.data = data;
    }

    static TableRegion correct(Sheet sheet, TableRegion table) {
        if (table.header().isEmpty()) {
            return table;
        }
        TableEdges edges = new TableEdges(sheet, table.header().get(), table.data());
        int last = edges.header.bottom();
        if (edges.header.height() > 1 && (edges.isRecord(last) || edges.withholdsAll(last))) {
            return correct(
                    sheet,
                    new TableRegion(
                            Optional.of(edges.header.withRows(edges.header.top(), edges.filledBefore(last))),
                            table.data().withRows(last, table.data().bottom()),
                            table.title()));
        }
        if (edges.header.height() == 1 && edges.continuesSeries(last)) {
            return new TableRegion(
                    Optional.empty(), table.data().withRows(last, table.data().bottom()), table.title());
        }
        int top = edges.afterPreamble();
        int firstData = edges.afterDescriptions();
        CellRange data = table.data().withRows(firstData, edges.beforeFooter(firstData));
        return new TableRegion(
                Optional.of(data.withRows(
                        top, firstData == table.data().top() ? edges.header.bottom() : edges.filledBefore(firstData))),
                data,
                table.title().isEmpty() && top > edges.header.top()
                        ? sheet.text(edges.header.top(), data.left())
                        : table.title());
    }

    /** Whether a row shares several labels with the rows of numbers below it, as one with "not reported" for numbers does. */
    private boolean isRecord(int row) {
        int[] records = below(row)
                .filter(next -> columns().anyMatch(column -> isTyped(next, column)))
                .toArray();
        return !sheet.isBlank(row, data.left())
                && columns()
                                .filter(column -> sheet.kind(row, column) == Kind.TEXT
                                        && sheet.text(row, column).length() > 1
                                        && Arrays.stream(records)
                                                .anyMatch(next -> sheet.sameRows(row, next, column, column)))
                                .count()
                        > 1;
    }

    /** Whether a row has a period and figures just as the rows below have, so that it is the first of them. */
    private boolean continuesSeries(int row) {
        return sheet.isPeriod(row, data.left())
                && holdsFigure(row)
                && below(row)
                        .limit(2)
                        .allMatch(next -> sheet.isPeriod(next, data.left())
                                && columns().allMatch(column -> sheet.kind(row, column) == sheet.kind(next, column)));
    }

    /** Under a full row of names, "Ann, absent, absent" is a record too. */
    private boolean withholdsAll(int row) {
        List<String> words = columns()
                .filter(column -> below(row).anyMatch(next -> sheet.kind(next, column) == Kind.NUMBER))
                .mapToObj(column -> sheet.text(row, column))
                .distinct()
                .toList();
        return header.height() == 2
                && sheet.grid().merges().isEmpty()
                && filled(header.top()).length == data.width()
                && sheet.kind(row, data.left()) == Kind.TEXT
                && sheet.kind(data.top(), data.left()) == Kind.TEXT
                && words.size() == 1
                && !words.get(0).isEmpty()
                && !Wording.UNIT.isIn(words.get(0))
                && !Wording.MEASURE.isIn(words.get(0));
    }

    private int afterPreamble() {
        int names = filled(header.bottom()).length;
        boolean isDated = DatedRows.dateColumn(sheet, data) >= 0;
        for (int row = header.bottom() - 1;
                row >= header.top() && !sheet.isBlank(header.bottom(), data.left());
                row--) {
            int[] cells = filled(row);
            // Records need no more than their line of names, so what stands apart from it is a letterhead.
            if (cells.length == 0 && row > header.top() && names >= data.width() - 1 && DatedRows.areIn(sheet, data)) {
                return filledAfter(row);
            }
            if (cells.length > 0
                    && cells.length < names
                    && cells[0] == data.left()
                    && sheet.grid().spanAt(row, cells[0]).height() == 1
                    && (isKeyAndValue(row, cells, isDated && 2 * cells.length <= names)
                            || (isDated && holdsFigure(row) && names == data.width()))) {
                return filledAfter(row);
            }
        }
        return header.top();
    }

    private boolean isKeyAndValue(int row, int[] cells, boolean isNarrowOverRecords) {
        boolean hasValue = Arrays.stream(cells)
                .skip(1)
                .anyMatch(column -> sheet.kind(row, column) == Kind.NUMBER && !sheet.isYear(row, column));
        boolean hasColon =
                Arrays.stream(cells).anyMatch(column -> sheet.text(row, column).contains(": "))
                        || sheet.text(row, cells[0]).endsWith(":");
        boolean isPacked = cells[cells.length - 1] - cells[0] == cells.length - 1;
        return cells.length <= MAX_KEY_AND_VALUES
                && (isNarrowOverRecords ? isPacked || hasColon || hasValue : isPacked && hasColon && cells.length > 1);
    }

    private int afterDescriptions() {
        int end = data.top();
        boolean isSeries = startsSeriesLater();
        for (int row = data.top();
                row < Math.min(data.bottom(), data.top() + MAX_DESCRIPTIONS);
                row = filledAfter(row)) {
            if (describes(row)
                    || (isSeries
                            && !sheet.isPeriod(row, data.left())
                            && !holdsNumber(row)
                            && (end > data.top() || filled(row).length > 1))
                    || (isSeries && end > data.top() && isConstant(row))) {
                end = filledAfter(row);
            } else if (!isSeries || sheet.isPeriod(row, data.left())) {
                break;
            }
        }
        return end;
    }

    /** Whether the first column has words at first, and then nothing but periods. */
    private boolean startsSeriesLater() {
        int start = IntStream.range(data.top(), Math.min(data.bottom(), data.top() + MAX_DESCRIPTIONS))
                .filter(row -> sheet.isPeriod(row, data.left()))
                .findFirst()
                .orElse(data.top());
        return start > data.top()
                && below(start - 1)
                        .allMatch(row -> sheet.isPeriod(row, data.left())
                                || (row == data.bottom()
                                        && row > start + 1
                                        && sheet.grid().separator() != 0
                                        && !holdsNumber(row)));
    }

    private boolean isConstant(int row) {
        int[] cells = filled(row);
        return cells.length > 2
                && !sheet.isPeriod(row, data.left())
                && Arrays.stream(cells)
                                .skip(1)
                                .mapToObj(column -> sheet.text(row, column))
                                .distinct()
                                .count()
                        == 1;
    }

    /** Whether a row has words where the rows below have numbers or dates, and none of these itself. */
    private boolean describes(int row) {
        if (sheet.numbersColumns(row, data.left(), data.right())) {
            return below(row).noneMatch(next -> sheet.sameRows(row, next, data.left() + 1, data.right()))
                    && isSparseAtLeft(row);
        }
        int[] cells = filled(row);
        if (cells.length < 2
                || isRecord(row)
                || Arrays.stream(cells).anyMatch(column -> isTyped(row, column))
                || header.rows()
                        .anyMatch(names -> sheet.sameRows(row, names, data.left(), data.right()) && names != row - 1)) {
            return false;
        }
        if (row == data.top() && namesGaps(row, cells)) {
            return true;
        }
        int[] typed = columns()
                .filter(column -> below(row)
                                .map(next -> isTyped(next, column) ? 1 : sheet.kind(next, column) == Kind.TEXT ? -1 : 0)
                                .sum()
                        > 0)
                .toArray();
        int[] named = Arrays.stream(typed)
                .filter(column -> sheet.kind(row, column) == Kind.TEXT
                        || sheet.text(row, column).equals("%"))
                .toArray();
        int date = DatedRows.dateColumn(sheet, data.withRows(row + 1, data.bottom()));
        boolean recurs = below(row)
                .dropWhile(next -> columns().noneMatch(column -> isTyped(next, column)))
                .anyMatch(next -> 2
                                * Arrays.stream(named)
                                        .filter(column -> sheet.kind(next, column) == Kind.TEXT)
                                        .count()
                        > named.length);
        // "Ann, absent, absent" is a record. Descriptions differ, or leave the label out, or stand over dated rows.
        boolean differs = Arrays.stream(named)
                        .mapToObj(column -> sheet.text(row, column))
                        .distinct()
                        .count()
                > 1;
        return !recurs
                && (date >= 0
                        ? named.length > (sheet.isBlank(row, date) ? 0 : 1)
                                || (sheet.isBlank(row, date) && cells.length > 2 && 2 * cells.length > data.width())
                        : named.length > 1
                                && 2 * named.length > typed.length
                                && (differs || isSparseAtLeft(row))
                                && Arrays.stream(named)
                                        .noneMatch(column -> Character.isDigit(
                                                sheet.text(row, column).charAt(0))));
    }

    /** Whether a row lacks the number that all below start with, and names the columns that the header leaves blank. */
    private boolean namesGaps(int row, int[] cells) {
        return sheet.isBlank(row, data.left())
                && below(row).allMatch(next -> isTyped(next, data.left()))
                && Arrays.stream(cells)
                                .filter(column -> sheet.isBlank(header.bottom(), column))
                                .count()
                        > 1;
    }

    private boolean isSparseAtLeft(int row) {
        return sheet.text(row, data.left()).length() <= 1
                && below(row).anyMatch(next -> sheet.kind(next, data.left()) == Kind.TEXT);
    }

    /** Under dated rows, a last line without a date is a note if it is a sentence, or a key and value set apart. */
    private int beforeFooter(int top) {
        int date = DatedRows.dateColumn(sheet, data.withRows(top, data.bottom()));
        int bottom = data.bottom();
        while (date >= 0 && bottom > top && isFooter(bottom)) {
            bottom--;
        }
        return bottom;
    }

    private boolean isFooter(int row) {
        int[] cells = filled(row);
        return cells.length == 0
                || (cells.length == 2
                        && cells[1] == data.left() + 1
                        && data.width() > 3
                        && !isFilled(row - 1)
                        && sheet.kind(row, cells[0]) == Kind.TEXT)
                || (cells.length == 1
                        && data.width() > 2
                        && cells[0] == data.left()
                        && sheet.kind(row, cells[0]) == Kind.TEXT
                        && sheet.text(row, cells[0]).contains(" "));
    }

    private boolean holdsNumber(int row) {
        return columns().anyMatch(column -> sheet.kind(row, column) == Kind.NUMBER);
    }

    private boolean holdsFigure(int row) {
        return columns().anyMatch(column -> sheet.kind(row, column) == Kind.NUMBER && !sheet.isYear(row, column));
    }

    private boolean isTyped(int row, int column) {
        return sheet.kind(row, column) == Kind.NUMBER || sheet.kind(row, column) == Kind.DATE;
    }

    private IntStream columns() {
        return data.columns().limit(MAX_COLUMNS);
    }

    private IntStream below(int row) {
        return IntStream.rangeClosed(row + 1, data.bottom())
                .filter(this::isFilled)
                .limit(ROWS_COMPARED);
    }

    private int[] filled(int row) {
        return columns().filter(column -> !sheet.isBlank(row, column)).toArray();
    }

    private boolean isFilled(int row) {
        return sheet.isFilled(row, data.left(), data.right());
    }

    private int filledAfter(int row) {
        return below(row).findFirst().orElse(data.bottom());
    }

    private int filledBefore(int row) {
        return IntStream.iterate(row - 1, above -> above - 1)
                .filter(this::isFilled)
                .findFirst()
                .orElseThrow();
    }
}
