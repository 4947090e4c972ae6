package calcitesuggest.driver.catalog;

import calcitesuggest.driver.source.PushdownTable;
import calcitesuggest.udfs.table.Catalog;
import calcitesuggest.udfs.table.Deadline;
import calcitesuggest.udfs.table.Session;
import com.google.common.collect.ImmutableList;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.calcite.avatica.AvaticaConnection;
import org.apache.calcite.avatica.AvaticaDatabaseMetaData;
import org.apache.calcite.jdbc.CalciteConnection;
import org.apache.calcite.jdbc.CalciteMetaImpl;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeField;
import org.apache.calcite.rel.type.RelDataTypeSystem;
import org.apache.calcite.runtime.SqlFunctions;
import org.apache.calcite.sql.type.SqlTypeName;
import org.jspecify.annotations.Nullable;

/**
 * Lists schemas, tables, columns and types. Calcite's own listing misses nested schemas, fails whole on one broken
 * file, and gives type names that tools do not know.
 */
abstract class TableMetaData extends AvaticaDatabaseMetaData {
    private static final int DECIMAL_RADIX = 10;
    private static final Pattern ESCAPE = Pattern.compile("\\\\[\\\\_%]?");

    private final CalciteConnection connection;
    private final Supplier<String> suggestSchema;

    TableMetaData(AvaticaConnection connection, Supplier<String> suggestSchema) {
        super(connection);
        this.connection = (CalciteConnection) connection;
        this.suggestSchema = suggestSchema;
    }

    final Session session() {
        return Session.of(connection);
    }

    /**
     * A null pattern matches everything. Tools seldom escape the names that they pass, so a name matches itself. And
     * case is ignored, since Avatica's driver tells tools that names are stored in upper case.
     */
    static Predicate<String> like(@Nullable String pattern) {
        if (pattern == null || pattern.equals("%")) {
            return name -> true;
        }
        SqlFunctions.LikeFunction like = new SqlFunctions.LikeFunction();
        // A backslash that escapes nothing stands for itself.
        String valid = ESCAPE.matcher(pattern.toUpperCase(Locale.ROOT))
                .replaceAll(escape -> Matcher.quoteReplacement(escape.group().length() == 1 ? "\\\\" : escape.group()));
        return name -> name.equalsIgnoreCase(pattern) || like.like(name.toUpperCase(Locale.ROOT), valid, "\\");
    }

    private List<List<String>> schemas(@Nullable String pattern) {
        List<List<String>> paths =
                new ArrayList<>(new Schemas(session()).catalog().schemas());
        paths.add(List.of(suggestSchema.get()));
        Predicate<String> wanted = like(pattern);
        return paths.stream().filter(path -> wanted.test(Schemas.name(path))).toList();
    }

    final List<Catalog.Entry> tables(@Nullable String schemaPattern, @Nullable String pattern) {
        Catalog catalog = new Schemas(session()).catalog();
        List<Catalog.Entry> tables = new ArrayList<>();
        for (List<String> schema : schemas(schemaPattern)) {
            tables.addAll(Schemas.orIfBroken(() -> tables(catalog, schema, pattern), failure -> List.of()));
        }
        return tables;
    }

    /** Tools ask table by table, and a whole listing for each would take time by the square of their number. */
    private static List<Catalog.Entry> tables(Catalog catalog, List<String> schema, @Nullable String pattern) {
        Predicate<String> wanted = like(pattern);
        return Optional.ofNullable(pattern)
                .filter(name -> !name.contains("%"))
                .map(name -> name.replace("\\_", "_"))
                .flatMap(name -> catalog.find(
                        ImmutableList.<String>builder().addAll(schema).add(name).build()))
                .filter(table -> wanted.test(table.name()))
                .map(List::of)
                .orElseGet(() -> catalog.tablesIn(schema).stream()
                        .filter(table -> wanted.test(table.name()))
                        .toList());
    }

    @Override
    public ResultSet getCatalogs() throws SQLException {
        return new Listing(CalciteMetaImpl.CATALOG_COLUMNS).orderedBy();
    }

    @Override
    public ResultSet getSchemas(@Nullable String catalog, @Nullable String pattern) throws SQLException {
        Listing listing = new Listing(CalciteMetaImpl.SCHEMA_COLUMNS);
        schemas(pattern).forEach(path -> listing.row().set("TABLE_SCHEM", Schemas.name(path)));
        return listing.orderedBy("TABLE_SCHEM");
    }

