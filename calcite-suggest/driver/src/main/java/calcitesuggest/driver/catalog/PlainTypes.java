package calcitesuggest.driver.catalog;

import com.google.common.collect.ImmutableSet;
import org.apache.calcite.sql.type.SqlTypeName;

/** The types that every JDBC tool knows. */
public final class PlainTypes {
    static final ImmutableSet<SqlTypeName> ALL = ImmutableSet.of(
            SqlTypeName.BOOLEAN,
            SqlTypeName.TINYINT,
            SqlTypeName.SMALLINT,
            SqlTypeName.INTEGER,
            SqlTypeName.BIGINT,
            SqlTypeName.DECIMAL,
            SqlTypeName.REAL,
            SqlTypeName.DOUBLE,
            SqlTypeName.DATE,
            SqlTypeName.TIME,
            SqlTypeName.TIMESTAMP,
            SqlTypeName.CHAR,
            SqlTypeName.VARCHAR,
            SqlTypeName.BINARY,
            SqlTypeName.VARBINARY);

    private PlainTypes() {}

    /** The plain type that holds the values of any type. Arrays, maps, rows and intervals are text. */
    public static SqlTypeName of(SqlTypeName type) {
        return switch (type) {
            case FLOAT -> SqlTypeName.DOUBLE;
            case UTINYINT, USMALLINT, UINTEGER, UBIGINT -> SqlTypeName.DECIMAL;
            default -> ALL.contains(type) ? type : SqlTypeName.VARCHAR;
        };
    }
}
