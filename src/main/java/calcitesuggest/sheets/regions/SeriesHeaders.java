package calcitesuggest.sheets.regions;

import calcitesuggest.grid.CellRange;
import calcitesuggest.sheets.DatedRows;
import calcitesuggest.sheets.Sheet;
import calcitesuggest.sheets.Sheet.Kind;
import calcitesuggest.sheets.TableRegion;

/** Recognises the rows of facts that stand over time series, which could pass for titles or for a table of their own. */
final class SeriesHeaders {
    private SeriesHeaders() {}

    /** Whether a block says what the columns of dated figures right under it hold: their units, ranges and ids. */
    static boolean describesSeries(Sheet sheet, TableRegion block, TableRegion series) {
        CellRange facts = block.data();
        CellRange data = series.data();
        return facts.height() <= TableEdges.MAX_DESCRIPTIONS
                && series.range().top() - facts.bottom() <= 2
                && facts.left() == data.left()
                && facts.right() == data.right()
                && data.height() > facts.height()
                && facts.rows().noneMatch(row -> sheet.isPeriod(row, facts.left()))
                && facts.rows()
                        .anyMatch(row -> sheet.kind(row, facts.right()) == Kind.TEXT
                                || sheet.kind(row, facts.right()) == Kind.DATE)
                && sheet.isPeriod(data.top(), data.left())
                && !DatedRows.areIn(sheet, data);
    }

    /** Above dated figures, a row with a key and a word over each series is a level of the header, even beyond a gap. */
    static boolean describesAllSeries(SheetRow row, SheetRow header, SheetRow data) {
        return row.filled > 2
                && row.filled == row.last - row.first + 1
                && row.first == data.first
                && row.last == header.last
                && row.figures == 0
                && data.firstDate == data.first
                && data.count(column -> data.kind(column) == Kind.TEXT) == 0;
    }
}
