package calcitesuggest.driver.catalog;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.error.Failures;
import calcitesuggest.driver.folder.FolderSchema;
import calcitesuggest.udfs.catalog.Origin;
import calcitesuggest.udfs.sql.ColumnList;
import calcitesuggest.udfs.table.Catalog;
import calcitesuggest.udfs.table.Session;
import com.google.common.collect.Lists;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.calcite.schema.impl.ViewTable;

/** A connection's schemas as tools see them: side by side, and the same whichever is the default. */
public final class Schemas {
    /** The schema of top-level files and of views. Its path is empty. */
    public static final String MAIN = FolderSchema.DEFAULT_NAME;

    private final Session session;
    private final Catalog catalog;

    Schemas(Session session) {
        this.session = session;
        this.catalog = new Catalog(session.catalog().root(), List.of(MAIN));
    }

    Catalog catalog() {
        return catalog;
    }

    /** JDBC knows no schema within a schema, so the names are joined. {@link DottedNames} finds them again. */
    static String name(List<String> path) {
        return path.isEmpty() ? MAIN : String.join(".", path);
    }

    /** The tables of files and databases. A database shows its current schema twice, and here once. */
    List<Catalog.Entry> storedTables() {
        Set<List<Object>> seen = new HashSet<>();
        return catalog.tables().stream()
                .filter(entry -> !(entry.table() instanceof ViewTable))
                .filter(entry -> seen.add(List.of(entry.unwrap(Origin.class).map(Origin::location), entry.name())))
                .toList();
    }

    /** A table as the argument of a function. */
    String argument(Catalog.Entry table) {
        return table.schema().isEmpty() && !isMainDefault()
                ? MAIN + "." + table.qualifiedName()
                : table.qualifiedName();
    }

    /** A schema as the argument of a function. */
    String argument(List<String> schema) {
        return schema.isEmpty() ? MAIN : String.join(".", Lists.transform(schema, ColumnList::quote));
    }

    boolean isMainDefault() {
        return session.catalog().defaultPath().equals(catalog.defaultPath());
    }

    /** One broken file or database must not keep a tool from showing the rest. */
    static <T> T orIfBroken(Supplier<T> work, Function<SuggestException, T> instead) {
        try {
            return work.get();
        } catch (RuntimeException e) {
            SuggestException failure = Failures.plain(e);
            if (failure.code() == Code.CANCELLED) {
                throw failure;
            }
            return instead.apply(failure);
        }
    }
}
