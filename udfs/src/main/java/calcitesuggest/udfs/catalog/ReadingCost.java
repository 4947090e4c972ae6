package calcitesuggest.udfs.catalog;

import calcitesuggest.table.Sample;
import java.util.Optional;

/** What it would take to look into a table, found without doing so. A Calcite table may unwrap to this. */
public interface ReadingCost {
    /** The sample of the table's current version, if an earlier statement drew it. */
    Optional<Sample> keptSample();

    /** Whether reading it takes more than a moment. */
    boolean isLarge();
}
