package calcitesuggest.driver.source;

/** The kinds of source, by what they are known to compute exactly as Calcite does. */
public enum SourceKind {
    /** Our own DuckDB, which is set up to agree with Calcite and has our scalar functions. */
    FILE_ENGINE,
    H2,
    POSTGRESQL,
    /** Nothing is known, so it only gives rows. */
    OTHER;

    public static SourceKind ofProduct(String productName) {
        return switch (productName) {
            case "H2" -> H2;
            case "PostgreSQL" -> POSTGRESQL;
            default -> OTHER;
        };
    }

    /** Whether it filters, joins and groups at all. */
    public boolean computes() {
        return this != OTHER;
    }

    /** Whether it orders and folds text by Unicode rather than by a locale. */
    public boolean handlesText() {
        return this == FILE_ENGINE;
    }
}
