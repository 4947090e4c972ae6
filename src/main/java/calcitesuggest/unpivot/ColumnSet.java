package calcitesuggest.unpivot;

import static calcitesuggest.model.Feature.number;

import calcitesuggest.model.Feature;
import calcitesuggest.unpivot.ColumnTraits.Content;
import java.util.BitSet;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** A candidate set of columns to collapse, with the features that judge it as a whole. */
public final class ColumnSet {
    public static final List<Feature<ColumnSet>> FEATURES = List.of(
            number("columns", "shortfall", set -> set.shortfall),
            number(
                    "columns",
                    "weakest_member",
                    set -> over(set.members, set::logOdds).getMin()),
            number(
                    "columns",
                    "mean_member",
                    set -> over(set.members, set::logOdds).getAverage()),
            number(
                    "columns",
                    "strongest_kept",
                    set -> over(set.kept, set::logOdds).getMax()),
            number("columns", "separation", ColumnSet::separation),
            number("compatibility", "weakest_link", set -> set.links.getMin()),
            number("compatibility", "mean_link", set -> set.links.getAverage()),
            number("compatibility", "strongest_cut", set -> set.cuts.getMax()),
            number("compatibility", "link_over_cut", set -> set.links.getMin() - Math.max(0, set.cuts.getMax())),
            number("compatibility", "cmut_rank", ColumnSet::cmutRank),
            number("position", "size", set -> set.members.size()),
            number("position", "kept", set -> set.kept.size()),
            number("position", "share", set -> set.members.size() / (double) set.table.width()),
            number("position", "start", set -> set.indexes.get(0)),
            number("position", "after", set -> set.table.width() - 1 - set.last()),
            number("position", "holes", ColumnSet::holes),
            number("keys", "kept_key", set -> set.table.distinctShare(set.keptIndexes())),
            number("keys", "first_column_key", set -> set.table.distinctShareBefore[1]),
            number("keys", "rows", set -> set.table.rowCount),
            number(
                    "keys",
                    "kept_identifying",
                    set -> over(set.kept, c -> c.name.identifying()).getMax()),
            number(
                    "keys",
                    "kept_timing",
                    set -> over(set.kept, c -> c.name.timing()).getMax()),
            number("types", "same_content", set -> set.agreement(column -> column.content)),
            number("types", "numbers", set -> set.share(ColumnTraits::isNumber)),
            number("types", "kept_quantities", set -> count(set.kept, ColumnTraits::isQuantity)),
            number("types", "kept_text", set -> count(set.kept, column -> column.content == Content.TEXT)),
            number("names", "same_family", set -> set.agreement(column -> column.name.family())),
            number("names", "same_style", set -> set.agreement(column -> column.name.style())),
            number("names", "same_word", ColumnSet::sameWord),
            number(
                    "names",
                    "periods",
                    set -> set.share(column -> column.name.period().isPresent())),
            number("names", "family_left_out", set -> set.leftOut(column -> column.name.family())),
            number("names", "word_left_out", set -> set.leftOut(column -> column.name.firstWord())),
            number(
                    "names",
                    "dimensional",
                    set -> over(set.members, c -> c.name.dimensional()).getMax()),
            number("names", "different_measures", ColumnSet::differentMeasures),
            number("names", "summaries", set -> set.share(column -> column.name.saysSummary())),
            number("values", "magnitude_range", set -> set.range(column -> column.magnitude)),
            number("values", "distinct_range", set -> set.range(column -> column.profile.distinctShare())),
            number("values", "row_gap", ColumnSet::rowGap),
            number("values", "whole_range", set -> set.range(column -> column.profile.wholeShare())),
            number(
                    "values",
                    "nulls",
                    set -> over(set.members, c -> c.profile.nullShare()).getAverage()));

    private static final int KEPT_COMPARED = 4;

    final TableTraits table;
    final List<ColumnTraits> members;
    private final List<ColumnTraits> kept;
    private final List<Integer> indexes;
    private final Candidates candidates;

