package calcitesuggest.next;

import calcitesuggest.groupby.ColumnTraits;
import calcitesuggest.groupby.ColumnUse;
import calcitesuggest.groupby.GroupByRecommender;
import calcitesuggest.groupby.GroupBySuggestion;
import calcitesuggest.model.Models;
import calcitesuggest.pivot.PivotRecommender;
import calcitesuggest.pivot.PivotRequest;
import calcitesuggest.pivot.PivotSuggestion;
import calcitesuggest.table.Sample;
import calcitesuggest.table.Table;
import calcitesuggest.unpivot.UnpivotRecommender;
import calcitesuggest.unpivot.UnpivotSuggestion;
import java.util.List;
import java.util.Optional;

/**
 * What the single-operator recommenders make of a table's sample.
 *
 * @param uses the columns, in the order of {@code groupBys}
 */
public record SingleSteps(
        Sample sample,
        LabelGrid grid,
        List<ColumnUse> uses,
        List<GroupBySuggestion> groupBys,
        Optional<PivotSuggestion> pivot,
        Optional<UnpivotSuggestion> unpivot) {

    public static SingleSteps of(Table table, Models models) {
        GroupByRecommender groupBy = GroupByRecommender.of(models);
        List<ColumnTraits> columns = ColumnTraits.of(table.sample());
        List<ColumnUse> uses = groupBy.rank(columns);
        return new SingleSteps(
                table.sample(),
                LabelGrid.of(columns, table.sample().rows().rowCount()),
                uses,
                groupBy.suggest(table, uses, Optional.empty()),
                PivotRecommender.of(models).suggest(table, columns, uses, PivotRequest.best(1)).stream()
                        .findFirst(),
                UnpivotRecommender.of(models).suggest(table, 1).stream().findFirst());
    }
}
