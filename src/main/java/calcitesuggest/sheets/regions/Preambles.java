package calcitesuggest.sheets.regions;

import calcitesuggest.grid.CellRange;
import calcitesuggest.sheets.DatedRows;
import calcitesuggest.sheets.Sheet;
import calcitesuggest.sheets.Sheet.Kind;
import calcitesuggest.sheets.TableRegion;
import java.util.Comparator;
import java.util.List;

/** Tells the blocks of keys and values around an export's table, such as an account's number and balance, from tables. */
final class Preambles {
    private static final int MAX_LINES = 60;
    private static final int MAX_SUMMARY_LINES = 6;

    private Preambles() {}

    /** The regions that are tables in their own right. */
    static List<TableRegion> remove(Sheet sheet, List<TableRegion> regions) {
        TableRegion main = regions.stream()
                .filter(region -> region.header().isPresent() && region.data().width() > 1)
                .max(Comparator.comparing((TableRegion region) -> DatedRows.dateColumn(sheet, region.data()) >= 0
                                && region.data().width() > 2)
                        .thenComparingLong(region ->
                                (long) region.data().height() * region.data().width()))
                .orElse(null);
        return regions.stream()
                .filter(region -> main == null || region.equals(main) || !isPreamble(sheet, region, main))
                .toList();
    }

    private static boolean isPreamble(Sheet sheet, TableRegion block, TableRegion main) {
        CellRange range = block.range();
        boolean isAbove = range.bottom() < main.range().top();
        if (range.height() > MAX_LINES
                || !(isAbove || range.top() > main.range().bottom())) {
            return false;
        }
        boolean overRecords = DatedRows.dateColumn(sheet, main.data()) >= 0;
        boolean isNarrower = widest(sheet, range)
                < widest(
                        sheet,
                        main.range().withRows(main.range().top(), main.data().top()));
        int date = DatedRows.dateColumn(sheet, block.data());
        boolean hasDatedRows = date >= 0
                && block.data()
                        .rows()
                        .anyMatch(row -> sheet.kind(row, date) == Kind.DATE
                                && !sheet.text(row, range.left()).endsWith(":"));
        boolean holdsBookings = block.header().isPresent()
                && hasDatedRows
                && widest(sheet, range) > 2
                && block.data().height() > 1;
        if (holdsBookings) {
            return false;
        }
        // A summary of one line, or lines that have no names over them.
        boolean isShortSummary = overRecords
                && block.data().height() <= MAX_SUMMARY_LINES
                && !hasDatedRows
                && DatedRows.areIn(sheet, main.data())
                && isNarrower;
        boolean isSummary = isAbove
                && isNarrower
                && (block.header().isEmpty()
                        ? overRecords || widest(sheet, range) <= 3
                        : overRecords && block.data().height() == 1);
        return isSummary
                || isShortSummary
                || (isKeysAndValues(sheet, range) && ((overRecords && isNarrower) || !isColumnOfNumbers(sheet, block)));
    }

    private static boolean isKeysAndValues(Sheet sheet, CellRange range) {
        return range.rows()
                .allMatch(row -> filled(sheet, range, row) <= 2
                        || sheet.text(row, range.left()).endsWith(":"));
    }

    /** Whether the values are all numbers under a name, as in a small table. */
    private static boolean isColumnOfNumbers(Sheet sheet, TableRegion block) {
        CellRange data = block.data();
        boolean goesOnAbove = filled(sheet, data, block.range().top() - 1) == 2;
        return !goesOnAbove
                && block.header().isPresent()
                && data.rows()
                        .allMatch(row -> data.columns()
                                .skip(1)
                                .allMatch(column ->
                                        sheet.kind(row, column) != Kind.TEXT && sheet.kind(row, column) != Kind.DATE))
                && (data.height() > 1 || !sheet.text(data.top(), data.left()).endsWith(":"));
    }

    private static long widest(Sheet sheet, CellRange range) {
        return range.rows().mapToLong(row -> filled(sheet, range, row)).max().orElse(0);
    }

    private static long filled(Sheet sheet, CellRange range, int row) {
        return range.columns().filter(column -> !sheet.isBlank(row, column)).count();
    }
}
