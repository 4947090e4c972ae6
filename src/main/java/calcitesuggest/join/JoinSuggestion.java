package calcitesuggest.join;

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
        List<KeyPair> keys, JoinType type, KeyMatch match, boolean sampled, double score, String reason) {
    public Relationship relationship() {
        return Relationship.of(match);
    }

    public long resultRows() {
        return type.resultRows(match);
    }
}
