package calcitesuggest.join;

import calcitesuggest.table.KeyMatch;

/** Which rows without a partner a join keeps. */
public enum JoinType {
    INNER,
    LEFT,
    RIGHT,
    FULL;

    public static JoinType keeping(boolean left, boolean right) {
        if (left) {
            return right ? FULL : LEFT;
        }
        return right ? RIGHT : INNER;
    }

    public boolean keepsLeft() {
        return this == LEFT || this == FULL;
    }

    public boolean keepsRight() {
        return this == RIGHT || this == FULL;
    }

    public long resultRows(KeyMatch match) {
        return match.pairs()
                + (keepsLeft() ? match.left().unmatchedRows() : 0)
                + (keepsRight() ? match.right().unmatchedRows() : 0);
    }
}
