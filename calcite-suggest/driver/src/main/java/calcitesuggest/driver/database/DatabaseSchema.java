package calcitesuggest.driver.database;

import com.google.common.base.Strings;
import com.google.common.base.Suppliers;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.apache.calcite.schema.Schema;
import org.apache.calcite.schema.Table;
import org.apache.calcite.schema.impl.AbstractSchema;

/** The tables and views of a database's current schema, with its other schemas below it. */
public final class DatabaseSchema extends AbstractSchema {
    /** Calcite lists a schema several times for one statement; a new table shows after this long. */
    private static final Duration LISTING_LIFE = Duration.ofSeconds(2);

    private static final String[] TABLE_TYPES = {
        "TABLE", "BASE TABLE", "VIEW", "MATERIALIZED VIEW", "PARTITIONED TABLE", "FOREIGN TABLE"
    };

    private static final Set<String> SYSTEM_SCHEMAS = Set.of("information_schema", "performance_schema");

    private record Listing(Map<String, DatabaseTable> tables, Map<String, Schema> schemas) {}

    private final Supplier<Listing> listing;

    private DatabaseSchema(Supplier<Listing> listing) {
        this.listing = listing;
    }

    public static DatabaseSchema of(Database database) {
        return new DatabaseSchema(Suppliers.memoizeWithExpiration(
                () -> database.withConnection(connection -> list(database, connection)), LISTING_LIFE));
    }

    private static Listing list(Database database, Connection connection) throws SQLException {
        Map<String, Map<String, DatabaseTable>> bySchema = new TreeMap<>();
        try (ResultSet found = connection.getMetaData().getTables(connection.getCatalog(), null, "%", TABLE_TYPES)) {
            while (found.next()) {
                String schema = Strings.nullToEmpty(found.getString("TABLE_SCHEM"));
                String table = found.getString("TABLE_NAME");
                if (!SYSTEM_SCHEMAS.contains(schema.toLowerCase(Locale.ROOT))) {
                    Map<String, DatabaseTable> tables = bySchema.computeIfAbsent(schema, unused -> new TreeMap<>());
                    boolean stored = !found.getString("TABLE_TYPE").matches("VIEW|FOREIGN TABLE");
                    tables.put(table, new DatabaseTable(database, schema, table, stored, tables));
                }
            }
        }
        String current = Strings.nullToEmpty(connection.getSchema());
        Map<String, DatabaseTable> home = bySchema.getOrDefault(current, Map.of());
        Map<String, Schema> schemas = new TreeMap<>();
        bySchema.forEach((schema, tables) -> {
            // A schema would hide a table of its name.
            if (!schema.isEmpty() && home.keySet().stream().noneMatch(schema::equalsIgnoreCase)) {
                schemas.put(schema, new DatabaseSchema(() -> new Listing(tables, Map.of())));
            }
        });
        return new Listing(home, schemas);
    }

    @Override
    protected Map<String, Table> getTableMap() {
        return Collections.unmodifiableMap(listing.get().tables());
    }

    @Override
    protected Map<String, Schema> getSubSchemaMap() {
        return listing.get().schemas();
    }
}