    @Override
    public ResultSet getTables(
            @Nullable String catalog, @Nullable String schema, @Nullable String pattern, String @Nullable [] types)
            throws SQLException {
        Listing listing = new Listing(CalciteMetaImpl.TABLE_COLUMNS);
        Remarks remarks = new Remarks(session(), suggestSchema.get());
        for (Catalog.Entry table : tables(schema, pattern)) {
            String type = table.table() instanceof PushdownTable source && source.isStored() ? "TABLE" : "VIEW";
            if (types == null || Arrays.asList(types).contains(type)) {
                rowOf(table, listing).set("TABLE_TYPE", type).set("REMARKS", remarks.of(table));
            }
        }
        return listing.orderedBy("TABLE_TYPE", "TABLE_SCHEM", "TABLE_NAME");
    }

    static Listing rowOf(Catalog.Entry table, Listing listing) {
        return listing.row().set("TABLE_SCHEM", Schemas.name(table.schema())).set("TABLE_NAME", table.name());
    }

    @Override
    public ResultSet getColumns(
            @Nullable String catalog, @Nullable String schema, @Nullable String tablePattern, @Nullable String pattern)
            throws SQLException {
        Listing listing = new Listing(CalciteMetaImpl.COLUMN_COLUMNS);
        Predicate<String> wanted = like(pattern);
        for (Catalog.Entry table : tables(schema, tablePattern)) {
            for (RelDataTypeField field : fields(table)) {
                if (wanted.test(field.getName())) {
                    describe(field, rowOf(table, listing));
                }
            }
        }
        return listing.orderedBy("TABLE_SCHEM", "TABLE_NAME");
    }

    /** None for a table that cannot be read. A query on it says why. */
    final List<RelDataTypeField> fields(Catalog.Entry table) {
        Deadline.current().check();
        return Schemas.orIfBroken(
                () -> table.table().getRowType(connection.getTypeFactory()).getFieldList(), failure -> List.of());
    }

    private static void describe(RelDataTypeField field, Listing row) {
        RelDataType type = field.getType();
        SqlTypeName name = PlainTypes.of(type.getSqlTypeName());
        boolean sized = name == type.getSqlTypeName() && type.getPrecision() >= 0;
        row.set("COLUMN_NAME", field.getName())
                .set("DATA_TYPE", name.getJdbcOrdinal())
                .set("TYPE_NAME", name.getName())
                .set("COLUMN_SIZE", sized ? type.getPrecision() : Integer.MAX_VALUE)
                .set("DECIMAL_DIGITS", name == SqlTypeName.DECIMAL ? (Object) type.getScale() : null)
                .set("NUM_PREC_RADIX", DECIMAL_RADIX)
                .set("NULLABLE", type.isNullable() ? columnNullable : columnNoNulls)
                .set("ORDINAL_POSITION", field.getIndex() + 1)
                .set("IS_NULLABLE", type.isNullable() ? "YES" : "NO")
                .set("IS_AUTOINCREMENT", "NO")
                .set("IS_GENERATEDCOLUMN", "NO");
    }

    @Override
    public ResultSet getTypeInfo() throws SQLException {
        Listing listing = new Listing(CalciteMetaImpl.TYPE_INFO_COLUMNS);
        RelDataTypeSystem system = connection.getTypeFactory().getTypeSystem();
        for (SqlTypeName type : PlainTypes.ALL) {
            listing.row()
                    .set("TYPE_NAME", type.getName())
                    .set("DATA_TYPE", type.getJdbcOrdinal())
                    .set("PRECISION", system.getMaxPrecision(type))
                    .set("LITERAL_PREFIX", system.getLiteral(type, true))
                    .set("LITERAL_SUFFIX", system.getLiteral(type, false))
                    .set("NULLABLE", typeNullable)
                    .set("CASE_SENSITIVE", system.isCaseSensitive(type))
                    .set("SEARCHABLE", typeSearchable)
                    .set("UNSIGNED_ATTRIBUTE", false)
                    .set("FIXED_PREC_SCALE", false)
                    .set("AUTO_INCREMENT", false)
                    .set("MINIMUM_SCALE", 0)
                    .set("MAXIMUM_SCALE", Math.max(0, system.getMaxScale(type)))
                    .set("NUM_PREC_RADIX", DECIMAL_RADIX);
        }
        return listing.orderedBy("DATA_TYPE");
    }
}
