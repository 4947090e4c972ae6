package calcitesuggest.sheets.regions;

/** The part that a row plays on a sheet. */
public enum RowRole {
    TITLE,
    HEADER,
    DATA,
    NOTE;

    /** A header leads to data, and notes come only after data. A sheet starts as if after a title. */
    public boolean mayFollow(RowRole previous) {
        return switch (this) {
            case TITLE -> previous != HEADER;
            case HEADER -> true;
            case DATA -> previous != NOTE;
            case NOTE -> previous == DATA || previous == NOTE;
        };
    }
}
