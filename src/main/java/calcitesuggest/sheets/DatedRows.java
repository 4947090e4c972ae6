package calcitesuggest.sheets;

import calcitesuggest.grid.CellRange;
import calcitesuggest.sheets.Sheet.Kind;
import com.google.common.collect.ContiguousSet;
import java.util.List;
import java.util.stream.IntStream;

/** Recognises tables of dated rows: time series, bookings, respondents. */
public final class DatedRows {
    private static final int ROWS_READ = 100;
    private static final int COLUMNS_READ = 24;
    private static final int COLUMNS_BEFORE_A_DATE = 12;
    private static final int ROWS_TO_A_BOOKING = 5;

    private DatedRows() {}

    /** The first column that holds a date in most rows, or else in the bookings of a ledger; negative if there is none. */
    public static int dateColumn(Sheet sheet, CellRange data) {
        List<Integer> rows = sample(sheet, data);
        return columns(data)
                .filter(column -> !rows.isEmpty() && 2 * count(Kind.DATE, sheet, rows, column) >= rows.size())
                .findFirst()
                .orElseGet(() -> columns(data)
                        .limit(COLUMNS_BEFORE_A_DATE)
                        .filter(column -> datesBookings(sheet, rows, column))
                        .findFirst()
                        .orElse(-1));
    }

    /** In a ledger, headings, subtotals and the further lines of entries outnumber the dates. They leave that column blank. */
    private static boolean datesBookings(Sheet sheet, List<Integer> rows, int column) {
        long dates = count(Kind.DATE, sheet, rows, column);
        return dates > 2
                && ROWS_TO_A_BOOKING * dates >= rows.size()
                && count(Kind.NUMBER, sheet, rows, column) == 0
                && count(Kind.TEXT, sheet, rows, column) <= (column == 0 ? 2 * dates + 2 : 0);
    }

    /** Whether the rows have both dates and words, so that each is an event and is to stay one row. */
    public static boolean areIn(Sheet sheet, CellRange data) {
        int date = dateColumn(sheet, data);
        List<Integer> dated = sample(sheet, data).stream()
                .filter(row -> sheet.kind(row, date) == Kind.DATE)
                .toList();
        return date >= 0
                && columns(data).anyMatch(column -> 2 * count(Kind.TEXT, sheet, dated, column) >= dated.size());
    }

    private static IntStream columns(CellRange data) {
        return data.columns().limit(COLUMNS_READ);
    }

    private static List<Integer> sample(Sheet sheet, CellRange data) {
        return SystematicSample.of(
                        ContiguousSet.closedOpen(data.top(), Math.max(data.top(), data.bottom() + 1))
                                .asList(),
                        ROWS_READ)
                .stream()
                .filter(row -> sheet.isFilled(row, data.left(), data.right()))
                .toList();
    }

    private static long count(Kind kind, Sheet sheet, List<Integer> rows, int column) {
        return rows.stream().filter(row -> sheet.kind(row, column) == kind).count();
    }
}
