package calcitesuggest.udfs.relationships;

import calcitesuggest.join.JoinFinder;
import calcitesuggest.join.JoinRequest;
import calcitesuggest.join.JoinType;
import calcitesuggest.model.Models;
import calcitesuggest.next.Operator;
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
        return (wanted.size() == 2 ? inTurn(wanted, call.models()) : Optional.<SqlNode>empty())
                .or(() -> finder.amongWanted().join())
                .orElseGet(() -> {
                    JoinPlanner planner = finder.withBridges();
                    return planner.join()
                            .or(() -> wanted.size() > 2 ? inTurn(wanted, call.models()) : Optional.empty())
                            .orElseThrow(planner::refusal);
                });
    }

    /**
     * Each table joined to the one earlier table with which it has a sure join. Of more than two tables, each must be a lookup table,
     * since two joins that repeat rows would multiply each other.
     */
    private static Optional<SqlNode> inTurn(List<SqlTable> tables, Models models) {
        List<JoinSql.Step> steps = new ArrayList<>();
        for (SqlTable right : tables.subList(1, tables.size())) {
            List<JoinSql.Step> ways = IntStream.rangeClosed(0, steps.size())
                    .boxed()
                    .flatMap(left -> new JoinFinder(tables.get(left), right, models, JoinRequest.UNATTENDED)
                            .suggest().stream()
                                    .filter(join -> join.score() >= ConfidenceThreshold.SURE
                                            && (join.match().right().isUnique()
                                                    || (tables.size() == 2
                                                            && join.match()
                                                                    .left()
                                                                    .isUnique())))
                                    .map(join -> new JoinSql.Step(
                                            left,
                                            right,
                                            join.plan(),
                                            JoinType.keeping(
                                                    true,
                                                    tables.size() == 2
                                                            && join.type().keepsRight()))))
                    .toList();
            if (ways.size() != 1) {
                return Optional.empty();
            }
            steps.addAll(ways);
        }
        return Optional.of(JoinSql.chain(tables.get(0), steps).query());
    }
}
