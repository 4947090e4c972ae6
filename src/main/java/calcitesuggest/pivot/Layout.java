package calcitesuggest.pivot;

import calcitesuggest.groupby.column.ColumnTraits;
import calcitesuggest.model.BoostedTrees;
import calcitesuggest.table.Partition;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Ordering;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * One way to place a pivot's dimensions.
 *
 * @param shortfall how far its AMPT objective is below that of the best split
 * @param wordLeaning how much more the names across the top lean that way than those down the side
 * @param bestFill the greatest {@linkplain #filledShare share of filled cells} among the layouts of its dimensions
 * @param isLeastEmpty whether it is the first of them by {@link #LEAST_EMPTY}
 */
public record Layout(
        Side index, Side header, double shortfall, double wordLeaning, double bestFill, boolean isLeastEmpty) {
    /** First the one with fewer values across the top, or else with the header further right. */
    public static final Comparator<Layout> NARROWEST = Comparator.<Layout>comparingInt(
                    layout -> layout.header.groups().groupCount())
            .thenComparingInt(layout -> -layout.header.first());

    private static final Comparator<Layout> LEAST_EMPTY =
            Comparator.<Layout>comparingDouble(layout -> -layout.filledShare()).thenComparing(NARROWEST);

    private static final int SPLITS = 7;

    /** Up to this many dimensions, each is also tried alone as the header. */
    private static final int MAX_TRIED_ALONE = 12;

    /** The columns on one side, in the table's order. */
    public record Side(Groupings table, List<Integer> columns) {
        public Partition groups() {
            return table.by(columns);
        }

        List<ColumnTraits> traits() {
            return Lists.transform(columns, table::column);
        }

        double share(Predicate<ColumnTraits> test) {
            return mean(column -> test.test(column) ? 1 : 0);
        }

        double mean(ToDoubleFunction<ColumnTraits> value) {
            return traits().stream()
                    .mapToDouble(value)
                    .filter(Double::isFinite)
                    .average()
                    .orElse(Double.NaN);
        }

        int first() {
            return columns.get(0);
        }

        int last() {
            return columns.get(columns.size() - 1);
        }
    }

    /**
     * The layouts worth ranking, for two or more dimensions in the table's order: AMPT's best splits, best first, each
     * both ways round.
     */
    public static List<Layout> candidates(
            Groupings table, List<Integer> dimensions, BoostedTrees<DimensionPair> affinity, WordSides words) {
        int count = dimensions.size();
        double[][] affinities = new double[count][count];
        for (DimensionPair pair : DimensionPair.all(table, dimensions)) {
            affinities[pair.first()][pair.second()] = affinity.margin(pair);
            affinities[pair.second()][pair.first()] = affinities[pair.first()][pair.second()];
        }
        Ampt ampt = new Ampt(affinities);
        List<Ampt.Split> splits = ampt.best(SPLITS);
        Set<Long> headers = new LinkedHashSet<>();
        splits.forEach(split -> headers.addAll(List.of(split.side(), split.side() ^ (-1L >>> (Long.SIZE - count)))));
        if (count <= MAX_TRIED_ALONE) {
            IntStream.range(0, count).forEach(alone -> headers.add(1L << alone));
        }
        double best = ampt.objective(splits.get(0).side());
        List<Layout> layouts = headers.stream()
                .map(members -> {
                    Side index = side(table, dimensions, ~members);
                    Side header = side(table, dimensions, members);
                    return new Layout(
                            index,
                            header,
                            best - ampt.objective(members),
                            header.mean(words::leaning) - index.mean(words::leaning),
                            1,
                            false);
                })
                .toList();
        Layout leastEmpty = Collections.min(layouts, LEAST_EMPTY);
        return layouts.stream().map(layout -> layout.beside(leastEmpty)).toList();
    }

    private Layout beside(Layout leastEmpty) {
        return new Layout(
                index, header, shortfall, wordLeaning, leastEmpty.filledShare(), header.equals(leastEmpty.header));
    }

    private static Side side(Groupings table, List<Integer> dimensions, long members) {
        return new Side(
                table,
                IntStream.range(0, dimensions.size())
                        .filter(place -> (members >> place & 1) == 1)
                        .mapToObj(dimensions::get)
                        .toList());
    }

    /** The cells that hold rows. */
    public Partition cells() {
        return index.table().by(Ordering.natural().sortedCopy(Iterables.concat(index.columns(), header.columns())));
    }

    public double filledShare() {
        return cells().groupCount()
                / ((double) index.groups().groupCount() * header.groups().groupCount());
    }
}
