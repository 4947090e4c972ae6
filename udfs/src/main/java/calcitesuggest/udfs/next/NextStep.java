package calcitesuggest.udfs.next;

import calcitesuggest.next.Operator;
import org.apache.calcite.sql.SqlNode;
import org.jspecify.annotations.Nullable;

/**
 * An operator, the chance that it comes next, and how to carry it out.
 *
 * @param sql null where no such step can be written
 */
public record NextStep(
        Operator operator,
        double score,
        String reason,
        @Nullable SqlNode sql) {}
