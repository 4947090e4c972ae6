package calcitesuggest.driver.plan;

import calcitesuggest.driver.source.PushdownTable;
import calcitesuggest.udfs.files.ReadFunction;
import calcitesuggest.udfs.function.PlannedCall;
import calcitesuggest.udfs.table.Session;
import java.util.function.Supplier;
import org.apache.calcite.rel.RelNode;

/** Turns each call of READ with literal arguments into a scan of the file, so that DuckDB can read it as it does any other. */
final class ReadCalls {
    private ReadCalls() {}

    static RelNode replaceIn(RelNode step, Supplier<Session> session) {
        return PlannedCall.of(step)
                .filter(call -> call.function() instanceof ReadFunction && call.isLiteral())
                .map(call -> (PushdownTable) ReadFunction.table(call.in(session.get())))
                .map(table -> Plans.scanInPlaceOf(step, table, "READ"))
                .orElseGet(() -> Plans.withChildren(step, child -> replaceIn(child, session)));
    }
}
