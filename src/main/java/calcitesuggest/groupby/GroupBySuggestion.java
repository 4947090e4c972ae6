package calcitesuggest.groupby;

import java.util.List;

/**
 * A column's role, with a query that shows it in that role: a dimension with the best measure, any other column by the
 * best dimension.
 *
 * @param score the chance that an analyst aggregates a MEASURE, or groups by any other column
 * @param by the dimension, if the table has any, then the labels that keep the measure's {@link Units} apart
 * @param resultRows if {@code sampled}, only those that the sample shows
 */
public record GroupBySuggestion(
        int column,
        Role role,
        List<Dimension> by,
        Measure measure,
        long resultRows,
        boolean sampled,
        double score,
        String reason) {}
