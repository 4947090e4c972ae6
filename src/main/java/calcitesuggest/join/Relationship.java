package calcitesuggest.join;

import calcitesuggest.table.KeyMatch;

/** Whether the key repeats on each side of a join. */
public enum Relationship {
    ONE_TO_ONE("1:1"),
    MANY_TO_ONE("N:1"),
    ONE_TO_MANY("1:N"),
    MANY_TO_MANY("N:M");

    private final String label;

    Relationship(String label) {
        this.label = label;
    }

    /** A side is "many" if its key repeats anywhere, for then another day's rows may meet the repeats. */
    public static Relationship of(KeyMatch match) {
        if (match.left().isUnique()) {
            return match.right().isUnique() ? ONE_TO_ONE : ONE_TO_MANY;
        }
        return match.right().isUnique() ? MANY_TO_ONE : MANY_TO_MANY;
    }

    public String label() {
        return label;
    }
}
