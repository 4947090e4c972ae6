package calcitesuggest.groupby;

import calcitesuggest.model.BoostedTrees;
import calcitesuggest.model.Calibration;
import calcitesuggest.model.Models;
import calcitesuggest.table.Table;
import java.util.List;
import java.util.Optional;

/**
 * Tells dimensions from measures (Yan and He, Auto-Suggest, SIGMOD 2020, section 4.2). The paper has one model, of how
 * a column is used given that it is; here one model gives the chance of grouping by it and another that of aggregating
 * it, so that the best of all columns comes first. It reads only the sample, in time linear in its cells.
 */
public final class GroupByRecommender {
    public static final String GROUPED_MODEL = "groupby-grouped";
    public static final String AGGREGATED_MODEL = "groupby-aggregated";
    public static final String NAMES_MODEL = "groupby-names";
    public static final String SCORES_MODEL = "groupby-scores";

    /** What turns the log-odds of a {@linkplain ColumnUse#strength strength} into a score. */
    public record Scores(Calibration dimension, Calibration measure) {}

    private final BoostedTrees<ColumnInTable> grouped;
    private final BoostedTrees<ColumnInTable> aggregated;
    private final NameUsage names;
    private final Scores scores;

    private GroupByRecommender(Models models) {
        grouped = models.trees(GROUPED_MODEL, GroupByFeatures.ALL);
        aggregated = models.trees(AGGREGATED_MODEL, GroupByFeatures.ALL);
        names = models.read(NAMES_MODEL, NameUsage.class);
        scores = models.read(SCORES_MODEL, Scores.class);
    }

    public static GroupByRecommender of(Models models) {
        return models.recommender(GroupByRecommender.class, GroupByRecommender::new);
    }

    /**
     * One suggestion a column: dimensions, then measures, then the rest. None for a table with one column or no values.
     *
     * @param period by which to group dates; by default one that suits their span
     */
    public List<GroupBySuggestion> suggest(Table table, Optional<Period> period) {
        return suggest(table, rank(ColumnTraits.of(table.sample())), period);
    }

    /** The same, for a caller that has {@linkplain #rank ranked} the table's columns already. */
    public List<GroupBySuggestion> suggest(Table table, List<ColumnUse> uses, Optional<Period> period) {
        if (!canSummarise(table)) {
            return List.of();
        }
        Grouping best = uses.get(0).role() == Role.DIMENSION
                ? Grouping.of(table, uses.get(0).traits(), period)
                : Grouping.NONE;
        Measure bestMeasure = uses.stream()
                .filter(use ->
                        use.role() == Role.MEASURE && !table.multipliedColumns().contains(use.index()))
                .findFirst()
                .map(use -> Measure.ofQuantity(use.traits(), table))
                .orElse(Measure.ROW_COUNT);
        return uses.stream()
                .map(use -> switch (use.role()) {
                    case DIMENSION -> suggestion(table, use, Grouping.of(table, use.traits(), period), bestMeasure);
                    case MEASURE -> suggestion(table, use, best, Measure.ofQuantity(use.traits(), table));
                    case OTHER -> suggestion(table, use, best, Measure.of(use.traits(), Aggregate.COUNT));
                })
                .toList();
    }

    /** Whether a table has two columns and any value. */
    public static boolean canSummarise(Table table) {
        return table.columns().size() > 1
                && table.sample().profiles().stream().anyMatch(column -> column.distinctCount() > 0);
    }

    /** A table's columns in the order of their suggestions. */
    public List<ColumnUse> rank(List<ColumnTraits> columns) {
        return ColumnInTable.of(columns, names).stream()
                .map(column ->
                        new ColumnUse(column.traits(), grouped.probability(column), aggregated.probability(column)))
                .sorted(ColumnUse.BEST_FIRST)
                .toList();
    }

    /** The calibrated chance that the column is used as its role says. */
    public double score(ColumnUse use) {
        Calibration calibration = use.role() == Role.MEASURE ? scores.measure() : scores.dimension();
        return calibration.probability(Calibration.logit(use.strength()));
    }

    private GroupBySuggestion suggestion(Table table, ColumnUse use, Grouping grouping, Measure measure) {
        String reason =
                switch (use.role()) {
                    case DIMENSION ->
                        GroupByReasons.dimension(
                                table, use.traits(), grouping.by().orElseThrow(), grouping.rows());
                    case MEASURE -> GroupByReasons.measure(table, use.traits(), measure);
                    case OTHER -> GroupByReasons.other(table, use.traits());
                };
        boolean sampled = !table.sample().isWhole();
        return new GroupBySuggestion(
                use.index(), use.role(), grouping.by(), measure, grouping.rows(), sampled, score(use), reason);
    }

    /** A GROUP BY with the number of groups in the sample. */
    private record Grouping(Optional<Dimension> by, int rows) {
        static final Grouping NONE = new Grouping(Optional.empty(), 1);

        static Grouping of(Table table, ColumnTraits column, Optional<Period> period) {
            Dimension by = Dimension.byPeriod(column, period);
            Partition groups = by.period().isEmpty()
                    ? column.groups()
                    : Partition.of(table.sample().rows().values(column.index()).stream()
                            .map(by::groupOf)
                            .toList());
            return new Grouping(Optional.of(by), groups.groupCount());
        }
    }
}
