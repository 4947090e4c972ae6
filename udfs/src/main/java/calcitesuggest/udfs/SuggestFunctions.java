package calcitesuggest.udfs;

import static java.util.Objects.requireNonNull;

import calcitesuggest.SuggestException;
import calcitesuggest.model.Models;
import calcitesuggest.udfs.auto.AutoFunction;
import calcitesuggest.udfs.auto.Candidates;
import calcitesuggest.udfs.catalog.DescribeFunction;
import calcitesuggest.udfs.catalog.ProfileFunction;
import calcitesuggest.udfs.catalog.ShowTablesFunction;
import calcitesuggest.udfs.files.FlattenFunction;
import calcitesuggest.udfs.files.ReadFunction;
import calcitesuggest.udfs.files.SuggestFlattenFunction;
import calcitesuggest.udfs.function.InstalledFunction;
import calcitesuggest.udfs.function.Signature;
import calcitesuggest.udfs.function.SuggestFunction;
import calcitesuggest.udfs.groupby.SuggestGroupByFunction;
import calcitesuggest.udfs.join.SuggestJoinFunction;
import calcitesuggest.udfs.next.NextStepsRule;
import calcitesuggest.udfs.next.SuggestNextFunction;
import calcitesuggest.udfs.pivot.SuggestPivotFunction;
import calcitesuggest.udfs.relationships.AutoJoinFunction;
import calcitesuggest.udfs.relationships.SuggestRelationshipsFunction;
import calcitesuggest.udfs.reshape.ReshapeFunction;
import calcitesuggest.udfs.reshape.SuggestTidyFunction;
import calcitesuggest.udfs.sheets.SheetFeaturesFunction;
import calcitesuggest.udfs.sheets.SheetPropertiesFunction;
import calcitesuggest.udfs.sheets.SheetTablesFunction;
import calcitesuggest.udfs.sheets.TidyFunction;
import calcitesuggest.udfs.sql.SafeInteger;
import calcitesuggest.udfs.table.Session;
import calcitesuggest.udfs.unpivot.SuggestUnpivotFunction;
import calcitesuggest.udfs.unpivot.UnpivotColumnsFunction;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.calcite.jdbc.CalciteConnection;
import org.apache.calcite.plan.hep.HepProgramBuilder;
import org.apache.calcite.schema.SchemaPlus;
import org.apache.calcite.schema.impl.ScalarFunctionImpl;

/** Every table function, and the call that adds them to a Calcite connection. */
public final class SuggestFunctions {
    private static final List<SuggestFunction> ALL = all();

    private SuggestFunctions() {}

    private static List<SuggestFunction> all() {
        List<SuggestFunction> functions = new ArrayList<>();
        functions.add(new SuggestUnpivotFunction());
        functions.add(new UnpivotColumnsFunction());
        functions.add(new SuggestJoinFunction());
        functions.add(new SuggestRelationshipsFunction());
        functions.add(new SheetTablesFunction());
        functions.add(new SheetPropertiesFunction());
        functions.add(new SheetFeaturesFunction());
        functions.add(new TidyFunction());
        functions.add(new SuggestTidyFunction());
        functions.add(new ReshapeFunction());
        functions.add(new ProfileFunction());
        functions.add(new ShowTablesFunction());
        functions.add(new DescribeFunction());
        functions.add(new SuggestGroupByFunction());
        functions.add(new SuggestPivotFunction());
        functions.add(new ReadFunction());
        functions.add(new FlattenFunction());
        functions.add(new SuggestFlattenFunction());
        functions.add(new SuggestNextFunction());
        functions.add(new AutoJoinFunction());
        functions.add(new AutoFunction(new SuggestPivotFunction(), Candidates.SURE_OF_LAYOUT));
        functions.add(new AutoFunction(new SuggestUnpivotFunction(), Candidates.SURE));
        return functions;
    }

    /**
     * Adds the functions, with the shipped models, to a Calcite connection.
     *
     * @return the settings of the rule that hints at next steps, for that connection
     * @throws SQLException if the connection is not Calcite's
     */
    public static NextStepsRule.Config install(Connection connection) throws SQLException {
        install(connection.unwrap(CalciteConnection.class).getRootSchema());
        return NextStepsRule.Config.of(connection);
    }

    /** Adds the functions to a Calcite connection, and the rule that hints at next steps to a planner's program. */
    public static HepProgramBuilder install(Connection connection, HepProgramBuilder program) throws SQLException {
        return program.addRuleInstance(install(connection).toRule());
    }

    /** Adds the functions, with the shipped models, to a connection's root schema. */
    public static void install(SchemaPlus root) {
        install(root, Models.shipped());
    }

    /** Adds the functions, with these models. A schema that has the functions keeps them, and their models. */
    public static void install(SchemaPlus root, Models models) {
        if (installedModels(root).isPresent()) {
            return; // a second set would make every call ambiguous
        }
        ALL.forEach(function -> root.add(function.signature().name(), InstalledFunction.of(function, models)));
        root.add(SafeInteger.NAME, requireNonNull(ScalarFunctionImpl.create(SafeInteger.class, "eval")));
    }

    /** The models that the functions were installed with. */
    public static Models models(Session session) {
        return installedModels(session.catalog().root().plus()).orElse(Models.shipped());
    }

    /** Loads the models of the functions that some SQL seems to call. */
    public static void loadModels(String sql, Session session) {
        String folded = sql.toUpperCase(Locale.ROOT);
        try {
            ALL.stream()
                    .filter(function -> folded.contains(function.signature().name()))
                    .forEach(function -> function.loadModels(models(session)));
        } catch (SuggestException e) {
            // The statement meets the same failure, and reports it.
        }
    }

    private static Optional<Models> installedModels(SchemaPlus root) {
        return InstalledFunction.find(root, ShowTablesFunction.SIGNATURE.name()).map(InstalledFunction::models);
    }

    public static List<Signature> signatures() {
        return ALL.stream().map(SuggestFunction::signature).toList();
    }

    /** The signature of the function of that name, in any letter case, if it is one of ours. */
    public static Optional<Signature> signature(String name) {
        return signatures().stream()
                .filter(signature -> signature.name().equalsIgnoreCase(name))
                .findFirst();
    }
}
