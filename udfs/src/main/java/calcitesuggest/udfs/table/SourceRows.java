package calcitesuggest.udfs.table;

import calcitesuggest.table.Column;
import calcitesuggest.table.MemoryTable;
import calcitesuggest.table.Sample;
import calcitesuggest.table.Table;
import com.google.common.collect.SetMultimap;
import java.util.List;
import java.util.Optional;
import org.apache.calcite.rel.RelNode;

/** The rows of a query that one source runs in whole, so that only some of them need be fetched. */
public interface SourceRows {
    /** A connection's root schema may be one. */
    interface Finder {
        /** Empty where no one source runs the whole plan. */
        Optional<SourceRows> find(RelNode plan, String name, List<Column> columns, Deadline deadline);
    }

    Sample sample();

    /** Every row, with no need to plan the query again. */
    MemoryTable all();

    /** See {@link Table#lookUp}. */
    Optional<MemoryTable> lookUp(SetMultimap<Integer, Object> values);
}
