package calcitesuggest.driver.folder;

import static java.util.Objects.requireNonNull;

import calcitesuggest.SuggestException;
import calcitesuggest.driver.files.workbook.SheetSource;
import calcitesuggest.text.UniqueNames;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.calcite.avatica.AvaticaConnection;
import org.apache.calcite.jdbc.CalciteConnection;
import org.apache.calcite.schema.Schema;
import org.apache.calcite.schema.Table;
import org.apache.calcite.schema.impl.AbstractSchema;
import org.apache.calcite.schema.lookup.Lookup;
import org.jspecify.annotations.Nullable;

/**
 * Files as tables, and subfolders, ZIP archives and workbooks as schemas. A folder is listed anew when it changes.
 *
 * <p>A workbook of one sheet is a table too, and in Calcite a schema hides a table of its name. But Calcite tries a
 * name in the default schema and then from the root, so the table wins in the one and the schema in the other.
 */
public final class FolderSchema extends AbstractSchema {
    public static final String DEFAULT_NAME = "main";

    /** Links may lead round in a circle. */
    private static final int MAX_DEPTH = 8;

    private final Listing listing;
    private final FileContext context;
    private final boolean schemasWin;

    private FolderSchema(Listing listing, FileContext context, boolean schemasWin) {
        this.listing = listing;
        this.context = context;
        this.schemasWin = schemasWin;
    }

    /** The default schema, of some files and patterns and of the contents of some folders. */
    public static FolderSchema of(List<String> data, FileContext context) {
        return new FolderSchema(
                new Listing(data.stream().map(DataLocation::parse).toList()), context, false);
    }

    /** The files that a connection has looked into. A server's connection tells none. */
    public static Set<Path> filesRead(Connection connection) throws SQLException {
        return connection.unwrap(AvaticaConnection.class) instanceof CalciteConnection local
                ? requireNonNull(requireNonNull(
                                        local.getRootSchema().subSchemas().get(DEFAULT_NAME))
                                .unwrap(FolderSchema.class))
                        .context
                        .filesRead()
                : Set.of();
    }

    /** The names of the files in its folders, and in theirs, that are no tables because of their endings. */
    public List<String> passedOver() {
        return listing.passedOver(place -> !isForbidden(place), MAX_DEPTH);
    }

    /** Its schemas as the root has them. */
    public Lookup<Schema> schemasWithHidden() {
        return new FolderSchema(listing, context, true).subSchemas();
    }

    @Override
    public Lookup<Table> tables() {
        return new LazyLookup<>(listing::files, this::table, (name, place) -> true);
    }

    private @Nullable Table table(String name, DataLocation place) {
        if (isForbidden(place) || (place.isWorkbook() && hasSeveralSheets(place))) {
            return null;
        }
        return new CalciteFileTable(place.source(), name, context);
    }

    private boolean isForbidden(DataLocation place) {
        return !place.isPattern() && !context.allowedPaths().allows(place.path());
    }

    private static boolean hasSeveralSheets(DataLocation workbook) {
        try {
            return FileCache.sheets(workbook.localFile()).size() > 1;
        } catch (SuggestException broken) {
            return false; // It is listed as a table, and fails the queries that use it.
        }
    }

    @Override
    public Lookup<Schema> subSchemas() {
        // A workbook that is listed as a table is not listed again.
        return new LazyLookup<>(
                listing::schemas,
                this::schema,
                (name, place) -> place.isFolder() || (!isForbidden(place) && hasSeveralSheets(place)));
    }

    private @Nullable Schema schema(String name, DataLocation place) {
        if (isForbidden(place) || (!schemasWin && tables().getIgnoreCase(name) != null)) {
            return null;
        }
        return place.isFolder()
                ? new FolderSchema(Listing.ofFolder(place), context, schemasWin)
                : new AbstractSchema() {
                    @Override
                    protected Map<String, Table> getTableMap() {
                        return sheets(place);
                    }
                };
    }

    private Map<String, Table> sheets(DataLocation workbook) {
        UniqueNames names = new UniqueNames();
        Map<String, Table> tables = new LinkedHashMap<>();
        for (SheetSource sheet : FileCache.sheets(workbook.localFile())) {
            String name = names.claim(sheet.sheetName());
            tables.put(
                    name,
                    new CalciteFileTable(sheet, name, workbook.entry() == null ? context : context.unrestricted()));
        }
        return tables;
    }
}
