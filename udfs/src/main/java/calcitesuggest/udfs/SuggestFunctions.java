package calcitesuggest.udfs;

import static java.util.Objects.requireNonNull;

import calcitesuggest.model.Models;
import calcitesuggest.udfs.function.FunctionDefinition;
import calcitesuggest.udfs.function.InstalledFunction;
import calcitesuggest.udfs.next.NextStepsRule;
import calcitesuggest.udfs.parse.SuggestParser;
import calcitesuggest.udfs.registry.FunctionRegistry;
import calcitesuggest.udfs.sql.SafeInteger;
import calcitesuggest.udfs.sql.Sql;
import calcitesuggest.udfs.table.Installation;
import java.sql.Connection;
import java.sql.SQLException;
import org.apache.calcite.jdbc.CalciteConnection;
import org.apache.calcite.plan.hep.HepProgramBuilder;
import org.apache.calcite.runtime.SqlFunctions;
import org.apache.calcite.schema.SchemaPlus;
import org.apache.calcite.schema.impl.ScalarFunctionImpl;
import org.apache.calcite.sql.parser.SqlParserImplFactory;

/** Adds the table functions to a Calcite connection. */
public final class SuggestFunctions {

    private SuggestFunctions() {}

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
        install(root, models, SuggestParser.FACTORY);
    }

    /** With another parser for the SQL in table arguments. */
    public static void install(SchemaPlus root, Models models, SqlParserImplFactory parser) {
        if (Installation.in(root).isPresent()) {
            return; // a second set would make every call ambiguous
        }
        Installation installation = new Installation(models, parser);
        for (FunctionDefinition function : FunctionRegistry.functions()) {
            root.add(function.signature().name(), InstalledFunction.of(function, installation));
        }
        root.add(Sql.TEXT_PART, requireNonNull(ScalarFunctionImpl.create(SqlFunctions.class, "splitPart")));
        root.add(SafeInteger.NAME, requireNonNull(ScalarFunctionImpl.create(SafeInteger.class, "eval")));
    }
}
