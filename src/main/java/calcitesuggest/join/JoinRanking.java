package calcitesuggest.join;

import calcitesuggest.join.PlanCheck.Checked;
import calcitesuggest.join.condition.Condition;
import calcitesuggest.table.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The joins found so far, best first. A further join goes in by its score, or ahead of the best if it mends that one's fault. */
final class JoinRanking {
    private static final double CONVINCING = 0.5;

    private static final double WORTH_LISTING = 0.05;

    /** What is left of a join's score once another mends it. */
    private static final double SUPERSEDED = 0.2;

    private static final Comparator<JoinSuggestion> BEST_FIRST = Comparator.comparingDouble(join -> -join.score());

    private final List<JoinSuggestion> joins;
    private final Table left;

    JoinRanking(List<JoinSuggestion> plain, Table left) {
        this.joins = new ArrayList<>(plain);
        this.left = left;
    }

    Optional<JoinSuggestion> best() {
        return joins.stream().findFirst();
    }

    List<JoinSuggestion> top(int count) {
        return joins.stream().limit(count).toList();
    }

    /** Adds a clause to the reason of the best. */
    void note(String clause) {
        best().ifPresent(join -> joins.set(0, join.noting(clause)));
    }

    boolean hasDate(JoinSuggestion join) {
        return join.keys().stream()
                .anyMatch(key -> left.columns().get(key.left()).type().hasDate());
    }

    /** A key of other columns was scored against the best, while that was scored without it. So over a half is a win. */
    void placeSpelled(Checked checked) {
        JoinSuggestion join = checked.join();
        if (join.score() > CONVINCING
                && best().filter(best -> !pairsAllRows(best)
                                && Collections.disjoint(
                                        join.plan().leftColumns(), best.plan().leftColumns()))
                        .isPresent()) {
            supersede(join);
        } else {
            place(checked);
        }
    }

    void place(Checked checked) {
        JoinSuggestion join = checked.join();
        if (joins.isEmpty()) {
            joins.add(join);
            return;
        }
        JoinSuggestion best = joins.get(0);
        boolean extendsBest = join.plan().covers(best.plan());
        boolean sameColumns = extendsBest && best.plan().covers(join.plan());
        if (sameColumns && !gains(join, best)) {
            return;
        }
        boolean fillsGaps = sameColumns || (extendsBest && hasDate(best) && gains(join, best));
        if (fillsGaps ? !checked.isStale() : mendsMultiplying(join, best)) {
            supersede(join.scored(extendsBest ? Math.max(join.score(), best.score()) : join.score()));
        } else if (join.score() >= WORTH_LISTING) {
            boolean yields = sameColumns || (best.score() >= CONVINCING && (extendsBest || pairsAllRows(best)));
            joins.add(yields ? join.scored(Math.min(join.score(), best.score())) : join);
            joins.sort(BEST_FIRST);
        }
    }

    /** The former best stays among the first three. */
    private void supersede(JoinSuggestion join) {
        JoinSuggestion former = joins.get(0);
        joins.set(
                0,
                former.scored(Math.max(
                        SUPERSEDED * former.score(),
                        joins.size() > 2 ? joins.get(2).score() : 0)));
        joins.replaceAll(other -> other.scored(Math.min(join.score(), other.score())));
        joins.add(0, join);
        joins.sort(BEST_FIRST);
    }

    private boolean mendsMultiplying(JoinSuggestion join, JoinSuggestion best) {
        if (join.score() < CONVINCING || pairsAllRows(best)) {
            return false;
        }
        boolean extendsBest = join.plan().covers(best.plan());
        // A one-to-many join is often wanted, but hardly one that gives a date the rows of every other key.
        return best.relationship() == Relationship.MANY_TO_MANY
                ? extendsBest || hasDate(join)
                : best.relationship() == Relationship.ONE_TO_MANY && extendsBest && hasDate(best);
    }

    /** People give two tables a constant column when they want every pair of rows. */
    private static boolean pairsAllRows(JoinSuggestion join) {
        return join.match().left().distinctKeys() == 1 && join.match().right().distinctKeys() == 1;
    }

    private static boolean gains(JoinSuggestion join, JoinSuggestion plain) {
        return join.match().left().matchedRows() > plain.match().left().matchedRows()
                || (plain.sampled()
                        && join.plan().all(Condition.Mapped.class).findAny().isPresent());
    }
}
