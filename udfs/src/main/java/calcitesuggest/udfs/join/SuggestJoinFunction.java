package calcitesuggest.udfs.join;

import static java.util.Objects.requireNonNull;

import calcitesuggest.SuggestException;
import calcitesuggest.join.JoinFinder;
import calcitesuggest.join.JoinRecommender;
import calcitesuggest.join.JoinRequest;
import calcitesuggest.join.JoinSuggestion;
import calcitesuggest.join.spelling.Review;
import calcitesuggest.match.MatchKind;
import calcitesuggest.model.Models;
import calcitesuggest.table.Column;
import calcitesuggest.table.DataType;
import calcitesuggest.table.KeyMatch;
import calcitesuggest.table.KeyPair;
import calcitesuggest.udfs.function.Call;
import calcitesuggest.udfs.function.Parameter;
import calcitesuggest.udfs.function.RecommenderFunction;
import calcitesuggest.udfs.function.Signature;
import calcitesuggest.udfs.function.Suggestion;
import calcitesuggest.udfs.sql.ColumnList;
import calcitesuggest.udfs.table.SqlTable;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** {@code SUGGEST_JOIN(t1, t2)}: the ways to join two tables. */
public final class SuggestJoinFunction extends RecommenderFunction {
    static final Parameter LEFT = Parameter.required("t1", Parameter.Kind.TABLE, "the left table");
    static final Parameter RIGHT = Parameter.required("t2", Parameter.Kind.TABLE, "the right table");
    private static final Parameter REJECTED =
            Parameter.optional("rejected", Parameter.Kind.TABLE, "left and right values that must not be paired");
    private static final Parameter ACCEPTED =
            Parameter.optional("accepted", Parameter.Kind.TABLE, "left and right values that must be paired");
    private static final int SHARE_DIGITS = 4;
    private static final Signature SIGNATURE = new Signature(
            "SUGGEST_JOIN", "ways to join two tables", LEFT, RIGHT, Parameter.TOP, Parameter.EXACT, REJECTED, ACCEPTED);

    public SuggestJoinFunction() {
        super(
                SIGNATURE,
                new Column("left_columns", DataType.TEXT),
                new Column("right_columns", DataType.TEXT),
                new Column("join_type", DataType.TEXT),
                new Column("relationship", DataType.TEXT),
                new Column("left_match", DataType.DOUBLE),
                new Column("right_match", DataType.DOUBLE),
                new Column("result_rows", DataType.INTEGER),
                new Column("matched_pairs", DataType.INTEGER),
                new Column("left_null_keys", DataType.INTEGER),
                new Column("right_null_keys", DataType.INTEGER),
                new Column("sampled", DataType.BOOLEAN),
                new Column("likeness_pairs", DataType.INTEGER));
    }

    @Override
    protected List<String> furtherQueries() {
        return List.of("unmatched_sql");
    }

    @Override
    public void loadModels(Models models) {
        JoinRecommender.of(models);
    }

    @Override
    public List<Suggestion> suggest(Call call) {
        int top = call.count(Parameter.TOP, DEFAULT_TOP);
        SqlTable left = call.table(LEFT);
        SqlTable right = call.table(RIGHT);
        Review review = new Review(pairs(call, REJECTED), pairs(call, ACCEPTED));
        JoinFinder finder = new JoinFinder(
                left, right, call.models(), new JoinRequest(top, call.flag(Parameter.EXACT), false, review));
        List<JoinSuggestion> joins = finder.suggest();
        finder.hint()
                .filter(hint -> joins.isEmpty())
                .ifPresent(hint -> call.session().warn(StringUtils.capitalize(hint) + "."));
        try {
            return joins.stream().map(join -> row(left, right, join)).toList();
        } catch (SuggestException unwritable) {
            // Stock Calcite holds no literal outside Latin-1, and the plain joins need none.
            List<JoinSuggestion> plain =
                    JoinRecommender.of(call.models()).suggest(left, right, top, call.flag(Parameter.EXACT));
            if (plain.isEmpty()) {
                throw unwritable;
            }
            String clause = "a better join is left out: " + StringUtils.removeEnd(unwritable.getMessage(), ".");
            return plain.stream()
                    .map(join -> row(left, right, join.noting(clause)))
                    .toList();
        }
    }

    private static Set<List<String>> pairs(Call call, Parameter parameter) {
        if (call.text(parameter).isEmpty()) {
            return Set.of();
        }
        SqlTable pairs = call.table(parameter);
        if (pairs.columns().size() != 2) {
            throw SIGNATURE.misuse(
                    "The argument " + parameter.name() + " needs two columns: a left value and a right one.");
        }
        try (Stream<@Nullable Object[]> rows = pairs.rows()) {
            return rows.filter(row -> row[0] != null && row[1] != null)
                    .map(row -> Review.pair(requireNonNull(row[0]), requireNonNull(row[1])))
                    .collect(ImmutableSet.toImmutableSet());
        }
    }

    private static Suggestion row(SqlTable left, SqlTable right, JoinSuggestion join) {
        KeyMatch match = join.match();
        return new Suggestion(
                Arrays.asList(
                        ColumnList.format(left, Lists.transform(join.keys(), KeyPair::left)),
                        ColumnList.format(right, Lists.transform(join.keys(), KeyPair::right)),
                        join.type().name(),
                        join.relationship().label(),
                        roundedDown(match.left().keyedShare()),
                        roundedDown(match.right().keyedShare()),
                        join.resultRows(),
                        match.pairs(),
                        match.left().rows() - match.left().keyedRows(),
                        match.right().rows() - match.right().keyedRows(),
                        join.sampled(),
                        (long) join.plan().mapped(MatchKind.LIKENESS).size()),
                join.score(),
                join.score(),
                join.reason(),
                JoinSql.of(left, right, join.plan(), join.type()),
                List.of(JoinSql.unmatched(left, right, join.plan())));
    }

    /** So that 1 means every row. */
    private static double roundedDown(double share) {
        return BigDecimal.valueOf(share)
                .setScale(SHARE_DIGITS, RoundingMode.DOWN)
                .doubleValue();
    }
}
