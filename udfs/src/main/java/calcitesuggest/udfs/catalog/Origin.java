package calcitesuggest.udfs.catalog;

/** Where a table comes from. A Calcite table may unwrap to this. */
public interface Origin {
    /** The file or database, found without reading it. */
    String location();
}
