package calcitesuggest.driver.export;

import calcitesuggest.udfs.sql.SqlText;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.sql.SqlAlienSystemTypeNameSpec;
import org.apache.calcite.sql.SqlDataTypeSpec;
import org.apache.calcite.sql.SqlDialect;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.dialect.DuckDBSqlDialect;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.jspecify.annotations.Nullable;

/** Standard SQL with Unicode literals and 38-digit decimals, as DuckDB and PostgreSQL take it. */
final class PlainDialect extends SqlDialect {
    PlainDialect(Context context) {
        super(context.withDataTypeSystem(DuckDBSqlDialect.TYPE_SYSTEM));
    }

    @Override
    public boolean supportsCharSet() {
        return false;
    }

    @Override
    public void quoteStringLiteral(StringBuilder sql, @Nullable String charsetName, String text) {
        SqlText.quote(sql, text);
    }

    @Override
    public @Nullable SqlNode getCastSpec(RelDataType type) {
        return switch (type.getSqlTypeName()) {
            case DOUBLE -> typeNamed("DOUBLE PRECISION", type);
            case VARCHAR, CHAR -> typeNamed("VARCHAR", type);
            default -> super.getCastSpec(type);
        };
    }

    private static SqlNode typeNamed(String name, RelDataType type) {
        return new SqlDataTypeSpec(
                new SqlAlienSystemTypeNameSpec(name, type.getSqlTypeName(), SqlParserPos.ZERO), SqlParserPos.ZERO);
    }
}
