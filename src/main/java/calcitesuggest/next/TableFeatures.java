package calcitesuggest.next;

import static calcitesuggest.model.Feature.flag;
import static calcitesuggest.model.Feature.number;

import calcitesuggest.groupby.ColumnTraits;
import calcitesuggest.groupby.ColumnUse;
import calcitesuggest.groupby.Role;
import calcitesuggest.model.Feature;
import calcitesuggest.pivot.PivotSuggestion;
import calcitesuggest.table.ColumnProfile;
import calcitesuggest.table.DataType;
import calcitesuggest.text.Periods;
import calcitesuggest.unpivot.UnpivotSuggestion;
import com.google.common.base.CharMatcher;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** What a table says of the next operator: the single-operator scores, as in the paper, and its shape, gaps and keys. */
public final class TableFeatures {
    public static final String SINGLE_OPERATORS = "single-operator scores";

    private static final String SHAPE = "shape";
    private static final String GAPS = "missing values";
    private static final String KEYS = "keys";
    private static final String KINDS = "kinds of column";

    public static final List<Feature<SingleSteps>> ALL = List.of(
            number(SINGLE_OPERATORS, "dimension_score", it -> best(it, Role.DIMENSION, ColumnUse::grouped)),
            number(SINGLE_OPERATORS, "measure_score", it -> best(it, Role.MEASURE, ColumnUse::aggregated)),
            number(
                    SINGLE_OPERATORS,
                    "pivot_score",
                    it -> it.pivot().map(PivotSuggestion::score).orElse(0.0)),
            number(
                    SINGLE_OPERATORS,
                    "pivot_empty",
                    it -> it.pivot().map(PivotSuggestion::emptyShare).orElse(Double.NaN)),
            number(SINGLE_OPERATORS, "pivot_rows_a_cell", TableFeatures::rowsAPivotCell),
            number(
                    SINGLE_OPERATORS,
                    "unpivot_score",
                    it -> it.unpivot().map(UnpivotSuggestion::score).orElse(0.0)),
            number(SINGLE_OPERATORS, "unpivot_columns", it -> StrictMath.log1p(unpivoted(it))),
            number(SINGLE_OPERATORS, "unpivot_share", it -> unpivoted(it) / width(it)),
            number(SHAPE, "rows", it -> StrictMath.log1p((double) it.sample().tableRows())),
            number(SHAPE, "columns", it -> StrictMath.log(width(it))),
            number(
                    SHAPE,
                    "period_names",
                    it -> share(it, column -> Periods.find(column.name()).isPresent())),
            number(
                    SHAPE,
                    "numbered_names",
                    it -> share(it, column -> CharMatcher.inRange('0', '9').matchesAnyOf(column.name()))),
            number(SHAPE, "constant_columns", it -> share(it, column -> column.distinctCount() == 1)),
            number(SHAPE, "sorted_columns", it -> share(it, column -> column.ascendingShare() == 1)),
            number(SHAPE, "first_sorted", it -> first(it).ascendingShare()),
            number(SHAPE, "first_changes", it -> first(it).changeShare()),
            number(SHAPE, "even_dimensions", it -> count(it, TableFeatures::isEven)),
            flag(GAPS, "has_gaps", it -> share(it, column -> column.nullShare() > 0) > 0),
            number(GAPS, "gapped_columns", it -> share(it, column -> column.nullShare() > 0)),
            number(
                    GAPS,
                    "gapped_numbers",
                    it -> count(
                            it,
                            column -> column.nullShare() > 0 && column.type().isNumber())),
            number(
                    GAPS,
                    "gapped_texts",
                    it -> count(
                            it,
                            column -> column.nullShare() > 0 && !column.type().isNumber())),
            number(GAPS, "empty_columns", it -> count(it, column -> column.nullShare() == 1)),
            number(GAPS, "mean_gaps", it -> over(it, ColumnProfile::nullShare).getAverage()),
            number(GAPS, "most_gaps", it -> over(it, ColumnProfile::nullShare).getMax()),
            number(GAPS, "first_gaps", it -> first(it).nullShare()),
            number(GAPS, "last_gaps", it -> last(it).nullShare()),
            number(GAPS, "gapped_rows", TableFeatures::gappedRows),
            number(
                    GAPS,
                    "gaps_together",
                    it -> over(it, ColumnProfile::nullShare).getMax() / gappedRows(it)),
            number(
                    GAPS,
                    "gapped_zeros",
                    it -> over(it, column -> column.nullShare() > 0 ? column.share(Long.valueOf(0)::equals) : 0)
                            .getMax()),
            number(
                    GAPS,
                    "fewest_values",
                    it -> over(it, column -> column.nullShare() > 0 ? column.distinctShare() : 1)
                            .getMin()),
            number(KEYS, "key_width", it -> it.grid().keyWidth()),
            number(KEYS, "labels_distinct", it -> it.grid().distinctShare()),
            number(KEYS, "grid_fill", it -> it.grid().fill()),
            number(
                    KEYS,
                    "last_label_values",
                    it -> traits(it)
                            .filter(ColumnTraits::isCategorical)
                            .max(Comparator.comparingInt(ColumnTraits::index))
                            .map(column -> StrictMath.log(column.groupCount()))
                            .orElse(Double.NaN)),
            number(
                    KEYS,
                    "identifier_distinct",
                    it -> traits(it)
                            .filter(column -> column.kind().isIdentifier())
                            .mapToDouble(column -> column.profile().distinctShare())
                            .min()
                            .orElse(Double.NaN)),
            number(KEYS, "last_sorted", it -> last(it).ascendingShare()),
            number(KEYS, "last_changes", it -> last(it).changeShare()),
            number(KEYS, "first_distinct", it -> first(it).distinctShare()),
            number(KEYS, "last_distinct", it -> last(it).distinctShare()),
            number(
                    KEYS,
                    "mean_distinct",
                    it -> over(it, ColumnProfile::distinctShare).getAverage()),
            number(
                    KEYS,
                    "least_distinct",
                    it -> over(it, column -> column.distinctCount() > 1 ? column.distinctShare() : 1)
                            .getMin()),
            number(
                    KEYS,
                    "label_distinct",
                    it -> traits(it)
                            .filter(column -> !column.kind().isQuantity())
                            .mapToDouble(column -> column.profile().distinctShare())
                            .max()
                            .orElse(Double.NaN)),
            number(KEYS, "identifiers", it -> kinds(it, column -> column.kind().isIdentifier())),
            number(
                    KEYS,
                    "dimension_groups",
                    it -> StrictMath.log1p(it.uses().get(0).traits().groupCount())),
            number(KINDS, "quantities", it -> kinds(it, column -> column.kind().isQuantity())),
            number(KINDS, "categories", it -> kinds(it, ColumnTraits::isCategorical)),
            number(KINDS, "times", it -> kinds(it, ColumnTraits::isTemporal)),
            number(KINDS, "text_share", it -> share(it, column -> column.type() == DataType.TEXT)),
            number(
                    KINDS,
                    "fraction_share",
                    it -> share(it, column -> column.type().isNumber() && column.wholeShare() < 1)),
            number(KINDS, "flags", it -> count(it, column -> column.distinctCount() == 2)),
            number(
                    KINDS,
                    "text_length",
                    it -> StrictMath.log1p(traits(it)
                            .mapToDouble(column -> column.text().length())
                            .filter(Double::isFinite)
                            .max()
                            .orElse(0))),
            number(
                    KINDS,
                    "name_length",
                    it -> StrictMath.log(
                            over(it, column -> column.name().length()).getAverage())),
            number(
                    KINDS,
                    "lower_case_names",
                    it -> share(
                            it, column -> Character.isLowerCase(column.name().charAt(0)))),
            flag(
                    KINDS,
                    "last_name_differs",
                    it -> Character.isLowerCase(first(it).name().charAt(0))
                            != Character.isLowerCase(last(it).name().charAt(0))),
            flag(KINDS, "last_constant", it -> last(it).distinctCount() == 1),
            flag(KINDS, "first_number", it -> first(it).type().isNumber()),
            flag(KINDS, "last_number", it -> last(it).type().isNumber()),
            flag(KINDS, "last_is_value", it -> last(it).words().contains("value")));

