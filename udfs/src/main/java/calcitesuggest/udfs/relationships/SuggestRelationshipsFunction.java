package calcitesuggest.udfs.relationships;

import calcitesuggest.join.JoinType;
import calcitesuggest.join.Relationship;
import calcitesuggest.model.Models;
import calcitesuggest.relationships.Columns;
import calcitesuggest.relationships.Findings;
import calcitesuggest.relationships.Findings.ListReference;
import calcitesuggest.relationships.ForeignKey;
import calcitesuggest.relationships.Reference;
import calcitesuggest.relationships.RelationshipRecommender;
import calcitesuggest.reshape.steps.Chain;
import calcitesuggest.reshape.steps.SplitCells;
import calcitesuggest.table.Column;
import calcitesuggest.table.DataType;
import calcitesuggest.table.KeyMatch;
import calcitesuggest.text.Names;
import calcitesuggest.udfs.function.Call;
import calcitesuggest.udfs.function.Parameter;
import calcitesuggest.udfs.function.RecommenderFunction;
import calcitesuggest.udfs.function.Signature;
import calcitesuggest.udfs.function.Suggestion;
import calcitesuggest.udfs.join.JoinSql;
import calcitesuggest.udfs.reshape.ReshapeFunction;
import calcitesuggest.udfs.sql.ColumnList;
import calcitesuggest.udfs.sql.Sql;
import calcitesuggest.udfs.table.Session;
import calcitesuggest.udfs.table.SqlTable;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlNode;
import org.jspecify.annotations.Nullable;

/** {@code SUGGEST_RELATIONSHIPS([schema])}: the foreign keys of a schema, declared or not. */
public final class SuggestRelationshipsFunction extends RecommenderFunction {
    /** The column that is NULL for a key that joins on equal values. */
    public static final String LIST_SEPARATOR = "list_separator";

    private static final Parameter SCHEMA =
            Parameter.optional("schema", Parameter.Kind.SCHEMA, "a folder, workbook or database");
    private static final Signature SIGNATURE = new Signature(
            "SUGGEST_RELATIONSHIPS", "the foreign keys of a schema", SCHEMA, Parameter.TOP, Parameter.EXACT);

    public SuggestRelationshipsFunction() {
        super(
                SIGNATURE,
                new Column("from_table", DataType.TEXT),
                new Column("from_columns", DataType.TEXT),
                new Column("to_table", DataType.TEXT),
                new Column("to_columns", DataType.TEXT),
                new Column("relationship", DataType.TEXT),
                new Column("declared", DataType.BOOLEAN),
                new Column("orphan_rows", DataType.INTEGER),
                new Column("null_keys", DataType.INTEGER),
                new Column("sampled", DataType.BOOLEAN),
                new Column(LIST_SEPARATOR, DataType.TEXT));
    }

    @Override
    public void loadModels(Models models) {
        RelationshipRecommender.of(models);
    }

    @Override
    public List<Suggestion> suggest(Call call) {
        int top = call.count(Parameter.TOP, Integer.MAX_VALUE);
        List<SqlTable> tables = SchemaTables.readable(SchemaTables.named(call.text(SCHEMA), call.session()));
        Findings found = RelationshipRecommender.of(call.models())
                .find(SchemaTables.withDeclaredKeys(tables), call.flag(Parameter.EXACT));
        return Stream.concat(
                        found.keys().stream().map(key -> row(key, tables, tables.get(key.child()), null)),
                        found.lists().stream().map(list -> row(list, tables)))
                .sorted(Comparator.comparingDouble(row -> -row.score()))
                .limit(top)
                .toList();
    }

    /** A list is counted and joined with a row for each of its values. */
    private static Suggestion row(ListReference list, List<SqlTable> tables) {
        SqlTable child = tables.get(list.from().column().table());
        SplitCells step = list.from().split();
        Session session = child.session();
        SqlNode query = ReshapeFunction.query(child, Chain.parse(step.clause().toString()));
        SqlTable split =
                session.table("SELECT * FROM (" + session.text(query) + ") AS " + session.text(Sql.name(child.name())));
        List<SqlTable> ends = List.of(split, tables.get(list.to().table()));
        Reference reference = new Reference(
                new Columns(0, List.of(Names.indexOfColumn(step.column(), split.columnNames(), child.name()))),
                new Columns(1, list.to().positions()));
        return row(ForeignKey.counted(reference, ends, list.score()), ends, child, step.separator());
    }

    private static Suggestion row(ForeignKey key, List<SqlTable> tables, SqlTable stored, @Nullable String separator) {
        SqlTable child = tables.get(key.child());
        SqlTable parent = tables.get(key.parent());
        KeyMatch.Side referring = key.match().left();
        return new Suggestion(
                Arrays.asList(
                        stored.entry().orElseThrow().qualifiedName(),
                        ColumnList.format(child, key.reference().from().positions()),
                        parent.entry().orElseThrow().qualifiedName(),
                        ColumnList.format(parent, key.reference().to().positions()),
                        (separator == null ? Relationship.of(key.match()) : Relationship.MANY_TO_MANY).label(),
                        key.declared(),
                        referring.keyedRows() - referring.matchedRows(),
                        referring.rows() - referring.keyedRows(),
                        key.sampled(),
                        separator),
                key.score(),
                (separator == null ? "" : "With a row for each listed value, ") + key.reason(tables),
                JoinSql.of(child, parent, key.pairs(), JoinType.LEFT));
    }
}
