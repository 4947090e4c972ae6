package calcitesuggest.driver.catalog;

import static java.util.Objects.requireNonNull;

import calcitesuggest.table.Column;
import calcitesuggest.udfs.relationships.SuggestRelationshipsFunction;
import calcitesuggest.udfs.sql.ColumnList;
import calcitesuggest.udfs.sql.Select;
import calcitesuggest.udfs.sql.Sql;
import calcitesuggest.udfs.sql.TableArgument;
import calcitesuggest.udfs.table.Catalog;
import calcitesuggest.udfs.table.Session;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.util.Util;
import org.jspecify.annotations.Nullable;

/** What {@code SUGGEST_RELATIONSHIPS} finds in each schema. */
final class Relationships {
    private static final SuggestRelationshipsFunction FUNCTION = new SuggestRelationshipsFunction();

    static final List<Column> COLUMNS = FUNCTION.columns();

    /** Between two tables of one schema, with the columns paired by position. */
    record ForeignKey(String table, List<String> columns, String parentTable, List<String> parentColumns) {}

    private Relationships() {}

    static Stream<@Nullable Object[]> all(Session session) {
        return new Schemas(session)
                .storedTables().stream()
                        .map(Catalog.Entry::schema)
                        .distinct()
                        .flatMap(schema -> rows(schema, session).stream());
    }

    /** The schema must hold a stored table. */
    static List<ForeignKey> keys(List<String> schema, Session session) {
        List<String> names = Lists.transform(COLUMNS, Column::name);
        return rows(schema, session).stream()
                // A tool would join a list of keys on its whole cell.
                .filter(row -> row[names.indexOf(SuggestRelationshipsFunction.LIST_SEPARATOR)] == null)
                .map(row -> key(column -> (String) requireNonNull(row[names.indexOf(column)]), session))
                .toList();
    }

    private static ForeignKey key(Function<String, String> row, Session session) {
        return new ForeignKey(
                ownName(row.apply("from_table"), session),
                ColumnList.parse(row.apply("from_columns")),
                ownName(row.apply("to_table"), session),
                ColumnList.parse(row.apply("to_columns")));
    }

    private static String ownName(String table, Session session) {
        return Util.last(((SqlIdentifier)
                        TableArgument.parse(table, session.parserConfig()).orElseThrow())
                .names);
    }

    private static List<@Nullable Object[]> rows(List<String> schema, Session session) {
        Schemas schemas = new Schemas(session);
        Map<String, SqlNode> arguments = schema.isEmpty() && schemas.isMainDefault()
                ? Map.of()
                : Map.of("schema", Sql.literal(schemas.argument(schema)));
        return session.list(Select.all(Sql.tableFunction(FUNCTION.signature().name(), arguments))
                .build());
    }
}
