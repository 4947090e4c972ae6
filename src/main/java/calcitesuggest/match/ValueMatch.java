package calcitesuggest.match;

import calcitesuggest.table.Values;

/**
 * A left and a right value that may mean one thing.
 *
 * @param score the probability that they do
 * @param evidence a clause that says why, such as "both name the country RU"
 * @param isUsed whether a join pairs them
 */
public record ValueMatch(Object left, Object right, MatchKind kind, double score, String evidence, boolean isUsed) {
    public String reason() {
        return Values.quoted(left) + " and " + Values.quoted(right)
                + (kind == MatchKind.LIKENESS ? " are alike: " : " match: ") + evidence + ".";
    }

    public ValueMatch used(boolean used) {
        return new ValueMatch(left, right, kind, score, evidence, used);
    }
}
