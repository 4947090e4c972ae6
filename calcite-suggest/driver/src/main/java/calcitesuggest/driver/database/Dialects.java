package calcitesuggest.driver.database;

import calcitesuggest.driver.source.PlainDialect;
import calcitesuggest.driver.source.SourceKind;
import java.sql.DatabaseMetaData;
import org.apache.calcite.sql.SqlDialect;
import org.apache.calcite.sql.SqlDialectFactoryImpl;
import org.apache.calcite.sql.SqlDialects;

/** Calcite's dialects, mended where they misdescribe a database. */
final class Dialects {
    private Dialects() {}

    static SqlDialect of(SourceKind kind, DatabaseMetaData metadata) {
        SqlDialect.Context context = SqlDialects.createContext(metadata);
        return switch (kind) {
            case H2 -> new PlainDialect(context.withDatabaseProduct(SqlDialect.DatabaseProduct.H2));
            case POSTGRESQL -> new PlainDialect(context.withDatabaseProduct(SqlDialect.DatabaseProduct.POSTGRESQL));
            default -> SqlDialectFactoryImpl.INSTANCE.create(metadata);
        };
    }
}
