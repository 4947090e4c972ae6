package calcitesuggest.udfs.next;

import org.apache.calcite.sql.SqlNode;
import org.jspecify.annotations.Nullable;

/** One operator worked out for a table: its SQL and the evidence, or no SQL and why not. */
record Draft(String reason, @Nullable SqlNode sql) {
    static Draft none(String reason) {
        return new Draft(reason, null);
    }
}
