package calcitesuggest.join;

import calcitesuggest.table.KeyForm;
import calcitesuggest.table.KeyMatch;
import calcitesuggest.table.KeyPair;
import calcitesuggest.table.Sample;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import java.util.List;

/**
 * What is known, beyond an estimate, of one table's rows that have a key and no partner.
 *
 * @param least with {@code most}, bounds on their number
 * @param examples a few of their keys, each of which certainly has no partner
 */
record Orphans(long least, long most, List<List<Object>> examples) {
    static final int EXAMPLES = 3;
    /** How many standard deviations a range reaches to each side. */
    private static final double REACH = 4;

    static Orphans exactly(KeyMatch.Side side, List<List<Object>> examples) {
        long count = side.keyedRows() - side.matchedRows();
        return new Orphans(count, count, examples);
    }

    /**
     * Bounds for the left table from two samples, which hold however skewed the keys are. A key that both samples have
     * is matched. The other sample has drawn each of its table's keys with a chance of at least its fraction, so the
     * Horvitz-Thompson estimate with that chance is an upper bound, and is unbiased where those keys are unique.
     */
    static Orphans between(Sample own, Sample other, List<KeyPair> keys) {
        List<KeyForm> forms = Lists.transform(keys, KeyPair::form);
        Multiset<Object> ours = own.rows().keys(Lists.transform(keys, KeyPair::left), forms);
        Multiset<Object> theirs = other.rows().keys(Lists.transform(keys, KeyPair::right), forms);
        double seen = 0;
        double squares = 0;
        for (Multiset.Entry<Object> key : ours.entrySet()) {
            seen += theirs.contains(key.getElement()) ? key.getCount() : 0;
            squares += (double) key.getCount() * key.getCount();
        }
        double chance = other.fraction();
        double ownError = own.isWhole() ? 0 : margin(Math.min(seen, ours.size() - seen));
        double error = (own.isWhole() || other.isWhole() ? ownError : margin(ours.size() / 4.0))
                + REACH * Math.sqrt(squares * (1 - chance) / chance);
        // Two samples have the same seed, so they meet more often than by chance where both keys number their rows.
        boolean isUnbiased = theirs.size() == theirs.elementSet().size()
                && (own.isWhole() || ours.size() > ours.elementSet().size());
        double fewest = Math.max(seen - ownError, isUnbiased ? seen / chance - error : 0);
        double scale = 1 / own.fraction();
        return new Orphans(
                Math.max(0, (long) Math.floor(scale * (ours.size() - seen / chance - error))),
                Math.min(own.tableRows(), (long) Math.ceil(scale * (ours.size() - Math.max(0, fewest)))),
                other.isWhole() ? own.rows().unmatchedKeys(keys, other.rows(), EXAMPLES) : List.of());
    }

    /** Bounds for a table, from the count in a sample of it. */
    Orphans scaled(double scale) {
        return new Orphans(
                Math.max(0, (long) (scale * (least - margin((double) least)))),
                (long) (scale * (most + margin((double) most))),
                examples);
    }

    /** How far a count in a sample may be from its mean. The constant part covers a count of zero. */
    private static double margin(double count) {
        return REACH * Math.sqrt(count) + REACH * REACH;
    }
}
