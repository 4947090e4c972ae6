package calcitesuggest.table;

import java.io.Serializable;

/**
 * A column's name and type.
 *
 * @param scale digits after the point of a DECIMAL; 0 for other types
 */
public record Column(String name, DataType type, int scale) implements Serializable {
    public static final int MAX_PRECISION = 38;
    /** The most that a file may have: as many as a spreadsheet. */
    public static final int MAX_COLUMNS = 16_384;

    public Column(String name, DataType type) {
        this(name, type, 0);
    }

    public Column withName(String newName) {
        return new Column(newName, type, scale);
    }
}
