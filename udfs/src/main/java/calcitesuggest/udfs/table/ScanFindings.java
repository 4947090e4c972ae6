package calcitesuggest.udfs.table;

import com.google.common.collect.Multiset;
import java.util.Map;

/** What reading all of a table has shown. A Calcite table may unwrap to this. */
public interface ScanFindings {
    /** Whether some row looks like a total. */
    boolean hasSuspectedTotal();

    /** How often each value stands in the text columns that have few, by position. Some may be missing. */
    Map<Integer, Multiset<Object>> categories();
}
