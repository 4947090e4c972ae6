package calcitesuggest.udfs.catalog;

import calcitesuggest.table.Sample;
import java.util.Optional;

/** What it would take to look into a table, found without doing so. A Calcite table may unwrap to this. */
public interface ReadingCost {
    long LARGE_BYTES = 20 << 20;

    /** The sample of the table's current version, if an earlier statement drew it. */
    Optional<Sample> keptSample();

    /** The size of its files. */
    long bytes();

    /** Whether reading it takes more than a moment. */
    default boolean isLarge() {
        return bytes() > LARGE_BYTES;
    }
}
