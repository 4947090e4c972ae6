package calcitesuggest.driver;

import calcitesuggest.udfs.sql.SqlText;
import calcitesuggest.udfs.table.Session;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.util.List;
import java.util.Objects;
import org.apache.calcite.jdbc.CalciteConnection;
import org.apache.calcite.jdbc.CalcitePrepare;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeFactory;
import org.apache.calcite.schema.impl.ViewTable;
import org.apache.calcite.sql.SqlNode;

/** A query kept under a name for one connection. Its columns follow its tables, whose files may change. */
final class View extends ViewTable {
    private final SqlNode query;
    private final CalciteConnection connection;

    /** Without this, a chain of views would be checked an exponential number of times. */
    private final Cache<CalcitePrepare.Context, RelDataType> plannedTypes =
            CacheBuilder.newBuilder().weakKeys().build();

    View(SqlNode query, CalciteConnection connection) {
        super(
                Object[].class,
                types -> types.builder().build(),
                new SqlText(connection.config().quoting()).of(query),
                List.of(Workspace.DEFAULT_SCHEMA),
                null);
        this.query = query;
        this.connection = connection;
    }

    @Override
    public RelDataType getRowType(RelDataTypeFactory types) {
        CalcitePrepare.Context planning =
                Objects.requireNonNullElseGet(CalcitePrepare.Dummy.peek(), connection::createPrepareContext);
        RelDataType type = plannedTypes.getIfPresent(planning);
        if (type == null) {
            type = Session.of(planning).rowType(query);
            plannedTypes.put(planning, type);
        }
        return type;
    }
}
