package calcitesuggest.driver;

import calcitesuggest.udfs.catalog.DescribeFunction;
import calcitesuggest.udfs.catalog.ShowTablesFunction;
import calcitesuggest.udfs.function.Parameter;
import calcitesuggest.udfs.function.Signature;
import calcitesuggest.udfs.sql.Select;
import calcitesuggest.udfs.sql.Sql;
import calcitesuggest.udfs.sql.SqlText;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.calcite.avatica.util.Quoting;
import org.apache.calcite.sql.SqlNode;

/** Turns {@code SHOW TABLES} and {@code DESCRIBE t}, which Calcite does not run, into calls to our functions. */
final class Commands {
    private static final String COMMENTS = "(?:\\s++|--[^\\n]*+|/\\*.*?\\*/)*+";
    private static final Pattern SHOW_TABLES = pattern("SHOW\\s+TABLES");
    private static final Pattern DESCRIBE = pattern("DESC(?:RIBE)?\\b\\s*(?:TABLE\\s+)?(.+)");

    private Commands() {}

    static String expand(String sql) {
        if (SHOW_TABLES.matcher(sql).matches()) {
            return selectFrom(ShowTablesFunction.SIGNATURE, Map.of());
        }
        Matcher describe = DESCRIBE.matcher(sql);
        return describe.matches()
                ? selectFrom(DescribeFunction.SIGNATURE, Map.of(Parameter.TABLE.name(), Sql.literal(describe.group(1))))
                : sql;
    }

    private static String selectFrom(Signature function, Map<String, SqlNode> arguments) {
        return new SqlText(Quoting.DOUBLE_QUOTE)
                .of(Select.all(Sql.tableFunction(function.name(), arguments)).build());
    }

    /** Matches a whole statement in any letter case, with any comments around it. */
    static Pattern pattern(String pattern) {
        return Pattern.compile(COMMENTS + pattern + COMMENTS, Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
    }
}
