package calcitesuggest.pivot;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.groupby.ColumnUse;
import calcitesuggest.groupby.Dimension;
import calcitesuggest.groupby.GroupByRecommender;
import calcitesuggest.groupby.Role;
import calcitesuggest.groupby.column.ColumnTraits;
import calcitesuggest.model.Models;
import calcitesuggest.pivot.LayoutRanker.Ranked;
import calcitesuggest.table.Table;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Suggests pivots: {@link LayoutRanker} ranks layouts on the sample, and {@link PivotPlanner} works out the best few. */
public final class PivotRecommender {
    private final GroupByRecommender groupBy;
    private final LayoutRanker ranker;

    private PivotRecommender(Models models) {
        groupBy = GroupByRecommender.of(models);
        ranker = new LayoutRanker(models);
    }

    public static PivotRecommender of(Models models) {
        return models.recommender(PivotRecommender.class, PivotRecommender::new);
    }

    /** The best pivots, best first. None for a table with one column, no values or nothing to group by. */
    public List<PivotSuggestion> suggest(Table table, PivotRequest request) {
        check(table, request);
        if (!GroupByRecommender.canSummarise(table)) {
            return List.of();
        }
        List<ColumnUse> uses = groupBy.rank(table);
        Groupings groupings = new Groupings(ColumnTraits.of(table.sample()));
        PivotPlanner planner = new PivotPlanner(table, request, uses);
        List<Integer> given = request.dimensions().stream().sorted().distinct().toList();
        List<ColumnUse> dimensions = uses.stream()
                .filter(use -> use.role() == Role.DIMENSION && !request.value().equals(Optional.of(use.index())))
                .toList();
        // One dimension can only be the header, above a single row.
        if (given.size() == 1) {
            return List.of(planner.plan(List.of(), given, 1, 1));
        }
        if (given.isEmpty() && dimensions.size() == 1) {
            double score = groupBy.score(dimensions.get(0));
            return List.of(planner.plan(List.of(), List.of(dimensions.get(0).index()), score, score));
        }
        List<Ranked> layouts =
                given.isEmpty() ? ranker.choose(groupings, dimensions) : ranker.arrange(groupings, given);
        // Two layouts may become one as the planner adds the labels that keep units apart.
        Map<List<Set<Dimension>>, PivotSuggestion> pivots = new LinkedHashMap<>();
        for (Iterator<Ranked> next = layouts.iterator(); next.hasNext() && pivots.size() < request.top(); ) {
            Ranked ranked = next.next();
            PivotSuggestion pivot = planner.plan(
                    ranked.layout().index().columns(),
                    ranked.layout().header().columns(),
                    ranked.score(),
                    ranked.dimensionsScore());
            pivots.putIfAbsent(List.of(Set.copyOf(pivot.index()), Set.copyOf(pivot.header())), pivot);
        }
        return List.copyOf(pivots.values());
    }

    /** The one pivot that has these columns across the top, and the request's other dimensions down the side. */
    public PivotSuggestion layOut(Table table, PivotRequest request, List<Integer> header) {
        check(table, request);
        if (!request.dimensions().containsAll(header) || !GroupByRecommender.canSummarise(table)) {
            throw new SuggestException(
                    Code.BAD_ARGUMENT, "header_columns must be among the dims of a table that has values to pivot.");
        }
        List<Integer> index = request.dimensions().stream()
                .filter(column -> !header.contains(column))
                .distinct()
                .toList();
        return new PivotPlanner(table, request, groupBy.rank(table))
                .plan(index, header.stream().distinct().toList(), 1, 1);
    }

    private static void check(Table table, PivotRequest request) {
        if (request.dimensions().size() > Ampt.MAX_DIMENSIONS) {
            throw new SuggestException(
                    Code.LIMIT_EXCEEDED, "A pivot can have at most " + Ampt.MAX_DIMENSIONS + " dimensions.");
        }
        request.value().filter(request.dimensions()::contains).ifPresent(both -> {
            throw new SuggestException(
                    Code.BAD_ARGUMENT,
                    table.columnNames().get(both) + " cannot be both a dimension and the value column.");
        });
    }
}
