package calcitesuggest.pivot;

import calcitesuggest.groupby.Period;
import java.util.List;
import java.util.Optional;

/**
 * What the user has settled about a pivot.
 *
 * @param dimensions the columns to lay out; if there are none, they are chosen
 * @param period by which to group dates; by default they are grouped only where there are too many to show
 * @param width how many of the header's values get a column of their own, at most
 * @param exact whether to count on the whole table however large it is
 */
public record PivotRequest(
        List<Integer> dimensions, Optional<Integer> value, Optional<Period> period, int width, int top, boolean exact) {
    /** Room for a month of days, or three years of months. */
    public static final int DEFAULT_WIDTH = 36;

    /** The best few pivots, with nothing settled. */
    public static PivotRequest best(int top) {
        return new PivotRequest(List.of(), Optional.empty(), Optional.empty(), DEFAULT_WIDTH, top, false);
    }
}
