package calcitesuggest.relationships;

import calcitesuggest.table.KeyMatch;
import calcitesuggest.table.Sample;

/**
 * How far the values of some columns are found in a key.
 *
 * @param rowShare of the rows whose columns have no NULL, the share that have a parent
 * @param valueShare the same of the distinct values
 * @param coverage the share of the key's values that are referred to
 * @param sampled whether the match is an estimate
 * @param blind whether the samples are too small a part of their tables to be expected to meet
 */
record Inclusion(KeyMatch match, double rowShare, double valueShare, double coverage, boolean sampled, boolean blind) {
    private static final double DEVIATIONS = 3;

    static Inclusion counted(KeyMatch match) {
        return of(match, false);
    }

    /** From the match of two samples. A shortfall that chance can explain is not held against the reference. */
    static Inclusion estimated(KeyMatch match, Sample child, Sample parent) {
        Inclusion seen = of(match, !child.isWhole() || !parent.isWhole());
        if (parent.isWhole()) {
            return seen;
        }
        long values = Math.min(match.left().distinctKeys(), match.right().distinctKeys());
        double expected = Math.min((double) values, match.left().keyedRows() * child.fraction()) * parent.fraction();
        double noise = DEVIATIONS / Math.sqrt(expected);
        boolean plausible = Math.max(seen.rowShare, match.sharedKeys() / (double) values) >= 1 - noise;
        return plausible
                ? new Inclusion(match, 1, 1, values / (double) match.right().distinctKeys(), true, noise >= 1)
                : seen;
    }

    private static Inclusion of(KeyMatch match, boolean sampled) {
        return new Inclusion(
                match,
                match.left().matchedRows() / (double) Math.max(1, match.left().keyedRows()),
                match.sharedKeys() / (double) Math.max(1, match.left().distinctKeys()),
                match.sharedKeys() / (double) Math.max(1, match.right().distinctKeys()),
                sampled,
                false);
    }

    /** The better of the two shares: one stand-in for "none" may fill many rows, and one stray value few. */
    double share() {
        return Math.max(rowShare, valueShare);
    }
}
