package calcitesuggest.groupby;

/** The aggregate functions that are suggested, by their names in SQL. */
public enum Aggregate {
    SUM,
    AVG,
    MAX,
    COUNT,
    /** Every value as text, so that none is lost where rows merge. */
    LISTAGG
}
