package calcitesuggest.unpivot;

import static calcitesuggest.model.Feature.flag;
import static calcitesuggest.model.Feature.number;

import calcitesuggest.model.Feature;
import calcitesuggest.table.ColumnProfile;
import calcitesuggest.unpivot.ColumnTraits.Content;
import com.google.common.collect.Multiset;
import java.util.List;
import java.util.stream.Stream;

/** A column among the others of its table, with the features that tell whether it is one of those to collapse. */
public record PlacedColumn(TableTraits table, int index) {
    private static final List<Feature<PlacedColumn>> OWN = List.of(
            number("position", "index", PlacedColumn::index),
            number("position", "after", c -> c.table.width() - 1 - c.index),
            number("position", "place", c -> c.index / (c.table.width() - 1.0)),
            number("position", "width", c -> c.table.width()),
            number("keys", "key_before", c -> c.table.distinctShareBefore[c.index]),
            number("keys", "key_gain", PlacedColumn::keyGain),
            flag("types", "number", c -> c.traits().isNumber()),
            flag("types", "text", c -> c.traits().content == Content.TEXT),
            flag("types", "empty", c -> c.traits().content == Content.EMPTY),
            flag("types", "quantity", c -> c.traits().isQuantity()),
            number("types", "quantities", c -> c.table.quantityCount),
            number("types", "content_share", c -> c.share(c.table.contents, c.traits().content)),
            number("types", "whole", c -> c.profile().wholeShare()),
            flag("names", "period", c -> c.name().period().isPresent()),
            number(
                    "names",
                    "other_periods",
                    c -> c.table.periodCount - c.name().period().stream().count()),
            flag("names", "numeral", c -> c.name().isNumber()),
            number(
                    "names",
                    "family_share",
                    c -> c.share(c.table.families, c.name().family())),
            number("names", "outside_family", PlacedColumn::outsideFamily),
            number("names", "style_share", c -> c.share(c.table.styles, c.name().style())),
            number(
                    "names",
                    "first_word_share",
                    c -> c.share(c.table.firstWords, c.name().firstWord())),
            number(
                    "names",
                    "last_word_share",
                    c -> c.share(c.table.lastWords, c.name().lastWord())),
            number("names", "identifying", c -> c.name().identifying()),
            number("names", "timing", c -> c.name().timing()),
            number("names", "dimensional", c -> c.name().dimensional()),
            flag("names", "summary", c -> c.name().saysSummary()),
            flag("values", "total", c -> c.table.totals.containsKey(c.index)),
            flag("values", "years", c -> c.traits().holdsYears()),
            number("values", "nulls", c -> c.profile().nullShare()),
            number("values", "distinct", c -> c.profile().distinctShare()),
            number("values", "ascending", c -> c.profile().ascendingShare()),
            number("values", "changes", c -> c.profile().changeShare()),
            number("values", "density", PlacedColumn::density),
            number("values", "odd_magnitude", c -> Math.abs(c.traits().magnitude - c.table.medianMagnitude)),
            number("values", "text_length", c -> c.traits().textLength));

    public static final List<Feature<PlacedColumn>> FEATURES = Stream.concat(
                    OWN.stream(),
                    ColumnPair.LIKENESS.stream()
                            .flatMap(likeness -> Stream.of(beside("left", -1, likeness), beside("right", 1, likeness))))
            .toList();

    private static Feature<PlacedColumn> beside(String side, int step, Feature<ColumnPair> likeness) {
        return number(likeness.group(), side + "_" + likeness.name(), column -> {
            int first = Math.min(column.index, column.index + step);
            boolean inside = first >= 0 && first + 1 < column.table.width();
            return inside ? likeness.of(new ColumnPair(column.table, first, first + 1)) : Double.NaN;
        });
    }

    private ColumnTraits traits() {
        return table.columns.get(index);
    }

    private NameTraits name() {
        return traits().name;
    }

    private ColumnProfile profile() {
        return traits().profile;
    }

    /** The share of the other columns that have this trait too. */
    private double share(Multiset<Object> counts, Object trait) {
        return (counts.count(trait) - 1.0) / (table.width() - 1);
    }

    private double keyGain() {
        return table.distinctShareBefore[index + 1] - table.distinctShareBefore[index];
    }

    /** By how many columns the largest family of names outnumbers this column's. */
    private double outsideFamily() {
        return table.largestFamily - table.families.count(name().family());
    }

    /** How fully whole numbers fill their range, as counters and codes do. */
    private double density() {
        ColumnProfile profile = profile();
        return profile.wholeShare() == 1
                ? profile.distinctCount()
                        / (profile.spread().max() - profile.spread().min() + 1)
                : Double.NaN;
    }
}
