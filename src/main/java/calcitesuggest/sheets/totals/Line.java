package calcitesuggest.sheets.totals;

import calcitesuggest.sheets.Wording;
import java.util.List;

/**
 * A row or a column of numbers, as the search for totals sees it.
 *
 * @param position its row or column on the sheet
 * @param path its labels, outermost first
 * @param label all that it says of itself
 * @param soundsLikeTotal whether its label calls it a total or a whole
 * @param group lines under the same heading or parent have the same number
 * @param lastDescendant the index of the last line indented under it; its own if there is none
 * @param isIndented whether it is indented further than the row that heads it
 * @param isFormula whether formulas compute it from other lines
 * @param numbers NaN where it has none; the same places in every line
 */
@SuppressWarnings("ArrayRecordComponent") // lines are never compared
record Line(
        int position,
        List<String> path,
        String label,
        boolean soundsLikeTotal,
        int group,
        int lastDescendant,
        boolean isIndented,
        boolean isBold,
        boolean isFormula,
        double[] numbers) {

    static boolean soundsLikeTotal(String label) {
        return (Wording.TOTAL.isIn(label) || Wording.WHOLE.isIn(label)) && !Wording.COMPANY.isIn(label);
    }
}
