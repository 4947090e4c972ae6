package calcitesuggest.udfs.pivot;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.groupby.Dimension;
import calcitesuggest.groupby.Period;
import calcitesuggest.model.Models;
import calcitesuggest.pivot.PivotRecommender;
import calcitesuggest.pivot.PivotRequest;
import calcitesuggest.pivot.PivotSuggestion;
import calcitesuggest.table.Column;
import calcitesuggest.table.DataType;
import calcitesuggest.udfs.function.Call;
import calcitesuggest.udfs.function.Parameter;
import calcitesuggest.udfs.function.Parameter.Kind;
import calcitesuggest.udfs.function.RecommenderFunction;
import calcitesuggest.udfs.function.Signature;
import calcitesuggest.udfs.function.Suggestion;
import calcitesuggest.udfs.groupby.SuggestGroupByFunction;
import calcitesuggest.udfs.sql.ColumnList;
import calcitesuggest.udfs.table.SqlTable;
import com.google.common.collect.Lists;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** {@code SUGGEST_PIVOT}: a row for each layout. */
public final class SuggestPivotFunction extends RecommenderFunction {
    private static final Parameter DIMS =
            Parameter.optional("dims", Kind.COLUMNS, "the columns to lay out as index and header");
    private static final Parameter VALUE_COLUMN =
            Parameter.optional("value_column", Kind.COLUMNS, "the column to aggregate in the cells");
    private static final Parameter WIDTH =
            Parameter.optional("width", Kind.COUNT, "how many header values get a column of their own");
    private static final Parameter HEADER_COLUMNS =
            Parameter.optional("header_columns", Kind.COLUMNS, "those of dims that must go across the top");

    /** Calcite compiles each query into methods, whose size Java limits. */
    private static final int MAX_WIDTH = 200;

    private static final Signature SIGNATURE = new Signature(
            "SUGGEST_PIVOT",
            "ways to lay a table out as a pivot table",
            Parameter.TABLE,
            DIMS,
            VALUE_COLUMN,
            Parameter.TOP,
            SuggestGroupByFunction.DATES_BY,
            WIDTH,
            Parameter.EXACT,
            HEADER_COLUMNS);

    public SuggestPivotFunction() {
        super(
                SIGNATURE,
                new Column("index_columns", DataType.TEXT),
                new Column("header_columns", DataType.TEXT),
                new Column("value_column", DataType.TEXT),
                new Column("aggregate_function", DataType.TEXT),
                new Column("empty_share", DataType.DOUBLE),
                new Column("result_rows", DataType.INTEGER),
                new Column("sampled", DataType.BOOLEAN));
    }

    @Override
    public void loadModels(Models models) {
        PivotRecommender.of(models);
    }

    @Override
    public List<Suggestion> suggest(Call call) {
        SqlTable table = call.table(Parameter.TABLE);
        PivotRecommender recommender = PivotRecommender.of(call.models());
        PivotRequest request = request(call, table);
        return call
                .columns(HEADER_COLUMNS, table)
                .filter(header -> !header.isEmpty())
                .map(header -> List.of(recommender.layOut(table, request, header)))
                .orElseGet(() -> recommender.suggest(table, request))
                .stream()
                .map(pivot -> row(table, pivot))
                .toList();
    }

    private static PivotRequest request(Call call, SqlTable table) {
        int width = call.count(WIDTH, PivotRequest.DEFAULT_WIDTH);
        if (width > MAX_WIDTH) {
            throw new SuggestException(Code.LIMIT_EXCEEDED, "The argument width can be at most " + MAX_WIDTH + ".");
        }
        return new PivotRequest(
                call.columns(DIMS, table).orElse(List.of()),
                valueColumn(call, table),
                call.choice(SuggestGroupByFunction.DATES_BY, Period.class),
                width,
                call.count(Parameter.TOP, DEFAULT_TOP),
                call.flag(Parameter.EXACT));
    }

    /** One name, which is taken as it stands if the table has it, commas and quotes included. */
    private static Optional<Integer> valueColumn(Call call, SqlTable table) {
        Optional<Integer> verbatim =
                call.text(VALUE_COLUMN).map(table.columnNames()::indexOf).filter(column -> column >= 0);
        if (verbatim.isPresent()) {
            return verbatim;
        }
        List<Integer> columns = call.columns(VALUE_COLUMN, table).orElse(List.of());
        if (columns.size() > 1) {
            throw new SuggestException(Code.BAD_ARGUMENT, "The argument value_column takes one column.");
        }
        return columns.stream().findFirst();
    }

    private static Suggestion row(SqlTable table, PivotSuggestion pivot) {
        return new Suggestion(
                Arrays.asList(
                        ColumnList.format(table, Lists.transform(pivot.index(), Dimension::column)),
                        ColumnList.format(table, Lists.transform(pivot.header(), Dimension::column)),
                        pivot.measure().column().map(table.columnNames()::get).orElse(null),
                        pivot.measure().aggregate().name(),
                        pivot.emptyShare(),
                        pivot.resultRows(),
                        pivot.sampled()),
                pivot.score(),
                pivot.overflows() || pivot.totals().areInDoubt() ? 0 : pivot.dimensionsScore(),
                pivot.reason(),
                PivotSql.of(table, pivot),
                List.of());
    }
}
