package calcitesuggest.driver.plan;

import java.lang.reflect.Type;
import java.util.List;
import org.apache.calcite.avatica.Meta;
import org.apache.calcite.prepare.Prepare;
import org.apache.calcite.rel.RelRoot;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.runtime.Bindable;
import org.apache.calcite.runtime.Enumerables;
import org.jspecify.annotations.Nullable;

/** A {@link DirectPlan} as a prepared statement. */
public final class DirectResult extends Prepare.PreparedResultImpl {
    private final DirectPlan plan;

    public DirectResult(
            DirectPlan plan, RelRoot root, RelDataType parameters, List<? extends @Nullable List<String>> origins) {
        super(root.rel.getRowType(), parameters, origins, List.of(), root.rel, null, false);
        this.plan = plan;
    }

    @Override
    public String getCode() {
        throw new UnsupportedOperationException("No code is generated.");
    }

    @Override
    public Type getElementType() {
        return Object[].class;
    }

    @Override
    public Bindable<?> getBindable(Meta.CursorFactory cursor) {
        return cursor.style == Meta.Style.OBJECT
                ? (Bindable<@Nullable Object>)
                        statement -> EngineRows.offer(Enumerables.slice0(plan.rows(statement)), rootRel, statement)
                : (Bindable<@Nullable Object[]>)
                        statement -> EngineRows.offer(plan.rows(statement), rootRel, statement);
    }
}
