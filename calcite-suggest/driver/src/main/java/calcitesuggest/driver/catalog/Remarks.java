package calcitesuggest.driver.catalog;

import calcitesuggest.udfs.catalog.FileListing;
import calcitesuggest.udfs.catalog.Origin;
import calcitesuggest.udfs.files.Rereadable;
import calcitesuggest.udfs.sql.ColumnList;
import calcitesuggest.udfs.table.Catalog;
import calcitesuggest.udfs.table.Session;
import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a listing says of each table: its file, the warnings about that, and the view that mends them. It is the one place
 * where every JDBC tool shows a word of ours. One is made for each listing.
 */
final class Remarks {
    private final Session session;
    private final String suggestSchema;
    private final ExaminedFiles examined;
    private final Supplier<Map<List<String>, String>> viewNames;

    Remarks(Session session, String suggestSchema) {
        this.session = session;
        this.suggestSchema = suggestSchema;
        this.examined = new ExaminedFiles(session);
        this.viewNames = Suppliers.memoize(() -> TidyViews.files(new Schemas(session)).entrySet().stream()
                .collect(Collectors.toMap(view -> view.getValue().path(), Map.Entry::getKey)));
    }

    @Nullable
    String of(Catalog.Entry table) {
        session.checkCancelled();
        return table.unwrap(Origin.class)
                .map(origin -> {
                    List<String> notes = Schemas.orIfBroken(
                            () -> notes(table), failure -> List.of(String.valueOf(failure.getMessage())));
                    return FileListing.shown(
                            origin.location() + (notes.isEmpty() ? "" : ". " + String.join(" ", notes)), session);
                })
                .orElse(null);
    }

    private List<String> notes(Catalog.Entry table) {
        Optional<Rereadable> file = table.unwrap(Rereadable.class);
        if (file.isEmpty()) {
            return List.of();
        }
        if (!examined.includes(table)) {
            return List.of("It is not yet checked for totals and other faults; listing its columns does that.");
        }
        List<String> notes = new ArrayList<>(file.get().warnings());
        String view = TidyViews.hasWarnings(table) ? viewNames.get().get(table.path()) : null;
        if (view != null) {
            List<String> views = TidyViews.listedEndings(table, session).stream()
                    .map(ending -> suggestSchema + "." + ColumnList.quote(view + ending))
                    .toList();
            if (!views.isEmpty()) {
                notes.add("For the tidy table, use " + String.join(" or ", views) + ".");
            }
        }
        return notes;
    }
}
