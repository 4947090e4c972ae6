package calcitesuggest.benchmark;

import java.util.List;

/** The calls that are timed. */
final class Calls {
    /** They fit every input that has orders and customers. */
    static final List<String> SUGGESTIONS = List.of(
            "PROFILE(orders)",
            "SUGGEST_JOIN(orders, customers)",
            "SUGGEST_GROUPBY(orders)",
            "SUGGEST_PIVOT(orders)",
            "SUGGEST_UNPIVOT(orders)",
            "SUGGEST_NEXT(orders)",
            "SUGGEST_TIDY(orders)",
            "SUGGEST_FLATTEN(orders)",
            "SUGGEST_CLEAN(orders)",
            "SUGGEST_RELATIONSHIPS()");

    /** They need the tables of {@link Inputs#small}. */
    static final List<String> OTHERS = List.of(
            "SUGGEST_UNPIVOT(sales)",
            "SUGGEST_FLATTEN(events)",
            "SUGGEST_CONCAT(orders, sales)",
            "SUGGEST_COLUMN_MATCHES(orders, sales)",
            "SUGGEST_VALUE_MATCHES(orders, customers)",
            "SUGGEST_TIDY(report)",
            "SHEET_TABLES(report)",
            "SHEET_CELLS(report)",
            "SHEET_FEATURES(report)",
            "SHEET_PROPERTIES(report)",
            "TIDY(report)",
            "NEXT_HINTS(orders)",
            "AUTO_JOIN(orders, customers)",
            "AUTO_PIVOT(orders, 'sku, channel', 'amount')",
            "AUTO_UNPIVOT(sales)",
            "READ(orders, types => 'id TEXT')",
            "UNPIVOT_COLUMNS(sales, id_columns => 'customer_id, zone')",
            "FLATTEN(events, 'actions')",
            "RESHAPE(orders, 'fill_down(discount)')");

    /** It fails, by a division by zero, unless the three misspelled regions are found. */
    static final String FINDS_SLIP =
            "SELECT 1 / COUNT(*) FROM SUGGEST_CLEAN(orders) WHERE fix = 'SPELLINGS' AND changed_rows = 3";

    private Calls() {}

    /** Its first rows: the time to send a long result says nothing of the function. */
    static String query(String call) {
        return "SELECT * FROM " + call + " LIMIT 100";
    }

    static boolean readsCustomers(String call) {
        return call.contains("customers") || call.endsWith("()");
    }
}
