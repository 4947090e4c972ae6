package calcitesuggest.pivot;

import static calcitesuggest.model.Feature.flag;
import static calcitesuggest.model.Feature.number;

import calcitesuggest.groupby.column.ColumnKind;
import calcitesuggest.groupby.column.ColumnTraits;
import calcitesuggest.lexicon.NameHint;
import calcitesuggest.model.Feature;
import calcitesuggest.pivot.Layout.Side;
import calcitesuggest.table.DataType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;

/** The features by which layouts are ranked. Most set the header against the index, since one side has to be each. */
public final class LayoutFeatures {
    public static final List<Feature<Layout>> ALL = all();

    /** On a log scale. A layout that is emptier still is no less likely. */
    private static final double MAX_FILL_LOST = 1.5;

    private LayoutFeatures() {}

    private static List<Feature<Layout>> all() {
        List<Feature<Layout>> features = new ArrayList<>(List.of(
                number("affinity", "shortfall", Layout::shortfall),
                number("name", "word_leaning", Layout::wordLeaning),
                number("emptiness", "filled", Layout::filledShare),
                flag("emptiness", "least_empty", Layout::isLeastEmpty),
                number(
                        "emptiness",
                        "fill_lost",
                        l -> Math.min(MAX_FILL_LOST, StrictMath.log(l.bestFill() / l.filledShare()))),
                number("size", "header_wider", LayoutFeatures::headerWider),
                flag("size", "one_header_column", l -> l.header().columns().size() == 1),
                flag("size", "one_header_value", l -> l.header().groups().groupCount() == 1),
                flag("size", "constant_in_header", l -> l.header().share(c -> c.groupCount() == 1) > 0),
                flag(
                        "position",
                        "header_has_last",
                        l -> l.header().last() > l.index().last()),
                number(
                        "emptiness",
                        "rows_per_cell",
                        l -> l.cells().rowCount() / (double) l.cells().groupCount()),
                number("size", "header_columns", l -> l.header().columns().size()),
                number("size", "index_columns", l -> l.index().columns().size()),
                number("size", "width", l -> l.header().groups().groupCount()),
                number("size", "height", l -> l.index().groups().groupCount()),
                flag(
                        "position",
                        "header_last",
                        l -> l.header().first() > l.index().last()),
                flag(
                        "position",
                        "header_first",
                        l -> l.header().last() < l.index().first())));
        features.addAll(contrasts());
        return List.copyOf(features);
    }

    private static List<Feature<Layout>> contrasts() {
        List<Feature<Layout>> features = new ArrayList<>(List.of(
                contrast("size", "groups", side -> StrictMath.log(side.groups().groupCount())),
                contrast("position", "position", side -> side.mean(ColumnTraits::index)),
                contrast("position", "starts_table", side -> side.first() == 0 ? 1 : 0),
                contrast(
                        "position",
                        "ends_table",
                        side -> side.last() == side.table().columns().size() - 1 ? 1 : 0),
                contrast("position", "before_value", side -> standsBeforeValue(side) ? 1 : 0),
                contrast("order", "runs", side -> StrictMath.log(side.groups().runsPerGroup())),
                contrast(
                        "order", "ascending", side -> side.mean(c -> c.profile().ascendingShare())),
                contrast("size", "evenness", side -> side.groups().evenness()),
                contrast("kind", "text", side -> side.share(c -> c.profile().type() == DataType.TEXT)),
                contrast("kind", "temporal", side -> side.share(ColumnTraits::isTemporal)),
                contrast("kind", "year", side -> side.share(c -> c.kind() == ColumnKind.YEAR)),
                contrast("kind", "date", side -> side.share(c -> c.kind() == ColumnKind.DATE)),
                contrast("kind", "quantity", side -> side.share(c -> c.kind().isQuantity())),
                contrast("kind", "names", side -> side.share(c -> c.text().nameShare() >= 0.5)),
                contrast("kind", "binary", side -> side.groups().groupCount() == 2 ? 1 : 0),
                contrast("kind", "single", side -> side.groups().groupCount() == 1 ? 1 : 0),
                contrast("kind", "nulls", side -> side.share(c -> c.profile().nullShare() > 0)),
                contrast("kind", "identifier", side -> side.share(c -> c.kind().isIdentifier())),
                contrast("kind", "text_length", side -> side.mean(c -> c.text().length())),
                contrast("kind", "text_digits", side -> side.mean(c -> c.text().digitShare()))));
        for (NameHint hint : List.of(
                NameHint.VARIABLE,
                NameHint.CATEGORY,
                NameHint.IDENTIFIER,
                NameHint.COUNTER,
                NameHint.ENTITY,
                NameHint.PLACE,
                NameHint.TIME)) {
            String name = "hint_" + hint.name().toLowerCase(Locale.ROOT);
            features.add(
                    contrast("name", name, side -> side.share(c -> c.hints().contains(hint))));
        }
        return List.copyOf(features);
    }

    private static Feature<Layout> contrast(String group, String name, ToDoubleFunction<Side> value) {
        return number(group, name + "_contrast", l -> value.applyAsDouble(l.header()) - value.applyAsDouble(l.index()));
    }

    /** From -1 for a table that is all height to 1 for one that is all width. */
    private static double headerWider(Layout layout) {
        double width = layout.header().groups().groupCount();
        double height = layout.index().groups().groupCount();
        return (width - height) / (width + height);
    }

    /** In a long table, the column that names the values tends to stand just before them. */
    private static boolean standsBeforeValue(Side side) {
        return side.columns().stream()
                .map(column -> column + 1)
                .filter(next -> next < side.table().columns().size())
                .map(side.table()::column)
                .anyMatch(next -> next.kind().isQuantity() || next.hints().contains(NameHint.AMOUNT));
    }
}
