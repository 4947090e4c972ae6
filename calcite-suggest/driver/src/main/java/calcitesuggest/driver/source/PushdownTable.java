package calcitesuggest.driver.source;

import calcitesuggest.table.Column;
import calcitesuggest.udfs.catalog.Origin;
import calcitesuggest.udfs.sql.CalciteTypes;
import calcitesuggest.udfs.sql.Sql;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.util.List;
import java.util.Map;
import org.apache.calcite.plan.RelOptTable;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.logical.LogicalTableScan;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeFactory;
import org.apache.calcite.schema.TranslatableTable;
import org.apache.calcite.schema.impl.AbstractTable;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.util.ImmutableBitSet;

/** A Calcite table that lives in a {@link Source}. The planner sends its scan there, with all else that it can. */
public abstract class PushdownTable extends AbstractTable implements TranslatableTable, Origin {
    public abstract Source source();

    public abstract List<Column> columns();

    /** What follows FROM in the source's SQL. It is asked for only when a query runs. */
    public abstract SqlNode relation();

    /** The same for a scan of some columns, which may stop before the last row. */
    public SqlNode relation(ImmutableBitSet wanted, boolean readsAllRows) {
        return relation();
    }

    /** Begins before the table is read. A database keeps a query's rows consistent by itself. */
    public ChangeWatch watch() {
        return ChangeWatch.NONE;
    }

    /** Fails in its own words if the table is damaged. It is asked once its source has failed. */
    public void checkForDamage() {}

    /** What to select from the {@link #relation()} for each of the {@link #columns()}. */
    public List<SqlNode> columnExpressions() {
        return Lists.transform(columns(), column -> Sql.name(column.name()));
    }

    /** The same for only some of the columns, by position. */
    public Map<Integer, SqlNode> columnExpressions(ImmutableBitSet wanted) {
        return Maps.toMap(wanted, columnExpressions()::get);
    }

    /** Whether the source keeps its rows, rather than computing them as for a view. */
    public boolean isStored() {
        return true;
    }

    /** Whether a scan of one column costs only that column's part of a scan of all. */
    public boolean isColumnar() {
        return false;
    }

    /** Its rows by the source's statistics, which may be stale; 0 where there are none. */
    public long estimatedRows() {
        return 0;
    }

    @Override
    public RelDataType getRowType(RelDataTypeFactory types) {
        return CalciteTypes.rowType(columns(), types);
    }

    @Override
    public RelNode toRel(RelOptTable.ToRelContext context, RelOptTable table) {
        return LogicalTableScan.create(context.getCluster(), table, List.of());
    }
}
