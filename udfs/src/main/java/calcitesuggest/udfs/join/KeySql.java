package calcitesuggest.udfs.join;

import calcitesuggest.join.condition.KeyExpression;
import calcitesuggest.join.condition.TextEdit;
import calcitesuggest.udfs.sql.SafeInteger;
import calcitesuggest.udfs.sql.Sql;
import calcitesuggest.udfs.table.SqlTable;
import java.time.Month;
import java.util.Arrays;
import org.apache.calcite.avatica.util.TimeUnit;
import org.apache.calcite.sql.SqlIntervalQualifier;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.fun.SqlCase;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.sql.type.SqlTypeName;

/** The SQL twin of {@link KeyExpression#of}, over a table with an alias. */
record KeySql(SqlTable table, String alias) {
    SqlNode of(KeyExpression key) {
        if (key instanceof KeyExpression.Value value) {
            return table.column(alias, value.column());
        }
        if (key instanceof KeyExpression.Constant constant) {
            return Sql.literal(constant.text());
        }
        if (key instanceof KeyExpression.Edited edited) {
            return edit(of(edited.input()), edited.edit());
        }
        if (key instanceof KeyExpression.Concatenation joined) {
            return joined.parts().stream()
                    .map(this::of)
                    .reduce((before, after) -> Sql.call(SqlStdOperatorTable.CONCAT, before, after))
                    .orElseThrow();
        }
        if (key instanceof KeyExpression.DatePart part) {
            return extract(TimeUnit.valueOf(part.unit().name()), part.column());
        }
        KeyExpression.MonthName name = (KeyExpression.MonthName) key;
        SqlNode month = new SqlCase(
                SqlParserPos.ZERO,
                extract(TimeUnit.MONTH, name.column()),
                new SqlNodeList(
                        Arrays.stream(Month.values())
                                .map(each -> Sql.literal(each.getValue()))
                                .toList(),
                        SqlParserPos.ZERO),
                new SqlNodeList(
                        Arrays.stream(Month.values())
                                .map(each -> Sql.literal(name.name(each)))
                                .toList(),
                        SqlParserPos.ZERO),
                Sql.literal(null));
        // Stock Calcite pads the shorter names.
        return table.session().hasOwnSql() ? month : edit(month, TextEdit.Simple.TRIM);
    }

    private SqlNode extract(TimeUnit unit, int column) {
        return Sql.call(
                SqlStdOperatorTable.EXTRACT,
                new SqlIntervalQualifier(unit, null, SqlParserPos.ZERO),
                table.column(alias, column));
    }

    private SqlNode edit(SqlNode text, TextEdit edit) {
        if (edit instanceof TextEdit.Replace replace) {
            return Sql.call(SqlStdOperatorTable.REPLACE, text, Sql.literal(replace.from()), Sql.literal(replace.to()));
        }
        if (edit instanceof TextEdit.SplitPart split) {
            return Sql.function(
                    table.session().hasOwnSql() ? "SPLIT_PART" : Sql.TEXT_PART,
                    text,
                    Sql.literal(split.separator()),
                    Sql.literal(split.part()));
        }
        if (edit instanceof TextEdit.Substring cut) {
            return Sql.call(SqlStdOperatorTable.SUBSTRING, text, Sql.literal(cut.from()), Sql.literal(cut.length()));
        }
        return switch ((TextEdit.Simple) edit) {
            case CAST -> Sql.cast(text, SqlTypeName.VARCHAR);
            case TRIM -> Sql.function("TRIM", text);
            case LOWER -> Sql.call(SqlStdOperatorTable.LOWER, text);
            case SAFE_INTEGER -> Sql.function(SafeInteger.NAME, text);
        };
    }
}
