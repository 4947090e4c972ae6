package calcitesuggest.groupby;

/** What a column is for in a GROUP BY, in the order in which they are suggested. */
public enum Role {
    DIMENSION,
    MEASURE,
    /** Neither: it is constant, or hardly any of its values repeat. */
    OTHER
}
