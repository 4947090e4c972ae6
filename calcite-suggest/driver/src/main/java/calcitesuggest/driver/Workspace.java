package calcitesuggest.driver;

import static java.util.Objects.requireNonNull;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.catalog.DottedNames;
import calcitesuggest.driver.catalog.Schemas;
import calcitesuggest.driver.catalog.SuggestSchema;
import calcitesuggest.driver.database.Database;
import calcitesuggest.driver.database.DatabaseSchema;
import calcitesuggest.driver.database.Drivers;
import calcitesuggest.driver.engine.Execution;
import calcitesuggest.driver.folder.FolderSchema;
import calcitesuggest.driver.folder.LazyLookup;
import calcitesuggest.driver.folder.Warnings;
import calcitesuggest.driver.plan.SourceSampler;
import calcitesuggest.table.Column;
import calcitesuggest.udfs.catalog.FileListing;
import calcitesuggest.udfs.table.Deadline;
import calcitesuggest.udfs.table.QueryPlanner;
import calcitesuggest.udfs.table.SourceRows;
import calcitesuggest.udfs.table.WarningSink;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.calcite.DataContext;
import org.apache.calcite.jdbc.CalciteConnection;
import org.apache.calcite.jdbc.CalcitePrepare;
import org.apache.calcite.linq4j.tree.Expression;
import org.apache.calcite.linq4j.tree.Expressions;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.schema.Schema;
import org.apache.calcite.schema.SchemaPlus;
import org.apache.calcite.schema.impl.AbstractSchema;
import org.apache.calcite.schema.lookup.Lookup;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.util.BuiltInMethod;
import org.jspecify.annotations.Nullable;

/**
 * A connection's root schema, which owns its sources. JDBC tools expect every table in a schema, so
 * top-level files stand in a default schema, and their subfolders both in it and beside it.
 */
final class Workspace extends AbstractSchema
        implements SourceRows.Finder, QueryPlanner, WarningSink, FileListing, AutoCloseable {
    static final String DEFAULT_SCHEMA = Schemas.MAIN;

    private final Sources sources;
    private final Warnings warnings = new Warnings();
    private final FolderSchema files;
    private final List<Database> databases = new ArrayList<>();
    private final Map<String, Schema> fixedSchemas = new LinkedHashMap<>();
    private @Nullable CalciteConnection connection;

    Workspace(Sources sources) {
        this.sources = sources;
        Settings settings = sources.settings();
        files = sources.files(warnings);
        fixedSchemas.put(DEFAULT_SCHEMA, files);
        Drivers drivers = new Drivers(settings.drivers());
        settings.databases().forEach((name, url) -> {
            if (usersSchemas().getIgnoreCase(name) != null) {
                throw new SuggestException(
                        Code.BAD_ARGUMENT, "The name " + name + " is taken: give the database another.");
            }
            Database database = new Database(name, url, drivers);
            databases.add(database);
            fixedSchemas.put(name, DatabaseSchema.of(database));
        });
    }

    static Workspace of(SchemaPlus root) {
        return requireNonNull(root.unwrap(Workspace.class));
    }

    Sources sources() {
        return sources;
    }

    Schema files() {
        return files;
    }

    Warnings warnings() {
        return warnings;
    }

    @Override
    public void warn(String warning) {
        warnings.add(warning);
    }

    @Override
    public List<String> passedOver() {
        return files.passedOver();
    }

    @Override
    public String shown(String message) {
        return sources.shown(message);
    }

    /** The views of the suggest schema run on the connection, which is made after its root schema. */
    void serve(CalciteConnection owner) {
        connection = owner;
    }

    String suggestSchemaName() {
        return SuggestSchema.nameAmong(usersSchemas());
    }

    /** The suggest schema is not listed, so that SHOW TABLES and the functions see only the user's tables. */
    @Override
    public Lookup<Schema> subSchemas() {
        return Lookup.concat(
                usersSchemas(),
                new LazyLookup<>(
                        () -> Map.of(suggestSchemaName(), this),
                        (name, unused) -> suggestSchema(),
                        (name, unused) -> false),
                new DottedNames(List.of(files.subSchemas(), usersSchemas())));
    }

    /** How generated code reaches this schema. */
    @Override
    public Expression getExpression(@Nullable SchemaPlus parent, String name) {
        return Expressions.call(DataContext.ROOT, BuiltInMethod.DATA_CONTEXT_GET_ROOT_SCHEMA.method);
    }

    private Schema suggestSchema() {
        CalciteConnection owner = requireNonNull(connection);
        return new SuggestSchema(owner, query -> new View(query, owner));
    }

    /** Here every folder and workbook is a schema, also where a table has its name in the default schema. */
    private Lookup<Schema> usersSchemas() {
        return Lookup.concat(LazyLookup.of(fixedSchemas), files.schemasWithHidden());
    }

    @Override
    public Optional<SourceRows> find(RelNode plan, String name, List<Column> columns, Deadline deadline) {
        DataContext statement =
                requireNonNull(connection).createPrepareContext().getDataContext();
        return SourceSampler.of(plan, name, columns, new Execution(sources.engine(), statement, deadline));
    }

    @Override
    public RelDataType rowType(CalcitePrepare.Context context, SqlNode query) {
        return new SuggestPrepare().statement(context).rowType(query);
    }

    @Override
    public RelNode plan(CalcitePrepare.Context context, SqlNode query) {
        return new SuggestPrepare().statement(context).plan(query);
    }

    @Override
    public void close() {
        databases.forEach(Database::close);
        if (!sources.isShared()) {
            sources.close();
        }
    }
}
