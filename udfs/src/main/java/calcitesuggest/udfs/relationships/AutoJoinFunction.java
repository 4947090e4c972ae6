package calcitesuggest.udfs.relationships;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.join.JoinFinder;
import calcitesuggest.join.JoinRequest;
import calcitesuggest.join.JoinSuggestion;
import calcitesuggest.join.JoinType;
import calcitesuggest.join.Relationship;
import calcitesuggest.join.condition.Condition;
import calcitesuggest.model.Models;
import calcitesuggest.next.Operator;
import calcitesuggest.relationships.RelationshipRecommender;
import calcitesuggest.udfs.auto.ConfidenceThreshold;
import calcitesuggest.udfs.function.Call;
import calcitesuggest.udfs.function.Parameter;
import calcitesuggest.udfs.function.QueryFunction;
import calcitesuggest.udfs.function.Signature;
import calcitesuggest.udfs.join.JoinSql;
import calcitesuggest.udfs.table.SqlTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlNode;

/** {@code AUTO_JOIN(t1, ..., tn)}: the tables joined, through bridge tables where they do not meet. */
public final class AutoJoinFunction implements QueryFunction {
    private static final int MAX_TABLES = 12;
    private static final List<Parameter> TABLES = IntStream.rangeClosed(1, MAX_TABLES)
            .mapToObj(n -> new Parameter("t" + n, Parameter.Kind.TABLE, n <= 2, "a table to join"))
            .toList();
    private static final Signature SIGNATURE = new Signature(
                    "AUTO_JOIN", "the tables joined, through others if need be, if the way is sure", TABLES)
            .performing(Operator.JOIN);

    @Override
    public Signature signature() {
        return SIGNATURE;
    }

    @Override
    public SqlNode query(Call call) {
        List<SqlTable> wanted = TABLES.stream()
                .filter(table -> table.required() || call.text(table).isPresent())
                .map(call::table)
                .toList();
        LinkFinder finder = new LinkFinder(wanted, call.models());
        if (wanted.size() == 2) {
            Optional<JoinSuggestion> sure = sureJoin(wanted.get(0), wanted.get(1), call.models());
            if (sure.filter(join -> join.match().right().isUnique()).isEmpty()) {
                refuseSeries(wanted.get(0), wanted.get(1), call.models());
            }
            if (sure.isPresent()) {
                JoinSuggestion join = sure.get();
                return JoinSql.of(
                        wanted.get(0),
                        wanted.get(1),
                        join.plan(),
                        JoinType.keeping(true, join.type().keepsRight()));
            }
        }
        return finder.amongWanted().join().orElseGet(() -> {
            JoinPlanner planner = finder.withBridges();
            return planner.join()
                    .or(() -> wanted.size() > 2 ? inTurn(wanted, call.models()) : Optional.empty())
                    .orElseThrow(planner::refusal);
        });
    }

    /** The best join by rules, if it is sure and not many-to-many. */
    private static Optional<JoinSuggestion> sureJoin(SqlTable left, SqlTable right, Models models) {
        return new JoinFinder(left, right, models, JoinRequest.UNATTENDED)
                .suggest().stream()
                        .findFirst()
                        .filter(join -> join.score() >= ConfidenceThreshold.SURE
                                && join.relationship() != Relationship.MANY_TO_MANY);
    }

    /** For keys that share no value, and so are no foreign keys: each table is looked up from exactly one earlier table. */
    private static Optional<SqlNode> inTurn(List<SqlTable> tables, Models models) {
        List<JoinSql.Step> steps = new ArrayList<>();
        for (SqlTable right : tables.subList(1, tables.size())) {
            List<JoinSql.Step> ways = IntStream.rangeClosed(0, steps.size())
                    .boxed()
                    .flatMap(left -> sureJoin(tables.get(left), right, models).stream()
                            .filter(join -> join.match().right().isUnique())
                            .map(join -> new JoinSql.Step(left, right, join.plan(), JoinType.LEFT)))
                    .toList();
            if (ways.size() != 1) {
                return Optional.empty();
            }
            steps.addAll(ways);
        }
        return Optional.of(JoinSql.chain(tables.get(0), steps).query());
    }

    /** Where the likeliest join is as of a date, one on the date alone would give each sale the rates of all currencies. */
    private static void refuseSeries(SqlTable left, SqlTable right, Models models) {
        if (Stream.of(left, right)
                .allMatch(table -> table.columns().stream()
                        .anyMatch(column -> column.type().hasDate()))) {
            new JoinFinder(left, right, models, JoinRequest.REVIEW)
                    .suggest().stream()
                            .filter(join -> join.score() >= RelationshipRecommender.BELIEVED
                                    && join.plan()
                                            .all(Condition.Latest.class)
                                            .findAny()
                                            .isPresent())
                            .forEach(join -> {
                                throw new SuggestException(
                                        Code.UNSURE,
                                        "The likeliest join pairs dates that differ. Check it with SUGGEST_JOIN, and run its sql_text:\n  "
                                                + join.reason());
                            });
        }
    }
}
