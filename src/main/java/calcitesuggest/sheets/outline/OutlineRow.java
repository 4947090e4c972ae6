package calcitesuggest.sheets.outline;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row of a table's data, with its place in the hierarchy of rows.
 *
 * @param row its position on the sheet
 * @param label without its indentation
 * @param isSection whether it only heads other rows
 * @param banner the nearest row above that stands over the numbers, as a row of units does; negative if there is none
 */
public record OutlineRow(
        int row,
        String label,
        boolean isSection,
        boolean isBold,
        int indent,
        int banner,
        @Nullable OutlineRow parent) {

    /** The same row under another label, placed so that it heads the rows below it. */
    OutlineRow asOutermost(String heading) {
        return new OutlineRow(row, heading, isSection, isBold, RowNesting.OUTERMOST, banner, null);
    }

    /** Whether it is indented further than the row that heads it. */
    public boolean isIndented() {
        return parent != null && indent > parent.indent;
    }

    /** The rows that head it, outermost first. */
    public List<OutlineRow> ancestors() {
        List<OutlineRow> ancestors = new ArrayList<>();
        for (OutlineRow above = parent; above != null; above = above.parent) {
            ancestors.add(0, above);
        }
        return ancestors;
    }
}
