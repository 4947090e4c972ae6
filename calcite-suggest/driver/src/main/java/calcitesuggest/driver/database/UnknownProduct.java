package calcitesuggest.driver.database;

import calcitesuggest.driver.source.SourceDialect;
import calcitesuggest.table.DataType;
import com.google.common.collect.Lists;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Any other database. Nothing is known of how it computes, so it only gives its rows. */
final class UnknownProduct implements Product {
    @Override
    public void prepare(Connection connection) {
        try {
            connection.setReadOnly(true);
            // Some drivers stream a result only inside a transaction, which is always rolled back.
            connection.setAutoCommit(false);
        } catch (SQLException e) {
            // The driver has no such settings. It is sent nothing but SELECTs.
        }
    }

    @Override
    public SourceDialect dialect(Connection connection) throws SQLException {
        return new SourceDialect(connection.getMetaData().getIdentifierQuoteString(), Set.of(), Map.of());
    }

    @Override
    public List<StoredColumn.Shown> show(List<StoredColumn> columns, DatabaseTable table) {
        return Lists.transform(columns, UnknownProduct::show);
    }

    private static StoredColumn.Shown show(StoredColumn column) {
        if (column.typeName().endsWith("tz") || column.typeName().contains("zone")) {
            return column.as(DataType.TEXT, "$0");
        }
        if (column.nearest() == DataType.DECIMAL && column.precision() == 0) {
            return column.as(DataType.DOUBLE, "$0");
        }
        return column.typeName().equals("bigint unsigned") ? column.asDecimal(0, "$0") : column.asItIs();
    }
}
