package calcitesuggest.learn.sheets;

import calcitesuggest.sheets.properties.Property;
import calcitesuggest.sheets.properties.TableFeatures;
import java.util.stream.Stream;

/** The crude rules in Table 1 of Chen et al., as a baseline. */
public final class PaperRules {
    private PaperRules() {}

    public static boolean detect(Property property, TableFeatures table) {
        return switch (property) {
            case AGG_ROW -> table.get("data_has_total") > 0 || table.get("max_formula_share_in_row") > 0.5;
            case AGG_COL -> table.get("header_has_total") > 0 || table.get("max_formula_share_in_column") > 0.5;
            case HIER_DATA ->
                Stream.of("alignment", "bold", "indentation", "italic")
                        .anyMatch(style -> table.get("column_varies_in_" + style) > 0);
            case HIER_HEAD -> table.get("header_has_merge") > 0;
            case CROSSTAB -> Math.pow(table.get("header_length_deviation"), 2) < 0.5;
        };
    }
}
