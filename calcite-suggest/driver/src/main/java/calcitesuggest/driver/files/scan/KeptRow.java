package calcitesuggest.driver.files.scan;

import calcitesuggest.table.Reservoir;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** A row in a sample. Most are replaced before anyone looks at them, so a source may put off making their cells. */
public interface KeptRow extends Serializable {
    @Nullable
    Object[] cells();

    /** How long its text is in all. */
    long characters();

    /** One whose cells are at hand. */
    @SuppressWarnings("ArrayRecordComponent") // rows are never compared
    record Whole(@Nullable Object[] cells) implements KeptRow {
        @Override
        public long characters() {
            return Reservoir.characters(cells);
        }
    }
}
