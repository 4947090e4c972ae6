package calcitesuggest.driver;

import static java.util.Objects.requireNonNull;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.database.Database;
import calcitesuggest.driver.database.DatabaseSchema;
import calcitesuggest.driver.folder.DuckDb;
import calcitesuggest.driver.folder.FolderSchema;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.calcite.schema.Schema;
import org.apache.calcite.schema.SchemaPlus;
import org.apache.calcite.schema.impl.AbstractSchema;

/**
 * A connection's root schema, which owns its sources. Calcite's JDBC metadata shows only the root's own schemas, so
 * top-level files stand in a default schema, and their subfolders both in it and beside it.
 */
final class Workspace extends AbstractSchema implements AutoCloseable {
    static final String DEFAULT_SCHEMA = "main";

    private final DuckDb engine = new DuckDb();
    private final FolderSchema files;
    private final List<Database> databases = new ArrayList<>();
    private final Map<String, Schema> fixedSchemas = new LinkedHashMap<>();

    Workspace(Settings settings) {
        files = FolderSchema.of(settings.data(), engine);
        fixedSchemas.put(DEFAULT_SCHEMA, files);
        settings.databases().forEach((name, url) -> {
            if (schemaNames().anyMatch(name::equalsIgnoreCase)) {
                throw new SuggestException(
                        Code.BAD_ARGUMENT, "The name " + name + " is taken: give the database another.");
            }
            Database database = new Database(name, url);
            databases.add(database);
            fixedSchemas.put(name, DatabaseSchema.of(database));
        });
    }

    static Workspace of(SchemaPlus root) {
        return requireNonNull(root.unwrap(Workspace.class));
    }

    Schema files() {
        return files;
    }

    private Stream<String> schemaNames() {
        return getSubSchemaMap().keySet().stream();
    }

    @Override
    protected Map<String, Schema> getSubSchemaMap() {
        Map<String, Schema> schemas = new LinkedHashMap<>(files.getSubSchemaMap());
        schemas.putAll(fixedSchemas);
        return schemas;
    }

    @Override
    public void close() {
        databases.forEach(Database::close);
        engine.close();
    }
}
