package calcitesuggest.join.condition;

import java.util.List;

/**
 * A join that a search proposes, before it is counted.
 *
 * @param how what is done to the keys, as clauses that follow "once"
 * @param score the probability that these are the wanted keys
 */
public record Draft(List<Condition> conditions, List<String> how, double score) {
    public JoinPlan plan() {
        return new JoinPlan(conditions, JoinPlan.RightRows.ALL);
    }
}