    /** How far its columns' summed log-odds fall behind the best candidate's. */
    private final double shortfall;

    /** The compatibility of each member with the next. */
    private final DoubleSummaryStatistics links;

    /** The compatibility of kept columns with the member nearest before each, or else with the first. */
    private final DoubleSummaryStatistics cuts = new DoubleSummaryStatistics();

    ColumnSet(Candidates candidates, List<Integer> indexes, double shortfall) {
        this.candidates = candidates;
        this.indexes = indexes;
        this.shortfall = shortfall;
        table = candidates.table;
        BitSet inside = new BitSet();
        indexes.forEach(inside::set);
        members = indexes.stream().map(table.columns::get).toList();
        kept = table.columns.stream()
                .filter(column -> !inside.get(column.index()))
                .toList();
        links = IntStream.range(1, indexes.size())
                .mapToDouble(i -> candidates.compatibility.of(indexes.get(i - 1), indexes.get(i)))
                .summaryStatistics();
        // The likeliest few stand for the kept columns, of which there may be thousands.
        kept.stream()
                .sorted(Comparator.comparingDouble(column -> -logOdds(column)))
                .limit(KEPT_COMPARED)
                .forEach(column -> cuts.accept(candidates.compatibility.of(
                        column.index(), Math.max(indexes.get(0), inside.previousSetBit(column.index())))));
    }

    /** The positions of the columns to collapse, ascending. */
    public List<Integer> indexes() {
        return indexes;
    }

    List<Integer> keptIndexes() {
        return kept.stream().map(ColumnTraits::index).toList();
    }

    /** How many kept columns stand between members. */
    int holes() {
        return last() + 1 - indexes.get(0) - members.size();
    }

    private int last() {
        return indexes.get(indexes.size() - 1);
    }

    private double logOdds(ColumnTraits column) {
        return candidates.logOdds[column.index()];
    }

    private double separation() {
        return over(members, this::logOdds).getMin() - over(kept, this::logOdds).getMax();
    }

    private double cmutRank() {
        int rank = candidates.cmutSets.indexOf(indexes);
        return rank < 0 ? Double.NaN : rank;
    }

    private double rowGap() {
        return new ColumnPair(table, indexes.get(0), last()).rowGap();
    }

    /** High for "qty" and "price", which are attributes of one thing rather than one attribute of several. */
    private double differentMeasures() {
        long measures = members.stream()
                .flatMap(column -> column.name.measures().limit(1))
                .distinct()
                .count();
        return measures / (double) members.size();
    }

    private double sameWord() {
        return Math.max(agreement(column -> column.name.firstWord()), agreement(column -> column.name.lastWord()));
    }

    /** 1 where all members have the same trait, 0 where no two have. */
    private double agreement(Function<ColumnTraits, Object> trait) {
        return (TableTraits.largest(TableTraits.count(members, trait)) - 1.0) / (members.size() - 1);
    }

    /** How many kept columns share the trait with a member. */
    private double leftOut(Function<ColumnTraits, Object> trait) {
        var inside = TableTraits.count(members, trait);
        return count(kept, column -> inside.contains(trait.apply(column)));
    }

    private double share(Predicate<ColumnTraits> test) {
        return count(members, test) / members.size();
    }

    private double range(ToDoubleFunction<ColumnTraits> trait) {
        DoubleSummaryStatistics values = over(members, trait);
        return values.getCount() == 0 ? Double.NaN : values.getMax() - values.getMin();
    }

    private static double count(List<ColumnTraits> columns, Predicate<ColumnTraits> test) {
        return (double) columns.stream().filter(test).count();
    }

    private static DoubleSummaryStatistics over(List<ColumnTraits> columns, ToDoubleFunction<ColumnTraits> trait) {
        return columns.stream().mapToDouble(trait).filter(Double::isFinite).summaryStatistics();
    }
}
