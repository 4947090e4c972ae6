package calcitesuggest.udfs.registry;

import calcitesuggest.SuggestException;
import calcitesuggest.next.Operator;
import calcitesuggest.udfs.auto.AutoFunction;
import calcitesuggest.udfs.auto.ConfidenceThreshold;
import calcitesuggest.udfs.catalog.DescribeFunction;
import calcitesuggest.udfs.catalog.ProfileFunction;
import calcitesuggest.udfs.catalog.ShowTablesFunction;
import calcitesuggest.udfs.clean.SuggestCleanFunction;
import calcitesuggest.udfs.concat.SuggestColumnMatchesFunction;
import calcitesuggest.udfs.concat.SuggestConcatFunction;
import calcitesuggest.udfs.files.FlattenFunction;
import calcitesuggest.udfs.files.ReadFunction;
import calcitesuggest.udfs.files.SuggestFlattenFunction;
import calcitesuggest.udfs.function.FunctionDefinition;
import calcitesuggest.udfs.function.Signature;
import calcitesuggest.udfs.groupby.SuggestGroupByFunction;
import calcitesuggest.udfs.join.SuggestJoinFunction;
import calcitesuggest.udfs.join.SuggestValueMatchesFunction;
import calcitesuggest.udfs.next.NextHintsFunction;
import calcitesuggest.udfs.next.SuggestNextFunction;
import calcitesuggest.udfs.pivot.SuggestPivotFunction;
import calcitesuggest.udfs.relationships.AutoJoinFunction;
import calcitesuggest.udfs.relationships.SuggestRelationshipsFunction;
import calcitesuggest.udfs.reshape.ReshapeFunction;
import calcitesuggest.udfs.reshape.SuggestTidyFunction;
import calcitesuggest.udfs.sheets.SheetCellsFunction;
import calcitesuggest.udfs.sheets.SheetFeaturesFunction;
import calcitesuggest.udfs.sheets.SheetPropertiesFunction;
import calcitesuggest.udfs.sheets.SheetTablesFunction;
import calcitesuggest.udfs.sheets.TidyFunction;
import calcitesuggest.udfs.table.Session;
import calcitesuggest.udfs.unpivot.SuggestUnpivotFunction;
import calcitesuggest.udfs.unpivot.UnpivotColumnsFunction;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Lists every table function. Parsing, installing, help and metadata all follow from this list. */
public final class FunctionRegistry {
    private static final List<FunctionDefinition> ALL = List.of(
            new SuggestUnpivotFunction(),
            new UnpivotColumnsFunction(),
            new SuggestJoinFunction(),
            new SuggestValueMatchesFunction(),
            new SuggestRelationshipsFunction(),
            new SheetTablesFunction(),
            new SheetCellsFunction(),
            new SheetPropertiesFunction(),
            new SheetFeaturesFunction(),
            new TidyFunction(),
            new SuggestTidyFunction(),
            new ReshapeFunction(),
            new ProfileFunction(),
            new ShowTablesFunction(),
            new DescribeFunction(),
            new SuggestGroupByFunction(),
            new SuggestPivotFunction(),
            new ReadFunction(),
            new FlattenFunction(),
            new SuggestFlattenFunction(),
            new SuggestCleanFunction(),
            new SuggestConcatFunction(),
            new SuggestColumnMatchesFunction(),
            new SuggestNextFunction(),
            new NextHintsFunction(),
            new AutoJoinFunction(),
            new AutoFunction(new SuggestPivotFunction(), Operator.PIVOT, ConfidenceThreshold.SURE_OF_LAYOUT),
            new AutoFunction(new SuggestUnpivotFunction(), Operator.UNPIVOT, ConfidenceThreshold.SURE));

    private FunctionRegistry() {}

    public static List<FunctionDefinition> functions() {
        return ALL;
    }

    public static List<Signature> signatures() {
        return ALL.stream().map(FunctionDefinition::signature).toList();
    }

    /** The signature of the function of that name, in any letter case, if it is one of ours. */
    public static Optional<Signature> signature(String name) {
        return signatures().stream()
                .filter(signature -> signature.name().equalsIgnoreCase(name))
                .findFirst();
    }

    /** Loads the models of the functions that some SQL seems to call. */
    public static void loadModels(String sql, Session session) {
        String folded = sql.toUpperCase(Locale.ROOT);
        try {
            ALL.stream()
                    .filter(function -> folded.contains(function.signature().name()))
                    .forEach(function -> function.loadModels(session.models()));
        } catch (SuggestException e) {
            // The statement meets the same failure, and reports it.
        }
    }
}
