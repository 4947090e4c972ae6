package calcitesuggest.next;

import java.util.List;

/** The steps that can be predicted. Models list their outputs in this order. */
public enum Operator {
    JOIN,
    GROUPBY,
    PIVOT,
    UNPIVOT,
    CONCAT,
    DROPNA,
    FILLNA;

    public static final List<Operator> ALL = List.of(values());

    public int position() {
        return ALL.indexOf(this);
    }
}
