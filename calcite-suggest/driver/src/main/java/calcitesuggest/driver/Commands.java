package calcitesuggest.driver;

import calcitesuggest.udfs.catalog.DescribeFunction;
import calcitesuggest.udfs.catalog.ShowTablesFunction;
import calcitesuggest.udfs.function.Parameter;
import calcitesuggest.udfs.function.Signature;
import calcitesuggest.udfs.sql.Select;
import calcitesuggest.udfs.sql.Sql;
import calcitesuggest.udfs.sql.SqlText;
import com.google.common.base.CharMatcher;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.calcite.avatica.util.Quoting;
import org.apache.calcite.sql.SqlNode;

/** Turns {@code SHOW TABLES} and {@code DESCRIBE t}, which Calcite does not run, into calls to our functions. */
final class Commands {
    private static final String COMMENTS = "(?:\\s++|--[^\\n]*+|/\\*.*?\\*/)*+";
    private static final Pattern SHOW_TABLES = command("SHOW\\s+TABLES" + COMMENTS);
    private static final Pattern DESCRIBE = command("DESC(?:RIBE)?\\b\\s*(?:TABLE\\s+)?(.+)");

    private Commands() {}

    static String expand(String statement) {
        String sql = CharMatcher.whitespace().or(CharMatcher.is(';')).trimTrailingFrom(statement);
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

    private static Pattern command(String pattern) {
        return Pattern.compile(COMMENTS + pattern, Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
    }
}
