package calcitesuggest.driver.catalog;

import calcitesuggest.table.Column;
import calcitesuggest.udfs.sql.CalciteTypes;
import calcitesuggest.udfs.table.Session;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.calcite.DataContext;
import org.apache.calcite.jdbc.CalciteConnection;
import org.apache.calcite.linq4j.Enumerable;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeFactory;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexLiteral;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.schema.FilterableTable;
import org.apache.calcite.schema.Schema;
import org.apache.calcite.schema.impl.AbstractTable;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.type.SqlTypeUtil;
import org.jspecify.annotations.Nullable;

/** A view whose rows Java works out, each time that it is read. */
final class ComputedView extends AbstractTable implements FilterableTable {
    interface Rows {
        /** Rows with another text than {@code first} in their first column may be left out. */
        Stream<@Nullable Object[]> of(Session session, Optional<String> first);
    }

    private final List<Column> columns;
    private final Rows rows;

    ComputedView(List<Column> columns, Rows rows) {
        this.columns = columns;
        this.rows = rows;
    }

    @Override
    public RelDataType getRowType(RelDataTypeFactory types) {
        return CalciteTypes.rowType(columns, types);
    }

    @Override
    public Schema.TableType getJdbcTableType() {
        return Schema.TableType.SYSTEM_VIEW;
    }

    /** The filters stay in their list, so Calcite still applies them. */
    @Override
    public Enumerable<@Nullable Object[]> scan(DataContext statement, List<RexNode> filters) {
        Session session =
                new Session(((CalciteConnection) statement.getQueryProvider()).createPrepareContext(), statement);
        Optional<String> first = filters.stream()
                .flatMap(filter -> firstColumnEquals(filter).stream())
                .findFirst();
        return CalciteTypes.enumerable(() -> rows.of(session, first), getRowType(statement.getTypeFactory()));
    }

    private static Optional<String> firstColumnEquals(RexNode filter) {
        return filter instanceof RexCall call
                        && call.isA(SqlKind.EQUALS)
                        && call.operands.get(0) instanceof RexInputRef column
                        && column.getIndex() == 0
                        && call.operands.get(1) instanceof RexLiteral value
                        && SqlTypeUtil.isCharacter(value.getType())
                ? Optional.ofNullable(value.getValueAs(String.class))
                : Optional.empty();
    }
}
