package calcitesuggest.udfs.relationships;

import calcitesuggest.join.JoinType;
import calcitesuggest.join.Relationship;
import calcitesuggest.model.Models;
import calcitesuggest.relationships.ForeignKey;
import calcitesuggest.relationships.RelationshipRecommender;
import calcitesuggest.table.Column;
import calcitesuggest.table.DataType;
import calcitesuggest.table.KeyMatch;
import calcitesuggest.udfs.function.Call;
import calcitesuggest.udfs.function.Parameter;
import calcitesuggest.udfs.function.RecommenderFunction;
import calcitesuggest.udfs.function.Signature;
import calcitesuggest.udfs.function.Suggestion;
import calcitesuggest.udfs.join.JoinSql;
import calcitesuggest.udfs.sql.ColumnList;
import calcitesuggest.udfs.table.SqlTable;
import java.util.Arrays;
import java.util.List;

/** {@code SUGGEST_RELATIONSHIPS([schema])}: the foreign keys of a schema, declared or not. */
public final class SuggestRelationshipsFunction extends RecommenderFunction {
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
                new Column("sampled", DataType.BOOLEAN));
    }

    @Override
    public void loadModels(Models models) {
        RelationshipRecommender.of(models);
    }

    @Override
    public List<Suggestion> suggest(Call call) {
        int top = call.count(Parameter.TOP, Integer.MAX_VALUE);
        List<SqlTable> tables = SchemaTables.readable(SchemaTables.named(call.text(SCHEMA), call.session()));
        return RelationshipRecommender.of(call.models())
                .suggest(SchemaTables.withDeclaredKeys(tables), call.flag(Parameter.EXACT))
                .stream()
                .limit(top)
                .map(key -> row(key, tables))
                .toList();
    }

    private static Suggestion row(ForeignKey key, List<SqlTable> tables) {
        SqlTable child = tables.get(key.child());
        SqlTable parent = tables.get(key.parent());
        KeyMatch.Side referring = key.match().left();
        return new Suggestion(
                Arrays.asList(
                        child.entry().orElseThrow().qualifiedName(),
                        ColumnList.format(child, key.reference().from().positions()),
                        parent.entry().orElseThrow().qualifiedName(),
                        ColumnList.format(parent, key.reference().to().positions()),
                        Relationship.of(key.match()).label(),
                        key.declared(),
                        referring.keyedRows() - referring.matchedRows(),
                        referring.rows() - referring.keyedRows(),
                        key.sampled()),
                key.score(),
                key.reason(tables),
                JoinSql.of(child, parent, key.pairs(), JoinType.LEFT));
    }
}
