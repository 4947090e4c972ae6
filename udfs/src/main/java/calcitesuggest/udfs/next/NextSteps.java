package calcitesuggest.udfs.next;

import static java.util.Objects.requireNonNull;

import calcitesuggest.groupby.Role;
import calcitesuggest.model.Models;
import calcitesuggest.next.NextRecommender;
import calcitesuggest.next.Operator;
import calcitesuggest.next.PartnerSearch;
import calcitesuggest.next.PredictionInput;
import calcitesuggest.next.SingleOperatorResults;
import calcitesuggest.next.TableFeatureValues;
import calcitesuggest.text.Phrases;
import calcitesuggest.udfs.concat.SuggestConcatFunction;
import calcitesuggest.udfs.function.Suggestion;
import calcitesuggest.udfs.groupby.GroupBySql;
import calcitesuggest.udfs.join.JoinSql;
import calcitesuggest.udfs.pivot.PivotSql;
import calcitesuggest.udfs.table.SqlTable;
import calcitesuggest.udfs.unpivot.UnpivotSql;
import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Ranks the seven operators for a table, and works each one out only when it is reached. */
public final class NextSteps {
    /** Any table has a best unpivot. It is worth writing where this model or the next-operator one believes in it. */
    private static final double MIN_UNPIVOT_SCORE = 0.5;

    private static final double MIN_UNPIVOT_CHANCE = 0.2;

    private static final int MAX_HINTS = 4;

    private final SqlTable table;
    private final Models models;
    private final SingleOperatorResults singleSteps;
    private final Supplier<PartnerSearch<SqlTable>> partners;

    private final PredictionInput input;
    private final Map<Operator, Draft> drafts = new EnumMap<>(Operator.class);

    private NextSteps(SqlTable table, List<Operator> history, Models models) {
        this.table = table;
        this.models = models;
        this.singleSteps = SingleOperatorResults.of(table, models);
        this.partners = Suppliers.memoize(() -> PartnerSearch.of(table, CatalogPartner.around(table), models));
        this.input = new PredictionInput(TableFeatureValues.of(singleSteps), history);
    }

    /** The likeliest first; none for a table without rows. */
    public static Stream<NextStep> of(SqlTable table, List<Operator> history, Models models) {
        if (table.rowCount() == 0) {
            return Stream.empty();
        }
        return new NextSteps(table, history, models).all();
    }

    private Stream<NextStep> all() {
        return NextRecommender.of(models).suggest(input, partners.get().reach()).stream()
                .map(this::step);
    }

    /** The steps that need no other table, which are in the same order whatever is in reach. */
    private Stream<NextStep> onItsOwn() {
        return NextRecommender.of(models).suggest(input).stream()
                .filter(chance -> chance.operator() != Operator.JOIN && chance.operator() != Operator.CONCAT)
                .map(this::step);
    }

    private NextStep step(NextRecommender.Chance chance) {
        table.session().checkCancelled();
        Draft draft = drafts.computeIfAbsent(chance.operator(), unused -> draft(chance));
        return new NextStep(chance.operator(), chance.score(), draft.reason(), draft.sql());
    }

    /** The likeliest steps that can be written. Where the work fails or runs out of time, those found until then. */
    static List<Hint> hints(Supplier<SqlTable> source) {
        Map<Operator, Hint> hints = new EnumMap<>(Operator.class);
        try {
            SqlTable table = source.get();
            if (table.rowCount() > 0) {
                NextSteps steps = new NextSteps(
                        table,
                        QueryHistory.of(table).operators(),
                        table.session().models());
                // The search for partners may use up the time, so one step is made sure of before it.
                steps.addHints(steps.onItsOwn(), 1, hints);
                steps.addHints(steps.all(), MAX_HINTS, hints);
            }
        } catch (RuntimeException | AssertionError | StackOverflowError e) {
            // Advice is never worth a query. SUGGEST_NEXT on the same query reports the cause.
        }
        return hints.values().stream()
                .sorted(Comparator.comparingDouble(hint -> -hint.score()))
                .toList();
    }

    private void addHints(Stream<NextStep> steps, int limit, Map<Operator, Hint> hints) {
        steps.filter(step -> step.sql() != null)
                .limit(limit)
                .forEachOrdered(step -> hints.put(
                        step.operator(),
                        new Hint(
                                step.operator(),
                                step.score(),
                                step.reason(),
                                table.session().readable(requireNonNull(step.sql())))));
    }

    private Draft draft(NextRecommender.Chance chance) {
        return switch (chance.operator()) {
            case JOIN -> join();
            case GROUPBY ->
                singleSteps.groupBys().stream()
                        .filter(groupBy -> groupBy.role() == Role.DIMENSION)
                        .findFirst()
                        .map(groupBy -> new Draft(groupBy.reason(), GroupBySql.of(table, groupBy)))
                        .orElse(Draft.none("No column has repeated values to group by."));
            case PIVOT ->
                singleSteps
                        .pivot()
                        .map(pivot -> new Draft(pivot.reason(), PivotSql.of(table, pivot)))
                        .orElse(Draft.none("No column has repeated values to spread across the top."));
            case UNPIVOT ->
                singleSteps
                        .unpivot()
                        .filter(unpivot -> unpivot.score() >= MIN_UNPIVOT_SCORE || chance.score() >= MIN_UNPIVOT_CHANCE)
                        .map(unpivot -> new Draft(unpivot.reason(), UnpivotSql.of(table, unpivot)))
                        .orElse(Draft.none("No set of columns looks like the values of one variable."));
            case CONCAT -> concat();
            case DROPNA -> GapDrafts.drop(table);
            case FILLNA -> GapDrafts.fill(table, singleSteps.uses());
        };
    }

    private Draft concat() {
        List<SqlTable> twins = partners.get().sameShape();
        if (twins.isEmpty()) {
            return Draft.none("No other table within reach has these columns.");
        }
        if (twins.size() >= SuggestConcatFunction.MAX_TABLES) {
            return Draft.none(Phrases.count(twins.size(), "other table")
                    + " have these columns, too many for one query: read them as one, with --data NAME='PATTERN'.");
        }
        Suggestion best = SuggestConcatFunction.of(Lists.asList(table, twins.toArray(SqlTable[]::new)), models)
                .get(0);
        return new Draft(best.reason(), best.sql());
    }

    private Draft join() {
        return partners.get()
                .partner()
                .map(partner -> new Draft(
                        partner.join().reason(),
                        JoinSql.of(
                                table,
                                partner.table(),
                                partner.join().keys(),
                                partner.join().type())))
                .orElse(Draft.none("No table within reach joins to this one."));
    }
}