    private TableFeatures() {}

    private static double best(SingleSteps steps, Role role, ToDoubleFunction<ColumnUse> chance) {
        return steps.uses().stream()
                .filter(use -> use.role() == role)
                .mapToDouble(chance)
                .max()
                .orElse(0);
    }

    /** Near 0 where the pivot only rearranges the rows. */
    private static double rowsAPivotCell(SingleSteps steps) {
        return steps.pivot()
                .map(pivot -> StrictMath.log(steps.sample().tableRows()
                        / ((1 - pivot.emptyShare())
                                * pivot.resultRows()
                                * pivot.headerValues().size())))
                .orElse(Double.NaN);
    }

    private static double unpivoted(SingleSteps steps) {
        return steps.unpivot().map(unpivot -> unpivot.valueColumns().size()).orElse(0);
    }

    /** Each value stands equally often, as in a table that was or can be a grid. */
    private static boolean isEven(ColumnProfile column) {
        return column.peakCount() > 1
                && column.distinctCount() > 1
                && column.peakCount() * column.distinctCount()
                        <= 1.1 * column.values().size();
    }

    private static double gappedRows(SingleSteps steps) {
        return steps.sample().rows().rows().stream()
                .mapToDouble(row -> Arrays.asList(row).contains(null) ? 1 : 0)
                .average()
                .orElse(0);
    }

    private static Stream<ColumnTraits> traits(SingleSteps steps) {
        return steps.uses().stream().map(ColumnUse::traits);
    }

    private static double kinds(SingleSteps steps, Predicate<ColumnTraits> test) {
        return StrictMath.log1p((double) traits(steps).filter(test).count());
    }

    private static double count(SingleSteps steps, Predicate<ColumnProfile> test) {
        return StrictMath.log1p(share(steps, test) * width(steps));
    }

    private static double share(SingleSteps steps, Predicate<ColumnProfile> test) {
        return over(steps, column -> test.test(column) ? 1 : 0).getAverage();
    }

    private static DoubleSummaryStatistics over(SingleSteps steps, ToDoubleFunction<ColumnProfile> value) {
        return steps.sample().profiles().stream().mapToDouble(value).summaryStatistics();
    }

    private static ColumnProfile first(SingleSteps steps) {
        return steps.sample().profiles().get(0);
    }

    private static ColumnProfile last(SingleSteps steps) {
        return steps.sample().profiles().get(width(steps) - 1);
    }

    private static int width(SingleSteps steps) {
        return steps.sample().profiles().size();
    }
}
