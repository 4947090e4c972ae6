package calcitesuggest.udfs.reshape;

import calcitesuggest.reshape.TidyRecommender;
import calcitesuggest.table.Column;
import calcitesuggest.table.DataType;
import calcitesuggest.udfs.function.Call;
import calcitesuggest.udfs.function.Parameter;
import calcitesuggest.udfs.function.Signature;
import calcitesuggest.udfs.function.Suggestion;
import calcitesuggest.udfs.function.SuggestionFunction;
import calcitesuggest.udfs.sheets.Sheets;
import java.util.Arrays;
import java.util.List;

/** {@code SUGGEST_TIDY(t)}: one row for each chain of steps that may make a table relational. */
public final class SuggestTidyFunction extends SuggestionFunction {
    private static final Parameter TOTALS =
            Parameter.optional("totals", Parameter.Kind.FLAG, "keep aggregate rows and columns");
    private static final Signature SIGNATURE = new Signature(
            "SUGGEST_TIDY", "chains of steps that make a table relational", Parameter.TABLE, TOTALS, Parameter.TOP);

    @Override
    public Signature signature() {
        return SIGNATURE;
    }

    @Override
    protected List<Column> ownColumns() {
        return List.of(new Column("steps", DataType.TEXT));
    }

    @Override
    protected List<Suggestion> suggest(Call call) {
        return TidyRecommender.of(call.models())
                .suggest(Sheets.study(call, Parameter.TABLE), call.flag(TOTALS), call.count(Parameter.TOP, DEFAULT_TOP))
                .stream()
                .map(tidy -> new Suggestion(
                        Arrays.asList(tidy.chain().text()),
                        tidy.score(),
                        tidy.reason(),
                        ReshapeFunction.query(call.table(Parameter.TABLE), tidy.chain())))
                .toList();
    }
}
