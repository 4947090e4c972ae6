package calcitesuggest.driver.plan;

import calcitesuggest.driver.engine.Execution;
import calcitesuggest.driver.engine.SourceQuery;
import calcitesuggest.driver.engine.Transport;
import calcitesuggest.driver.folder.DuckDb;
import calcitesuggest.udfs.table.Deadline;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Optional;
import java.util.function.BiFunction;
import org.apache.calcite.DataContext;
import org.apache.calcite.avatica.AvaticaStatement;
import org.apache.calcite.jdbc.CalciteConnection;
import org.apache.calcite.jdbc.CalcitePrepare;
import org.apache.calcite.linq4j.AbstractEnumerable;
import org.apache.calcite.linq4j.Enumerable;
import org.apache.calcite.linq4j.Enumerator;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.sql.SqlNode;

/** The rows of a statement that the engine runs as a whole. They can go to a file without passing through Java. */
public final class EngineRows<T> extends AbstractEnumerable<T> {
    private final Enumerable<T> rows;
    private final RelNode plan;
    private final DuckDb engine;
    private final DataContext statement;

    private EngineRows(Enumerable<T> rows, RelNode plan, DuckDb engine, DataContext statement) {
        this.rows = rows;
        this.plan = plan;
        this.engine = engine;
        this.statement = statement;
    }

    /** The same rows, which are of this class if their placed plan allows it. */
    static <T> Enumerable<T> offer(Enumerable<T> rows, RelNode placed, DataContext statement) {
        return placed instanceof SourceQuery query
                        && query.source() instanceof DuckDb engine
                        && RelOptUtil.getFieldTypeList(placed.getRowType()).stream()
                                .allMatch(Transport::isPlain)
                ? new EngineRows<>(rows, query.plan(), engine, statement)
                : rows;
    }

    /** Those of a prepared statement, if it is such a one. Nothing runs yet. */
    public static Optional<EngineRows<?>> of(PreparedStatement prepared) throws SQLException {
        AvaticaStatement own = prepared.unwrap(AvaticaStatement.class);
        return own.connection instanceof CalciteConnection local
                        && own.handle.signature instanceof CalcitePrepare.CalciteSignature<?> signature
                        && signature.enumerable(local.createPrepareContext().getDataContext())
                                instanceof EngineRows<?> rows
                ? Optional.of(rows)
                : Optional.empty();
    }

    @Override
    public Enumerator<T> enumerator() {
        return rows.enumerator();
    }

    /** Does some work with the engine's query for these rows, whose columns are c0, c1 and so on. */
    public <R> R withQuery(BiFunction<DuckDb, SqlNode, R> work) {
        try (Execution execution = new Execution(engine, statement, Deadline.of(statement))) {
            return execution
                    .changes()
                    .around(() -> work.apply(engine, execution.writer(engine).query(plan)));
        }
    }
}
