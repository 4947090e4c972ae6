package calcitesuggest.groupby;

import java.util.Optional;

/**
 * A column's role, with a query that shows it in that role: a dimension with the best measure, any other column by the
 * best dimension.
 *
 * @param score the chance that an analyst aggregates a MEASURE, or groups by any other column
 * @param by empty where the table has no dimension, so that the result is one row
 * @param resultRows if {@code sampled}, only those that the sample shows
 */
public record GroupBySuggestion(
        int column,
        Role role,
        Optional<Dimension> by,
        Measure measure,
        long resultRows,
        boolean sampled,
        double score,
        String reason) {}
