package calcitesuggest.sheets.properties;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** What sets a spreadsheet table apart from a relational one (Chen et al., CIKM 2017). */
public enum Property {
    /** A row totals or averages others. */
    AGG_ROW,
    /** A column totals or averages others. */
    AGG_COL,
    /** A cell among the data heads other rows. */
    HIER_DATA,
    /** A header cell describes several columns. */
    HIER_HEAD,
    /** The column headers are values of a dimension. */
    CROSSTAB;

    /** Nothing for the name of a property that a user has added. */
    public static Optional<Property> named(String label) {
        return Arrays.stream(values())
                .filter(property -> property.label().equals(label))
                .findFirst();
    }

    /** The name that users see, such as agg_row. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String modelName() {
        return "sheet-" + label().replace('_', '-');
    }
}
