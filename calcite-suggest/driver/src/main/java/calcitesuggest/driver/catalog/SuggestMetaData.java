package calcitesuggest.driver.catalog;

import calcitesuggest.driver.catalog.Relationships.ForeignKey;
import calcitesuggest.driver.error.Failures;
import calcitesuggest.driver.source.PushdownTable;
import calcitesuggest.udfs.catalog.DeclaredKeys;
import calcitesuggest.udfs.function.Parameter;
import calcitesuggest.udfs.function.Signature;
import calcitesuggest.udfs.registry.FunctionRegistry;
import calcitesuggest.udfs.table.Catalog;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apache.calcite.avatica.AvaticaConnection;
import org.apache.calcite.jdbc.CalciteMetaImpl;
import org.jspecify.annotations.Nullable;

/** A connection's JDBC metadata. To the tables it adds our functions, and the relationships as foreign keys. */
public final class SuggestMetaData extends TableMetaData {
    static final List<String> KEYS = List.of(
            "PKTABLE_CAT",
            "PKTABLE_SCHEM",
            "PKTABLE_NAME",
            "PKCOLUMN_NAME",
            "FKTABLE_CAT",
            "FKTABLE_SCHEM",
            "FKTABLE_NAME",
            "FKCOLUMN_NAME",
            "KEY_SEQ",
            "UPDATE_RULE",
            "DELETE_RULE",
            "FK_NAME",
            "PK_NAME",
            "DEFERRABILITY");
    static final List<String> PRIMARY_KEYS =
            List.of("TABLE_CAT", "TABLE_SCHEM", "TABLE_NAME", "COLUMN_NAME", "KEY_SEQ", "PK_NAME");
    static final List<String> ARGUMENTS = List.of(
            "FUNCTION_CAT",
            "FUNCTION_SCHEM",
            "FUNCTION_NAME",
            "COLUMN_NAME",
            "COLUMN_TYPE",
            "DATA_TYPE",
            "TYPE_NAME",
            "PRECISION",
            "LENGTH",
            "SCALE",
            "RADIX",
            "NULLABLE",
            "REMARKS",
            "CHAR_OCTET_LENGTH",
            "ORDINAL_POSITION",
            "IS_NULLABLE",
            "SPECIFIC_NAME");

    /** Tools ask table by table, but keys are found for a whole schema at once. */
    private final Cache<List<String>, List<ForeignKey>> recentKeys =
            CacheBuilder.newBuilder().expireAfterWrite(Duration.ofSeconds(10)).build();

    /** {@code suggestSchema} gives the present name of the {@link SuggestSchema}. */
    public SuggestMetaData(AvaticaConnection connection, Supplier<String> suggestSchema) {
        super(connection, suggestSchema);
    }

    @Override
    public ResultSet getImportedKeys(@Nullable String catalog, @Nullable String schema, @Nullable String table)
            throws SQLException {
        return keys(schema, table, null).orderedBy("PKTABLE_SCHEM", "PKTABLE_NAME");
    }

    @Override
    public ResultSet getExportedKeys(@Nullable String catalog, @Nullable String schema, @Nullable String table)
            throws SQLException {
        return keys(schema, null, table).orderedBy("FKTABLE_SCHEM", "FKTABLE_NAME");
    }

    @Override
    public ResultSet getCrossReference(
            @Nullable String parentCatalog,
            @Nullable String parentSchema,
            @Nullable String parentTable,
            @Nullable String catalog,
            @Nullable String schema,
            @Nullable String table)
            throws SQLException {
        Listing keys = schema == null || parentSchema == null || schema.equalsIgnoreCase(parentSchema)
                ? keys(schema == null ? parentSchema : schema, table, parentTable)
                : new Listing(KEYS);
        return keys.orderedBy("FKTABLE_SCHEM", "FKTABLE_NAME");
    }

    /** A name that is null stands for any. */
    private Listing keys(@Nullable String schema, @Nullable String table, @Nullable String parent) throws SQLException {
        Listing listing = new Listing(KEYS);
        List<List<String>> schemas = tables(schema, table == null ? parent : table).stream()
                .filter(entry -> entry.table() instanceof PushdownTable)
                .map(Catalog.Entry::schema)
                .distinct()
                .toList();
        for (List<String> path : schemas) {
            keysIn(path).stream()
                    .filter(key -> table == null || table.equalsIgnoreCase(key.table()))
                    .filter(key -> parent == null || parent.equalsIgnoreCase(key.parentTable()))
                    .forEach(key -> add(key, Schemas.name(path), listing));
        }
        return listing;
    }

