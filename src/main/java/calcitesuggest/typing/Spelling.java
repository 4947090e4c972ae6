package calcitesuggest.typing;

/** The ways in which a column's cells may be written. Scanners hold sets of them as bit masks, to allocate nothing. */
public enum Spelling {
    BOOLEAN,
    DECIMAL_POINT,
    DECIMAL_COMMA,
    DAY_FIRST,
    MONTH_FIRST,
    YEAR_FIRST,
    TIME,
    TEXT;

    static final int NUMBERS = DECIMAL_POINT.bit() | DECIMAL_COMMA.bit();
    static final int DATES = DAY_FIRST.bit() | MONTH_FIRST.bit() | YEAR_FIRST.bit();
    static final int TYPED = BOOLEAN.bit() | NUMBERS | DATES | TIME.bit();

    int bit() {
        return 1 << ordinal();
    }

    boolean isIn(int mask) {
        return (mask & bit()) != 0;
    }

    /** The first spelling of a set, or TEXT if it is empty. */
    static Spelling first(int mask) {
        return mask == 0 ? TEXT : values()[Integer.numberOfTrailingZeros(mask)];
    }
}
