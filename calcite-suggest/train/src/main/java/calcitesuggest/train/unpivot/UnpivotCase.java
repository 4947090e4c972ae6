package calcitesuggest.train.unpivot;

import calcitesuggest.unpivot.TableTraits;
import java.util.List;

/**
 * A table to learn from.
 *
 * @param answers the sets of columns that are right to collapse; none for a table that is long already
 */
record UnpivotCase(String family, Origin origin, TableTraits table, List<List<Integer>> answers) {
    /** Where a case comes from, and so how much it counts. */
    enum Origin {
        /** Someone unpivoted this table. */
        LOGGED(1),
        /** A benchmark of messy tables labels it. */
        BENCHMARK(0.7),
        /** It is the result of someone's pivot. */
        PIVOTED(0.3),
        /** An altered copy of another case. */
        ALTERED(0.2),
        /** Someone grouped or pivoted it as it is. */
        LONG(0.25),
        /** It is a table of a database. */
        RELATIONAL(0.25);

        final double weight;

        Origin(double weight) {
            this.weight = weight;
        }
    }

    UnpivotCase(String family, Origin origin, WideTable wide) {
        this(family, origin, new TableTraits(wide.table()), wide.answers());
    }

    boolean isWide() {
        return !answers.isEmpty();
    }
}
