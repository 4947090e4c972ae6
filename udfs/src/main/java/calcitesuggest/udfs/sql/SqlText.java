package calcitesuggest.udfs.sql;

import org.apache.calcite.avatica.util.Quoting;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.dialect.CalciteSqlDialect;
import org.jspecify.annotations.Nullable;

/** Writes SQL that a Calcite connection parses back as it was, whatever its rules for letter case. */
public final class SqlText extends CalciteSqlDialect {
    public SqlText(Quoting quoting) {
        super(CalciteSqlDialect.DEFAULT_CONTEXT.withIdentifierQuoteString(quoting.string));
    }

    public String of(SqlNode node) {
        return node.toSqlString(this).getSql();
    }

    /** Calcite would spell anything beyond ASCII as a UTF-16 literal, which it then cannot compare with a column. */
    @Override
    public void quoteStringLiteral(StringBuilder sql, @Nullable String charsetName, String text) {
        quote(sql, text);
    }

    /** Appends a string literal of standard SQL. */
    public static void quote(StringBuilder sql, String text) {
        sql.append('\'').append(text.replace("'", "''")).append('\'');
    }
}
