package calcitesuggest.join;

import calcitesuggest.table.KeyMatch;
import calcitesuggest.table.KeyMatch.Side;

/** The shares by which a match is judged. Rows with a NULL key are left out of them. */
final class Fit {
    private Fit() {}

    static double matched(Side side) {
        return side.matchedRows() / (double) Math.max(1, side.keyedRows());
    }

    static double distinct(Side side) {
        return side.distinctKeys() / (double) Math.max(1, side.keyedRows());
    }

    static double keyed(Side side) {
        return side.keyedRows() / (double) Math.max(1, side.rows());
    }

    static double mostMatched(KeyMatch match) {
        return Math.max(matched(match.left()), matched(match.right()));
    }

    static double leastMatched(KeyMatch match) {
        return Math.min(matched(match.left()), matched(match.right()));
    }

    static double mostDistinct(KeyMatch match) {
        return Math.max(distinct(match.left()), distinct(match.right()));
    }

    /** The share of one side's distinct keys that the other has. */
    static double contained(KeyMatch match, Side side) {
        return match.sharedKeys() / (double) Math.max(1, side.distinctKeys());
    }

    static double jaccard(KeyMatch match) {
        long union = match.left().distinctKeys() + match.right().distinctKeys() - match.sharedKeys();
        return match.sharedKeys() / (double) Math.max(1, union);
    }

    /** Rows of the inner join over the matched rows of the side that has more: 1 unless both sides repeat. */
    static double fanOut(KeyMatch match) {
        return match.pairs()
                / (double) Math.max(
                        1, Math.max(match.left().matchedRows(), match.right().matchedRows()));
    }

    /** Near 1 for a key that finds most rows exactly one partner. */
    static double strength(KeyMatch match) {
        return (mostMatched(match) + leastMatched(match)) / 2 * mostDistinct(match);
    }
}
