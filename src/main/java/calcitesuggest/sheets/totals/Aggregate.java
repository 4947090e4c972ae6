package calcitesuggest.sheets.totals;

import calcitesuggest.grid.CellRange;

/**
 * A row or column that repeats what others hold. Positions are those on the sheet.
 *
 * @param first the first of the lines that it repeats
 * @param last the last of them
 * @param bits for a sum, how unlikely the agreement is by chance
 */
public record Aggregate(int position, String label, Evidence evidence, int first, int last, double bits) {
    /** Why a line is taken to repeat others. */
    public enum Evidence {
        SUM("adds up from"),
        /** It adds up the lines that share a label, which stand among others. */
        KIND("adds up from some of"),
        FORMULA("is computed by formulas from"),
        /** Its block, such as "Both sexes", repeats the other blocks. */
        BLOCK("belongs to a block of totals over"),
        /** Its label says so, and its numbers fit, though they do not add up. */
        LABEL("is labelled as the whole of"),
        /** A percentage or average beside lines that add up. */
        STATISTIC("is a statistic of"),
        /** An "of which" line. */
        PART("is already counted in");

        private final String verb;

        Evidence(String verb) {
            this.verb = verb;
        }
    }

    /** As in "row 7 (Total) adds up from rows 8 to 14". */
    public String describe(boolean isRow) {
        String noun = isRow ? "row" : "column";
        return noun + " " + name(position, isRow) + (label.isEmpty() ? "" : " (" + label + ")") + " " + evidence.verb
                + " " + noun + (first == last ? " " : "s " + name(first, isRow) + " to ") + name(last, isRow);
    }

    private static String name(int position, boolean isRow) {
        return isRow ? String.valueOf(position + 1) : CellRange.columnName(position);
    }
}
