package calcitesuggest.driver;

import calcitesuggest.udfs.function.PlanningMemo;
import calcitesuggest.udfs.sql.SqlText;
import calcitesuggest.udfs.table.QueryView;
import java.util.List;
import java.util.Objects;
import org.apache.calcite.jdbc.CalciteConnection;
import org.apache.calcite.jdbc.CalcitePrepare;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeFactory;
import org.apache.calcite.sql.SqlNode;

/** A query kept under a name. Its columns follow its tables, whose files may change. */
class View extends QueryView {
    private final SqlNode query;
    private final CalciteConnection connection;

    private final PlanningMemo<RelDataType> plannedType = new PlanningMemo<>();

    View(SqlNode query, CalciteConnection connection) {
        super(
                new SqlText(connection.config().quoting()).of(query),
                types -> types.builder().build(),
                List.of(Workspace.DEFAULT_SCHEMA));
        this.query = query;
        this.connection = connection;
    }

    SqlNode query() {
        return query;
    }

    @Override
    public RelDataType getRowType(RelDataTypeFactory types) {
        return rowType(Objects.requireNonNullElseGet(CalcitePrepare.Dummy.peek(), connection::createPrepareContext));
    }

    RelDataType rowType(CalcitePrepare.Context planning) {
        return plannedType.get(planning, query, session -> session.rowType(query));
    }
}
