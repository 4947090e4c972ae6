package calcitesuggest.udfs.table;

import java.util.List;
import org.apache.calcite.plan.RelOptTable;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.RelRoot;
import org.apache.calcite.rel.type.RelProtoDataType;
import org.apache.calcite.schema.impl.ViewTable;

/** A view that may be ordered by something that it does not select, which Calcite's own fails on. */
public class QueryView extends ViewTable {
    public QueryView(String query, RelProtoDataType rowType, List<String> schemaPath) {
        super(Object[].class, rowType, query, schemaPath, null);
    }

    @Override
    public RelNode toRel(RelOptTable.ToRelContext context, RelOptTable table) {
        RelRoot root = context.expandView(table.getRowType(), getViewSql(), getSchemaPath(), null);
        return RelOptUtil.createCastRel(root.project(), table.getRowType(), true);
    }
}
