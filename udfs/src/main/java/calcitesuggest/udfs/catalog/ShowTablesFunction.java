package calcitesuggest.udfs.catalog;

import calcitesuggest.table.Column;
import calcitesuggest.table.DataType;
import calcitesuggest.text.Phrases;
import calcitesuggest.udfs.function.Call;
import calcitesuggest.udfs.function.FunctionDefinition;
import calcitesuggest.udfs.function.Signature;
import calcitesuggest.udfs.function.Signature.Trait;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The function behind {@code SHOW TABLES}. */
public final class ShowTablesFunction implements FunctionDefinition {
    public static final Signature SIGNATURE =
            new Signature("SHOW_TABLES", "every table, by the name to type").with(Trait.METADATA);

    private static final int FILES_SHOWN = 3;

    @Override
    public Signature signature() {
        return SIGNATURE;
    }

    @Override
    public List<Column> columns(Call call) {
        return List.of(new Column("table_name", DataType.TEXT), new Column("source", DataType.TEXT));
    }

    @Override
    public Stream<@Nullable Object[]> rows(Call call) {
        List<String> others = call.session()
                .root(FileListing.class)
                .map(FileListing::passedOver)
                .orElse(List.of());
        if (!others.isEmpty()) {
            call.session()
                    .warn("Passed over " + Phrases.count(others.size(), "file") + " of no known format: "
                            + Phrases.list(others, FILES_SHOWN) + ".");
        }
        return call.session().catalog().tables().stream().map(entry -> new @Nullable Object[] {
            entry.qualifiedName(),
            entry.unwrap(Origin.class)
                    .map(origin -> FileListing.shown(origin.location(), call.session()))
                    .orElse(null)
        });
    }
}
