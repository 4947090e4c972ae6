package calcitesuggest.driver.catalog;

import calcitesuggest.driver.folder.LazyLookup;
import calcitesuggest.table.Column;
import calcitesuggest.table.DataType;
import calcitesuggest.udfs.catalog.FileListing;
import calcitesuggest.udfs.clean.SuggestCleanFunction;
import calcitesuggest.udfs.concat.SuggestConcatFunction;
import calcitesuggest.udfs.files.Rereadable;
import calcitesuggest.udfs.function.Parameter;
import calcitesuggest.udfs.function.RecommenderFunction;
import calcitesuggest.udfs.function.Signature;
import calcitesuggest.udfs.next.SuggestNextFunction;
import calcitesuggest.udfs.registry.FunctionRegistry;
import calcitesuggest.udfs.sql.Select;
import calcitesuggest.udfs.sql.Sql;
import calcitesuggest.udfs.table.Catalog;
import calcitesuggest.udfs.table.Session;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ObjectArrays;
import java.sql.Connection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.calcite.schema.Table;
import org.apache.calcite.schema.impl.AbstractSchema;
import org.apache.calcite.schema.lookup.Lookup;
import org.apache.calcite.sql.SqlNode;
import org.jspecify.annotations.Nullable;

/** The suggestions as views, for tools that browse tables and call no functions. */
public final class SuggestSchema extends AbstractSchema {
    private static final String NAME = "suggest";

    private static final List<Column> FUNCTIONS = List.of(text("function_name"), text("call_form"), text("summary"));
    private static final List<Column> ARGUMENTS = List.of(
            text("function_name"),
            new Column("ordinal_position", DataType.INTEGER),
            text("argument_name"),
            new Column("required", DataType.BOOLEAN),
            text("takes"),
            text("description"));

    private static final ImmutableMap<String, Table> VIEWS = ImmutableMap.of(
            "functions", new ComputedView(FUNCTIONS, (session, name) -> functions()),
            "arguments", new ComputedView(ARGUMENTS, (session, name) -> arguments()),
            "relationships", new ComputedView(Relationships.COLUMNS, (session, unused) -> Relationships.all(session)),
            "warnings", new ComputedView(List.of(text("table_name"), text("warning")), SuggestSchema::warnings),
            "next_steps", ofEachTable(new SuggestNextFunction(), table -> true),
            "fixes", ofEachTable(new SuggestCleanFunction(), table -> true),
            "stacks", ofEachTable(new SuggestConcatFunction(), MendedViews::isPattern));

    private final TidyViews tidyViews;
    private final MendedViews mendedViews;

    /** {@code views} makes a view of a query on that connection. */
    public SuggestSchema(Connection connection, Function<SqlNode, Table> views) {
        tidyViews = new TidyViews(connection, views);
        mendedViews = new MendedViews(connection, views);
    }

    /** It is {@code suggest}, unless one of the user's own schemas has that name. */
    public static String nameAmong(Lookup<?> usersSchemas) {
        String name = NAME;
        for (int number = 2; usersSchemas.getIgnoreCase(name) != null; number++) {
            name = NAME + "_" + number;
        }
        return name;
    }

    @Override
    public Lookup<Table> tables() {
        return Lookup.concat(LazyLookup.of(VIEWS), tidyViews, mendedViews);
    }

    private static Column text(String name) {
        return new Column(name, DataType.TEXT);
    }

    private static Stream<@Nullable Object[]> functions() {
        return FunctionRegistry.signatures().stream()
                .map(function -> new @Nullable Object[] {function.name(), function.usage(), function.summary()});
    }

    private static Stream<@Nullable Object[]> arguments() {
        return FunctionRegistry.signatures().stream()
                .flatMap(function -> IntStream.range(0, function.parameters().size())
                        .mapToObj(i -> {
                            Parameter argument = function.parameters().get(i);
                            return new @Nullable Object[] {
                                function.name(),
                                i + 1L,
                                argument.name(),
                                argument.required(),
                                argument.kind().wording(),
                                argument.description()
                            };
                        }));
    }

    private static Stream<Catalog.Entry> tables(Schemas schemas, Optional<String> only) {
        return schemas.storedTables().stream()
                .filter(table -> only.map(table.qualifiedName()::equals).orElse(true));
    }

    private static Stream<@Nullable Object[]> warnings(Session session, Optional<String> only) {
        return tables(new Schemas(session), only)
                .flatMap(table -> warnings(table).stream().map(warning ->
                        new @Nullable Object[] {table.qualifiedName(), FileListing.shown(warning, session)}));
    }

    private static List<String> warnings(Catalog.Entry table) {
        return Schemas.orIfBroken(
                () -> table.unwrap(Rereadable.class).map(Rereadable::warnings).orElse(List.of()),
                failure -> List.of(String.valueOf(failure.getMessage())));
    }

    /** A function's suggestions for each table of some kind. */
    private static Table ofEachTable(RecommenderFunction function, Predicate<Catalog.Entry> kind) {
        List<Column> columns = ImmutableList.<Column>builder()
                .add(text("table_name"))
                .addAll(function.columns())
                .build();
        return new ComputedView(columns, (session, only) -> {
            Schemas schemas = new Schemas(session);
            return tables(schemas, only)
                    .filter(kind)
                    .flatMap(table -> suggestions(function, schemas.argument(table), session).stream()
                            .map(row -> ObjectArrays.<@Nullable Object>concat(table.qualifiedName(), row)));
        });
    }

    /** A table that cannot be read has one row, whose reason says why. */
    private static List<@Nullable Object[]> suggestions(RecommenderFunction function, String table, Session session) {
        Signature signature = function.signature();
        SqlNode call = Sql.tableFunction(
                signature.name(), Map.of(signature.parameters().get(0).name(), Sql.literal(table)));
        return Schemas.orIfBroken(
                () -> session.list(Select.all(call).build()),
                failure -> List.<@Nullable Object[]>of(function.columns().stream()
                        .map(column -> column.name().equals("reason")
                                ? FileListing.shown(String.valueOf(failure.getMessage()), session)
                                : null)
                        .toArray()));
    }
}
