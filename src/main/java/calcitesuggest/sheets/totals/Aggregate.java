package calcitesuggest.sheets.totals;

import calcitesuggest.grid.CellRange;
import calcitesuggest.sheets.Wording;
import java.util.EnumSet;
import java.util.List;

/**
 * A row or column that repeats what others hold. Positions are those on the sheet.
 *
 * @param parts the lines that it repeats, in rising or falling order
 * @param bits for a sum, how unlikely the agreement is by chance
 */
public record Aggregate(int position, String label, Evidence evidence, List<Integer> parts, double bits) {
    /** Why a line is taken to repeat others. */
    public enum Evidence {
        SUM("adds up from"),
        /** It adds up lines that stand among others. */
        SUBSET("adds up from some of"),
        /** It is a result, such as a profit. */
        DIFFERENCE("is what remains of"),
        /** It states a total or a result once more. */
        COPY("repeats"),
        /** It is the sum, difference or ratio of two others that need not be its neighbours. */
        DERIVED("is worked out from"),
        /** It stands under dated rows, and is none of them. */
        SUMMARY("is a summary under"),
        MEAN("is the average of"),
        /** Its code or its period contains theirs. */
        PARENT("contains some of"),
        /** It belongs to a member of a dimension, such as a country among its regions, that repeats other members. */
        MEMBER("is the whole of some of"),
        /** It is one of a few lines that break a total down, where many finer ones do so too. */
        COARSER("is a group of some of"),
        COUNTRY_GROUP("is a group of countries among"),
        BALANCE("is a balance, and no booking like"),
        FORMULA("is computed by formulas from"),
        /** Its block, such as "Both sexes", repeats the other blocks. */
        BLOCK("belongs to a block of totals over"),
        /** Its label says so, and its numbers fit, though they do not add up. */
        LABEL("is labelled as the whole of"),
        /** A percentage or average beside lines that add up. */
        STATISTIC("is a statistic of"),
        /** An "of which" line. */
        PART("is already counted in"),
        /** The evidence is split, so the line is not left out unless the user says so. */
        DOUBT("may repeat");

        private final String verb;

        Evidence(String verb) {
            this.verb = verb;
        }
    }

    public int first() {
        return Math.min(parts.get(0), parts.get(parts.size() - 1));
    }

    public int last() {
        return Math.max(parts.get(0), parts.get(parts.size() - 1));
    }

    /** Whether its numbers prove it to be a sum or a mean of its parts. */
    public boolean addsUp() {
        return EnumSet.of(Evidence.SUM, Evidence.SUBSET, Evidence.MEAN, Evidence.PARENT)
                        .contains(evidence)
                || (evidence == Evidence.LABEL && Wording.AVERAGE.isIn(label));
    }

    public boolean isSure() {
        return evidence != Evidence.DOUBT;
    }

    /** As in "row 7 (Total) adds up from rows 8 to 14". */
    public String describe(boolean isRow) {
        String noun = isRow ? "row" : "column";
        return noun + " " + name(position, isRow) + (label.isEmpty() ? "" : " (" + label + ")") + " " + evidence.verb
                + " " + noun + (parts.size() == 1 ? " " : "s " + name(first(), isRow) + " to ") + name(last(), isRow);
    }

    private static String name(int position, boolean isRow) {
        return isRow ? String.valueOf(position + 1) : CellRange.columnName(position);
    }
}
