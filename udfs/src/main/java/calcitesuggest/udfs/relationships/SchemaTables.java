package calcitesuggest.udfs.relationships;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.relationships.Columns;
import calcitesuggest.relationships.Reference;
import calcitesuggest.relationships.Schema;
import calcitesuggest.text.Names;
import calcitesuggest.udfs.catalog.DeclaredKeys;
import calcitesuggest.udfs.sql.TableArgument;
import calcitesuggest.udfs.table.Catalog;
import calcitesuggest.udfs.table.Session;
import calcitesuggest.udfs.table.SqlTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.calcite.sql.SqlIdentifier;

/** Gathers the tables of a connection's schema, and the keys that their database declares. */
final class SchemaTables {
    private SchemaTables() {}

    /**
     * The stored tables of the named schema. With no name they are those of the default schema or, where that has none,
     * of all schemas. Views are left out: they repeat their tables' keys.
     */
    static List<SqlTable> named(Optional<String> schema, Session session) {
        Catalog catalog = session.catalog();
        List<SqlTable> own = in(schema.map(name -> path(name, session)).orElse(List.of()), session);
        if (!own.isEmpty()) {
            return own;
        }
        if (schema.isEmpty()) {
            return stored(catalog.tables(), session);
        }
        List<String> known = catalog.tables().stream()
                .filter(entry -> !entry.schema().isEmpty())
                .map(entry -> String.join(".", entry.schema()))
                .toList();
        String name = String.join(".", path(schema.get(), session));
        throw new SuggestException(
                Code.UNKNOWN_TABLE, "There is no schema '" + name + "' with tables in it." + Names.advice(name, known));
    }

    static List<SqlTable> in(List<String> schemaPath, Session session) {
        Catalog catalog = session.catalog();
        // Found again, so that the SQL spells the schema in its own letter case.
        return stored(
                catalog.tablesIn(schemaPath).stream()
                        .flatMap(entry -> catalog.find(entry.path()).stream())
                        .toList(),
                session);
    }

    private static List<SqlTable> stored(List<Catalog.Entry> entries, Session session) {
        return entries.stream()
                .map(entry -> SqlTable.of(entry, session))
                .filter(SqlTable::isStored)
                .toList();
    }

    /** A broken file spoils only the queries that name it: here it is left out with a warning, unless all are broken. */
    static List<SqlTable> readable(List<SqlTable> tables) {
        Map<SqlTable, SuggestException> broken = new LinkedHashMap<>();
        tables.forEach(table -> damage(table).ifPresent(failure -> broken.put(table, failure)));
        if (!tables.isEmpty() && broken.size() == tables.size()) {
            throw broken.values().iterator().next();
        }
        broken.forEach((table, failure) ->
                table.session().warn("Left out the table " + table.name() + ". " + failure.getMessage()));
        return tables.stream().filter(table -> !broken.containsKey(table)).toList();
    }

    /** Why its file cannot be read, if it cannot. */
    static Optional<SuggestException> damage(SqlTable table) {
        try {
            table.sample();
            return Optional.empty();
        } catch (SuggestException e) {
            if (e.code() != Code.BAD_FILE && e.code() != Code.LIMIT_EXCEEDED) {
                throw e;
            }
            return Optional.of(e);
        }
    }

    /** A string may hold a name that would need quotes. */
    private static List<String> path(String argument, Session session) {
        List<String> plain = List.of(argument.strip());
        return session.catalog().tablesIn(plain).isEmpty()
                        && TableArgument.parse(argument, session.parserConfig()).orElse(null)
                                instanceof SqlIdentifier name
                ? name.names
                : plain;
    }

    /** The tables with those of their declared keys that lead to one of them. */
    static Schema withDeclaredKeys(List<SqlTable> tables) {
        Map<List<String>, Integer> byPath = new HashMap<>();
        for (int i = 0; i < tables.size(); i++) {
            int position = i;
            tables.get(i).entry().ifPresent(entry -> byPath.putIfAbsent(entry.path(), position));
        }
        List<Columns> primaryKeys = new ArrayList<>();
        Set<Reference> foreignKeys = new LinkedHashSet<>();
        for (int i = 0; i < tables.size(); i++) {
            Optional<DeclaredKeys> declared = tables.get(i).unwrap(DeclaredKeys.class);
            if (declared.isEmpty()) {
                continue;
            }
            primaryKeys.add(new Columns(i, declared.get().primaryKey()));
            for (DeclaredKeys.ForeignKey key : declared.get().foreignKeys()) {
                List<String> path =
                        new ArrayList<>(tables.get(i).entry().orElseThrow().schema());
                path.add(key.parentTable());
                Integer parent = byPath.get(path);
                if (parent != null) {
                    foreignKeys.add(
                            new Reference(new Columns(i, key.columns()), new Columns(parent, key.parentColumns())));
                }
            }
        }
        primaryKeys.removeIf(key -> key.size() == 0);
        return new Schema(tables, primaryKeys, List.copyOf(foreignKeys));
    }
}
