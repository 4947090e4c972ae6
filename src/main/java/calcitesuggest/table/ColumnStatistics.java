package calcitesuggest.table;

import org.jspecify.annotations.Nullable;

/** A column's counts and extremes. NULL is not among the distinct values. */
public record ColumnStatistics(
        long nullCount,
        long distinctCount,
        @Nullable Object min,
        @Nullable Object max) {}
