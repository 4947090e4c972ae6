package calcitesuggest.sheets.tidy;

import calcitesuggest.grid.CellRange;
import calcitesuggest.sheets.Sheet;
import calcitesuggest.text.Phrases;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Says in one line what a conversion leaves out. */
public final class Omissions {
    private static final int MAX_LISTED = 8;

    private Omissions() {}

    /**
     * As in "2 total rows (7, 12) and 3 lines of titles and notes"; empty if nothing is left out.
     *
     * @param isWholeSheet whether the rest of the sheet is left out unasked
     */
    public static String of(SheetStudy study, ReportSteps steps, boolean withTotals, boolean isWholeSheet) {
        List<String> items = new ArrayList<>();
        CellRange wanted = steps.wanted();
        if (!withTotals) {
            addTotals(
                    steps.leftOutRows()
                            .subMap(wanted.top(), wanted.bottom() + 1)
                            .keySet(),
                    true,
                    items);
            addTotals(
                    steps.leftOutColumns()
                            .subMap(wanted.left(), wanted.right() + 1)
                            .keySet(),
                    false,
                    items);
        }
        Sheet sheet = study.sheet();
        CellRange table = steps.region().range();
        long notes = study.table(steps.region()).outline().notes().size()
                + sheet.grid()
                        .extent()
                        .rows()
                        .filter(row -> isWholeSheet
                                && !table.contains(row, table.left())
                                && sheet.isFilled(row, 0, sheet.grid().row(row).size()))
                        .count();
        if (notes > 0) {
            items.add(Phrases.count(notes, "line") + " of titles and notes");
        }
        return Phrases.list(items, items.size())
                + (withTotals || steps.residuals().isEmpty()
                        ? ""
                        : steps.residuals().asRows().isEmpty()
                                ? ". Records may be missing: the total in "
                                        + steps.residuals().describeFirst()
                                : ". What totals have beyond their parts stays, marked as remainder");
    }

    private static void addTotals(Set<Integer> positions, boolean areRows, List<String> items) {
        if (!positions.isEmpty()) {
            List<String> runs = Splitter.on(", ").splitToList(Overrides.Lines.text(positions, areRows));
            items.add(Phrases.count(positions.size(), areRows ? "total row" : "total column") + " ("
                    + Phrases.list(runs, MAX_LISTED) + ")");
        }
    }
}
