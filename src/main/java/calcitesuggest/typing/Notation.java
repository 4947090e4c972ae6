package calcitesuggest.typing;

import java.io.Serializable;
import java.util.Set;

/**
 * What turns every cell of a column into text that SQL casts to the right value. An engine can then read the column itself.
 *
 * @param marks the cells that stand for a missing value
 * @param dropped the characters of a number that SQL does not take: separators of thousands and currency signs
 * @param datePattern as strptime has it; empty for dates that are written as SQL writes them
 */
public record Notation(Set<String> marks, String dropped, boolean hasDecimalComma, String datePattern)
        implements Serializable {
    /** Of cells that need no change. */
    public static final Notation SQL = new Notation(Set.of(), "", false, "");
}
