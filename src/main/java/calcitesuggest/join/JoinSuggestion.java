package calcitesuggest.join;

import calcitesuggest.join.condition.JoinPlan;
import calcitesuggest.table.KeyMatch;
import calcitesuggest.table.KeyPair;
import java.util.List;

/**
 * A way to join two tables.
 *
 * @param score the calibrated probability that these are the wanted keys
 * @param sampled whether the match is an estimate from samples
 */
public record JoinSuggestion(
        JoinPlan plan, JoinType type, KeyMatch match, boolean sampled, double score, String reason) {
    /** The columns that it compares. They say all there is to say only if the plan is plain. */
    public List<KeyPair> keys() {
        return plan.pairs();
    }

    JoinSuggestion scored(double newScore) {
        return new JoinSuggestion(plan, type, match, sampled, newScore, reason);
    }

    /** The same, with one more clause in its reason. */
    public JoinSuggestion noting(String clause) {
        return new JoinSuggestion(
                plan, type, match, sampled, score, reason.substring(0, reason.length() - 1) + "; " + clause + ".");
    }

    public Relationship relationship() {
        return Relationship.of(match);
    }

    public long resultRows() {
        return type.resultRows(match);
    }
}
