package calcitesuggest.api;

import calcitesuggest.clean.Fix;
import calcitesuggest.groupby.Aggregate;
import calcitesuggest.groupby.Period;
import calcitesuggest.groupby.Role;
import calcitesuggest.join.JoinType;
import calcitesuggest.join.Relationship;
import calcitesuggest.match.MatchKind;
import calcitesuggest.next.Operator;
import calcitesuggest.table.KeyForm;
import java.util.List;
import java.util.Optional;

/** One answer of a {@link Suggester}. Tables and columns are given by name, and counts are exact. */
public sealed interface Suggestion {
    /** The probability that the suggestion is the wanted one. */
    double score();

    /**
     * A way to join two tables.
     *
     * @param leftMatch of the left table's rows that have a key, the share that have a partner
     * @param partners present where the join does more than hold its keys equal: for each left row, the position of its one right row,
     *     or {@link #NO_PARTNER}
     */
    record Join(
            List<Key> keys,
            JoinType type,
            Relationship relationship,
            double leftMatch,
            double rightMatch,
            long resultRows,
            double score,
            String reason,
            Optional<List<Integer>> partners)
            implements Suggestion {
        public static final int NO_PARTNER = -1;
    }

    /**
     * Two spellings of one key. A value of two columns is their texts with a space between.
     *
     * @param inJoin whether a join pairs them unless it is told otherwise
     */
    record MatchedValues(
            List<String> leftColumns,
            List<String> rightColumns,
            Object left,
            Object right,
            MatchKind matchedBy,
            boolean inJoin,
            double score,
            String reason)
            implements Suggestion {}

    /** Columns of one table that refer to those of another. In its keys, the referring table is the left one. */
    record Link(String fromTable, String toTable, List<Key> keys, double score, String reason) implements Suggestion {}

    /** Two columns that are equal in matching rows, once both are in the given form. */
    record Key(String left, String right, KeyForm form) {}

    /**
     * What a column is good for in a summary.
     *
     * @param aggregate empty for a dimension
     */
    record ColumnRole(String column, Role role, Optional<Aggregate> aggregate, double score, String reason)
            implements Suggestion {}

    /**
     * The layout of a pivot table.
     *
     * @param valueColumn empty where rows are counted
     */
    record Pivot(
            List<Grouping> index,
            List<Grouping> header,
            Optional<String> valueColumn,
            Aggregate aggregate,
            double score,
            String reason)
            implements Suggestion {}

    /**
     * A column to group by.
     *
     * @param period present where its dates are grouped by period
     */
    record Grouping(String column, Optional<Period> period) {}

    /** Columns to collapse into a key and a value, and the columns to keep. */
    record Unpivot(
            List<String> valueColumns,
            List<String> idColumns,
            String keyName,
            String valueName,
            double score,
            String reason)
            implements Suggestion {}

    /** An operator that may come next. */
    record NextOperator(Operator operator, double score) implements Suggestion {}

    /** Steps that make a messy table relational, which {@link Suggester#reshape} carries out. */
    record Reshaping(String steps, double score, String reason) implements Suggestion {}

    /**
     * A fix for dirty values or repeated rows.
     *
     * @param column empty for a fix of whole rows, or of several columns
     */
    record Cleaning(Optional<String> column, Fix.Kind kind, long changedRows, double score, String reason)
            implements Suggestion {}

    /** Two columns of two tables that hold the same thing. */
    record MatchedColumns(String left, String right, double score, String reason) implements Suggestion {}

    /** The path to the records in a table whose columns hold JSON text. */
    record Records(String path, long resultRows, double score, String reason) implements Suggestion {}
}
