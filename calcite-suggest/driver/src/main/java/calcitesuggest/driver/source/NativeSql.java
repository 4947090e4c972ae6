package calcitesuggest.driver.source;

import calcitesuggest.udfs.sql.Sql;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlSpecialOperator;
import org.apache.calcite.sql.SqlWriter;

/** SQL that Calcite has no operator for: a fixed template of ours, in which $0, $1 ... stand for nodes. */
public final class NativeSql extends SqlSpecialOperator {
    private static final Pattern OPERAND = Pattern.compile("\\$([0-9])");

    private NativeSql(String template) {
        super(template, SqlKind.OTHER_FUNCTION);
    }

    /** An expression. It and its operands get the parentheses that they may need. */
    public static SqlNode of(String template, SqlNode... operands) {
        return template.equals("$0") ? operands[0] : bare("(" + template + ")", operands);
    }

    /** Any part of a statement. */
    public static SqlNode bare(String template, SqlNode... operands) {
        return Sql.call(new NativeSql(template), operands);
    }

    @Override
    public void unparse(SqlWriter writer, SqlCall call, int leftPrecedence, int rightPrecedence) {
        String template = getName();
        Matcher operand = OPERAND.matcher(template);
        int done = 0;
        while (operand.find()) {
            writer.literal(template.substring(done, operand.start()));
            SqlNode node = call.operand(Integer.parseInt(operand.group(1)));
            // A list stands bare, and anything else as one value.
            int precedence = node instanceof SqlNodeList ? 0 : MDX_PRECEDENCE;
            node.unparse(writer, precedence, precedence);
            done = operand.end();
        }
        writer.literal(template.substring(done));
    }
}
