package calcitesuggest.udfs.table;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.text.Names;
import calcitesuggest.udfs.sql.ColumnList;
import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.calcite.jdbc.CalciteSchema;
import org.apache.calcite.schema.lookup.LikePattern;
import org.apache.calcite.sql.validate.SqlNameMatchers;
import org.apache.calcite.sql.validate.SqlValidatorUtil;
import org.apache.calcite.util.Util;
import org.jspecify.annotations.Nullable;

/** The tables of a connection, by the names that a user would type. Listing them reads none of them. */
public record Catalog(CalciteSchema root, List<String> defaultPath) {
    private static final int MAX_DEPTH = 8;

    /**
     * A table and its shortest name.
     *
     * @param path its schemas below the default one, then its own name
     */
    public record Entry(List<String> path, org.apache.calcite.schema.Table table) {
        public String name() {
            return Util.last(path);
        }

        public List<String> schema() {
            return path.subList(0, path.size() - 1);
        }

        public String qualifiedName() {
            return path.stream().map(ColumnList::quote).collect(Collectors.joining("."));
        }

        /** What the table offers beyond rows, such as a ready {@link calcitesuggest.table.Sample}. */
        public <T> Optional<T> unwrap(Class<T> type) {
            return table instanceof org.apache.calcite.schema.Wrapper wrapper
                    ? wrapper.maybeUnwrap(type)
                    : Optional.empty();
        }
    }

    /** The table of that name, in any letter case. */
    public Optional<Entry> find(List<String> path) {
        return find(defaultSchema(), path).or(() -> find(root, path));
    }

    private static Optional<Entry> find(CalciteSchema start, List<String> path) {
        List<String> found = new ArrayList<>();
        CalciteSchema schema = start;
        for (String name : path.subList(0, path.size() - 1)) {
            CalciteSchema exact = schema.getSubSchema(name, true);
            schema = exact == null ? schema.getSubSchema(name, false) : exact;
            if (schema == null) {
                return Optional.empty();
            }
            found.add(schema.name);
        }
        CalciteSchema owner = schema;
        String name = Util.last(path);
        return table(owner, name, true)
                .or(() -> table(owner, name, false))
                .map(table -> new Entry(append(found, table.name), table.getTable()));
    }

    private static Optional<CalciteSchema.TableEntry> table(CalciteSchema schema, String name, boolean exactCase) {
        return Optional.ofNullable(schema.getTable(name, exactCase))
                .or(() -> Optional.ofNullable(schema.getTableBasedOnNullaryFunction(name, exactCase)));
    }

    /** Every table: those of the default schema first. */
    public List<Entry> tables() {
        List<Entry> tables = new ArrayList<>();
        walk((schema, path) -> tables.addAll(ownTables(schema, path)));
        return tables;
    }

    /** The path of every schema. That of the default one is empty, and comes first. */
    public List<List<String>> schemas() {
        List<List<String>> paths = new ArrayList<>();
        walk((schema, path) -> paths.add(path));
        return paths;
    }

    private void walk(BiConsumer<CalciteSchema, List<String>> visitor) {
        CalciteSchema home = defaultSchema();
        walk(home, List.of(), visitor);
        if (!home.isRoot()) {
            for (String name : subSchemaNames(root)) {
                if (!name.equals(defaultPath.get(0)) && home.getSubSchema(name, true) == null) {
                    walk(root.getSubSchema(name, true), List.of(name), visitor);
                }
            }
        }
    }

    /** The tables directly in one schema. */
    public List<Entry> tablesIn(List<String> schemaPath) {
        CalciteSchema schema = schema(defaultSchema(), schemaPath);
        return ownTables(schema == null ? schema(root, schemaPath) : schema, schemaPath);
    }

    private static void walk(
            @Nullable CalciteSchema schema, List<String> path, BiConsumer<CalciteSchema, List<String>> visitor) {
        if (schema == null || path.size() > MAX_DEPTH || path.equals(List.of("metadata"))) {
            return;
        }
        try {
            visitor.accept(schema, path);
            subSchemaNames(schema).forEach(name -> walk(schema.getSubSchema(name, true), append(path, name), visitor));
        } catch (SuggestException e) {
            // A broken source spoils only the queries that name it.
        }
    }

    private static List<Entry> ownTables(@Nullable CalciteSchema schema, List<String> path) {
        if (schema == null) {
            return List.of();
        }
        return Stream.concat(
                        schema.getTableNames().stream(), schema.getTablesBasedOnNullaryFunctions().keySet().stream())
                .sorted(String.CASE_INSENSITIVE_ORDER)
                .flatMap(name -> table(schema, name, true).stream())
                .map(table -> new Entry(append(path, table.name), table.getTable()))
                .toList();
    }

    public SuggestException unknownTable(String name) {
        List<String> known = tables().stream().map(Entry::qualifiedName).toList();
        return new SuggestException(
                Code.UNKNOWN_TABLE, "There is no table '" + name + "'." + Names.advice(name, known));
    }

    private CalciteSchema defaultSchema() {
        return Objects.requireNonNullElse(schema(root, defaultPath), root);
    }

    private static @Nullable CalciteSchema schema(CalciteSchema start, List<String> path) {
        return SqlValidatorUtil.getSchema(start, path, SqlNameMatchers.withCaseSensitive(false));
    }

    private static Set<String> subSchemaNames(CalciteSchema schema) {
        return new TreeSet<>(schema.subSchemas().getNames(LikePattern.any()));
    }

    private static List<String> append(List<String> path, String name) {
        return ImmutableList.<String>builder().addAll(path).add(name).build();
    }
}
