package calcitesuggest.udfs.join;

import calcitesuggest.join.JoinFinder;
import calcitesuggest.join.JoinRecommender;
import calcitesuggest.join.JoinRequest;
import calcitesuggest.join.condition.KeyExpression;
import calcitesuggest.join.spelling.Translation;
import calcitesuggest.match.likeness.Likeness;
import calcitesuggest.model.Models;
import calcitesuggest.table.Column;
import calcitesuggest.table.DataType;
import calcitesuggest.table.Values;
import calcitesuggest.udfs.function.Call;
import calcitesuggest.udfs.function.Parameter;
import calcitesuggest.udfs.function.RecommenderFunction;
import calcitesuggest.udfs.function.Signature;
import calcitesuggest.udfs.function.Suggestion;
import calcitesuggest.udfs.sql.ColumnList;
import calcitesuggest.udfs.table.SqlTable;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** {@code SUGGEST_VALUE_MATCHES(t1, t2)}: the keys that two tables spell differently, for review. */
public final class SuggestValueMatchesFunction extends RecommenderFunction {
    private static final Parameter LEFT_COLUMN =
            Parameter.optional("left_column", Parameter.Kind.COLUMNS, "the left table's key");
    private static final Parameter RIGHT_COLUMN =
            Parameter.optional("right_column", Parameter.Kind.COLUMNS, "the right table's key");
    private static final Signature SIGNATURE = new Signature(
            "SUGGEST_VALUE_MATCHES",
            "the keys that two tables spell differently",
            SuggestJoinFunction.LEFT,
            SuggestJoinFunction.RIGHT,
            LEFT_COLUMN,
            RIGHT_COLUMN,
            Parameter.TOP);

    public SuggestValueMatchesFunction() {
        super(
                SIGNATURE,
                new Column("left_column", DataType.TEXT),
                new Column("right_column", DataType.TEXT),
                new Column("left_value", DataType.TEXT),
                new Column("right_value", DataType.TEXT),
                new Column("matched_by", DataType.TEXT),
                new Column("in_join", DataType.BOOLEAN));
    }

    @Override
    protected boolean hasSql() {
        return false;
    }

    @Override
    public void loadModels(Models models) {
        JoinRecommender.of(models);
        Likeness.of(models);
    }

    @Override
    public List<Suggestion> suggest(Call call) {
        int top = call.count(Parameter.TOP, Integer.MAX_VALUE);
        SqlTable left = call.table(SuggestJoinFunction.LEFT);
        SqlTable right = call.table(SuggestJoinFunction.RIGHT);
        Optional<Translation> found = new JoinFinder(left, right, call.models(), JoinRequest.REVIEW)
                .translation(call.columns(LEFT_COLUMN, left), call.columns(RIGHT_COLUMN, right));
        return found.map(translation ->
                        rows(translation, name(left, translation.leftKey()), name(right, translation.rightKey()), top))
                .orElse(List.of());
    }

    private static List<Suggestion> rows(Translation translation, String leftColumn, String rightColumn, int top) {
        return translation.differing().stream()
                .limit(top)
                .map(match -> new Suggestion(
                        Arrays.asList(
                                leftColumn,
                                rightColumn,
                                Values.text(match.left()),
                                Values.text(match.right()),
                                match.kind().name(),
                                match.isUsed()),
                        match.score(),
                        match.reason(),
                        null))
                .toList();
    }

    /** One column by its bare name, and two as a list. */
    private static String name(SqlTable table, KeyExpression key) {
        List<Integer> columns = key.columns();
        return columns.size() == 1 ? table.columns().get(columns.get(0)).name() : ColumnList.format(table, columns);
    }
}
