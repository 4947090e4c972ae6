package calcitesuggest.unpivot;

import java.util.List;

/**
 * A set of columns to collapse. Columns are given by position, ascending.
 *
 * @param idColumns all the other columns, which are kept
 * @param resultRows exact: one for each collapsed cell
 */
public record UnpivotSuggestion(
        List<Integer> valueColumns,
        List<Integer> idColumns,
        NewNames names,
        KeySpelling spelling,
        long resultRows,
        double score,
        String reason) {}
