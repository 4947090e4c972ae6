package calcitesuggest.join.spelling;

import calcitesuggest.join.condition.KeyExpression;
import calcitesuggest.join.condition.KeyExpression.Concatenation;
import calcitesuggest.join.condition.KeyExpression.Value;
import calcitesuggest.join.condition.TextEdit;
import calcitesuggest.table.ColumnProfile;
import calcitesuggest.table.DataType;
import java.util.List;

/**
 * A text that one or two columns give, to be compared with the other table's.
 *
 * @param source the columns' own values, which a mapping lists
 * @param how what is done to them, as a clause; empty for a column as it is
 */
record View(KeyExpression source, KeyExpression text, Kind kind, String how) {
    enum Kind {
        WHOLE,
        /** Without a prefix or a suffix that most values have. */
        STRIPPED,
        /** Two columns or parts, put together. */
        JOINED,
        /** Several values may share a part, as the sizes of one article do. */
        PART,
        /** With an initial, which two people share only by chance. */
        INITIAL
    }

    static View whole(ColumnProfile column) {
        return new View(new Value(column.index()), textOf(column), Kind.WHOLE, "");
    }

    static View of(ColumnProfile column, KeyExpression text, Kind kind, String how) {
        return new View(new Value(column.index()), text, kind, how);
    }

    static View of(ColumnProfile first, ColumnProfile second, KeyExpression text, Kind kind, String how) {
        return new View(Concatenation.of(textOf(first), " ", textOf(second)), text, kind, how);
    }

    static KeyExpression textOf(ColumnProfile column) {
        KeyExpression value = new Value(column.index());
        return column.type() == DataType.TEXT ? value : value.then(TextEdit.Simple.CAST);
    }

    List<Integer> columns() {
        return source.columns();
    }

    boolean isWhole() {
        return kind == Kind.WHOLE;
    }

    boolean losesText() {
        return kind == Kind.PART || kind == Kind.INITIAL;
    }

    /** The same with another separator, if it is made of two texts. */
    View separatedBy(String separator) {
        return text instanceof Concatenation joined
                ? new View(
                        source,
                        Concatenation.of(
                                joined.parts().get(0),
                                separator,
                                joined.parts().get(joined.parts().size() - 1)),
                        kind,
                        how)
                : this;
    }
}