    private List<ForeignKey> keysIn(List<String> schema) throws SQLException {
        try {
            return recentKeys.asMap().computeIfAbsent(schema, path -> Relationships.keys(path, session()));
        } catch (RuntimeException e) {
            throw new SQLException(Failures.plain(e).getMessage(), e);
        }
    }

    private static void add(ForeignKey key, String schema, Listing listing) {
        for (int i = 0; i < key.columns().size(); i++) {
            listing.row()
                    .set("PKTABLE_SCHEM", schema)
                    .set("PKTABLE_NAME", key.parentTable())
                    .set("PKCOLUMN_NAME", key.parentColumns().get(i))
                    .set("FKTABLE_SCHEM", schema)
                    .set("FKTABLE_NAME", key.table())
                    .set("FKCOLUMN_NAME", key.columns().get(i))
                    .set("KEY_SEQ", i + 1)
                    .set("UPDATE_RULE", importedKeyNoAction)
                    .set("DELETE_RULE", importedKeyNoAction)
                    .set("FK_NAME", String.join("_", key.table(), String.join("_", key.columns()), key.parentTable()))
                    .set("DEFERRABILITY", importedKeyNotDeferrable);
        }
    }

    /** Only those that a database declares: a tool would trust a guess to hold for rows to come. */
    @Override
    public ResultSet getPrimaryKeys(@Nullable String catalog, @Nullable String schema, @Nullable String table)
            throws SQLException {
        Listing listing = new Listing(PRIMARY_KEYS);
        for (Catalog.Entry entry : tables(schema, table)) {
            List<Integer> key = entry.unwrap(DeclaredKeys.class)
                    .map(DeclaredKeys::primaryKey)
                    .orElse(List.of());
            for (int i = 0; i < key.size(); i++) {
                rowOf(entry, listing)
                        .set("COLUMN_NAME", fields(entry).get(key.get(i)).getName())
                        .set("KEY_SEQ", i + 1);
            }
        }
        return listing.orderedBy("COLUMN_NAME");
    }

    @Override
    public ResultSet getFunctions(@Nullable String catalog, @Nullable String schema, @Nullable String pattern)
            throws SQLException {
        Listing listing = new Listing(CalciteMetaImpl.FUNCTION_COLUMNS);
        for (Signature function : functions(schema, pattern)) {
            rowOf(function, listing).set("REMARKS", function.summary()).set("FUNCTION_TYPE", functionReturnsTable);
        }
        return listing.orderedBy("FUNCTION_NAME");
    }

    @Override
    public ResultSet getFunctionColumns(
            @Nullable String catalog,
            @Nullable String schema,
            @Nullable String functionPattern,
            @Nullable String pattern)
            throws SQLException {
        Listing listing = new Listing(ARGUMENTS);
        Predicate<String> wanted = like(pattern);
        for (Signature function : functions(schema, functionPattern)) {
            for (Parameter argument : function.parameters()) {
                if (wanted.test(argument.name())) {
                    rowOf(function, listing)
                            .set("COLUMN_NAME", argument.name())
                            .set("COLUMN_TYPE", functionColumnIn)
                            .set("DATA_TYPE", argument.kind().type().getJdbcOrdinal())
                            .set("TYPE_NAME", argument.kind().type().getName())
                            .set("NULLABLE", argument.required() ? functionNoNulls : functionNullable)
                            .set("REMARKS", argument.description())
                            .set("ORDINAL_POSITION", function.parameters().indexOf(argument) + 1)
                            .set("IS_NULLABLE", argument.required() ? "NO" : "YES");
                }
            }
        }
        return listing.orderedBy("FUNCTION_NAME");
    }

    /** They are in no schema, and are called without one. Tools look by schema, so they show in the default one. */
    private static List<Signature> functions(@Nullable String schema, @Nullable String pattern) {
        Predicate<String> wanted = like(pattern);
        return FunctionRegistry.signatures().stream()
                .filter(function -> like(schema).test(Schemas.MAIN) && wanted.test(function.name()))
                .toList();
    }

    private static Listing rowOf(Signature function, Listing listing) {
        return listing.row()
                .set("FUNCTION_SCHEM", Schemas.MAIN)
                .set("FUNCTION_NAME", function.name())
                .set("SPECIFIC_NAME", function.name());
    }
}
