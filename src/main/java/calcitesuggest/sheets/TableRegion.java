package calcitesuggest.sheets;

import calcitesuggest.grid.CellRange;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Where a table stands on its sheet.
 *
 * @param data its rows of data, with their section headings and totals
 * @param header the rows that name its columns, in the same columns as the data
 * @param title empty if it has none
 */
public record TableRegion(Optional<CellRange> header, CellRange data, String title) {
    public TableRegion downTo(int bottom) {
        return new TableRegion(header, data.withRows(data.top(), bottom), title);
    }

    /** None without a header. */
    public IntStream headerRows() {
        return header.stream().flatMapToInt(CellRange::rows);
    }

    /** The header and the data. */
    public CellRange range() {
        return data.withRows(header.orElse(data).top(), data.bottom());
    }
}
