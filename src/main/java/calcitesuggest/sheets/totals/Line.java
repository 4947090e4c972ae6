package calcitesuggest.sheets.totals;

import calcitesuggest.sheets.Wording;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * A row, a column or a member of a dimension, as the search for totals sees it.
 *
 * @param position its row or column on the sheet, or its number among the members
 * @param path its labels, outermost first
 * @param label all that it says of itself
 * @param cells its labels and codes, each kind at the same index in every line
 * @param group lines under the same heading or parent have the same number
 * @param lastDescendant the index of the last line indented under it; its own if there is none
 * @param numbers NaN where it has none; the same places in every line
 */
@SuppressWarnings("ArrayRecordComponent") // lines are never compared
record Line(
        int position,
        List<String> path,
        String label,
        List<String> cells,
        int group,
        int lastDescendant,
        Set<Trait> traits,
        double[] numbers) {
    /** What a line shows of itself, apart from its numbers. */
    enum Trait {
        /** Its label calls it a total or a whole. */
        CALLED_TOTAL,
        /** It can be nothing but a total, whatever its numbers are. */
        PLAINLY_TOTAL,
        /** It is indented further than the row that heads it. */
        INDENTED,
        BOLD,
        /** Formulas compute it from other lines. */
        FORMULA,
        /** It lacks a label, code or date that most rows have. */
        INCOMPLETE,
        /** It has the date that most rows have. */
        DATED,
        /** It has words where most rows have their date. */
        MISDATED,
        /** A blank row stands right above it. */
        AFTER_GAP,
        /** It is a dated record among others, such as a booking. */
        BOOKING,
        /** It states what an account holds before or after its bookings. */
        BALANCE
    }

    /** A line with no place in a hierarchy, and no look. */
    static Line flat(int position, int index, String label, List<String> cells, double[] numbers) {
        return new Line(position, List.of(label), label, cells, 0, index, traitsOf(label), numbers);
    }

    /** The traits that a label alone gives, in a set that takes more. */
    static Set<Trait> traitsOf(String label) {
        Set<Trait> traits = EnumSet.noneOf(Trait.class);
        if (soundsLikeTotal(label)) {
            traits.add(Trait.CALLED_TOTAL);
        }
        if (Wording.BARE_TOTAL.isIn(label)) {
            traits.add(Trait.CALLED_TOTAL);
            traits.add(Trait.PLAINLY_TOTAL);
        }
        return traits;
    }

    static boolean soundsLikeTotal(String label) {
        return (Wording.TOTAL.isIn(label) || Wording.WHOLE.isIn(label)) && !Wording.COMPANY.isIn(label);
    }

    /** The same line at another index, and outside any hierarchy. */
    Line movedTo(int index) {
        return new Line(index, path, label, cells, 0, index, traits, numbers);
    }

    boolean is(Trait trait) {
        return traits.contains(trait);
    }

    boolean soundsLikeTotal() {
        return is(Trait.CALLED_TOTAL);
    }

    /** The sum of the sizes of its numbers. */
    double size() {
        return Arrays.stream(numbers).filter(Double::isFinite).map(Math::abs).sum();
    }
}
