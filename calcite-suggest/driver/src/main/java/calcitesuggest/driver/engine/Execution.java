package calcitesuggest.driver.engine;

import calcitesuggest.SuggestException;
import calcitesuggest.driver.folder.DuckDb;
import calcitesuggest.driver.folder.DuckDbLoader;
import calcitesuggest.driver.source.ChangeWatch;
import calcitesuggest.driver.source.NativeSql;
import calcitesuggest.driver.source.PushdownTable;
import calcitesuggest.driver.source.Source;
import calcitesuggest.table.Column;
import calcitesuggest.udfs.table.Deadline;
import com.google.common.collect.Streams;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.apache.calcite.DataContext;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexDynamicParam;
import org.apache.calcite.rex.RexLiteral;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexUtil;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.util.ImmutableBitSet;
import org.jspecify.annotations.Nullable;

/** One run of a statement. Closing it drops the rows that it loaded into the engine. */
public final class Execution implements AutoCloseable {
    private static final AtomicLong TABLE_NUMBERS = new AtomicLong();

    private final DuckDb engine;
    private final DataContext statement;
    private final Deadline deadline;
    private final JavaCalls javaCalls;
    private final Map<List<Object>, String> tables = new HashMap<>();
    private final Map<PushdownTable, ChangeWatch> watches = new HashMap<>();

    public Execution(DuckDb engine, DataContext statement, Deadline deadline) {
        this.engine = engine;
        this.statement = statement;
        this.deadline = deadline;
        this.javaCalls = new JavaCalls(engine, deadline);
    }

    public DataContext statement() {
        return statement;
    }

    public Deadline deadline() {
        return deadline;
    }

    JavaCalls javaCalls() {
        return javaCalls;
    }

    public DuckDb engine() {
        return engine;
    }

    /** What writes SQL for a database, or for the engine. */
    public SourceSql writer(Source source) {
        return source.equals(engine)
                ? new DuckDbSql(this)
                : new SourceSql(source.dialect(), this, PushdownTable::relation);
    }

    void watch(PushdownTable table) {
        watches.computeIfAbsent(table, PushdownTable::watch);
    }

    /** Fails if a file that this run has begun to read has changed. */
    public ChangeWatch changes() {
        return new ChangeWatch() {
            @Override
            public void check() {
                watches.values().forEach(ChangeWatch::check);
            }

            @Override
            public void explain(RuntimeException failure) {
                check();
                if (failure instanceof SuggestException ours && ours.code() == SuggestException.Code.SOURCE_FAILED) {
                    watches.keySet().forEach(PushdownTable::checkForDamage);
                }
            }
        };
    }

    /** Runs a plan in a source. The caller closes the stream. */
    public Stream<@Nullable Object[]> rows(Source source, RelNode plan, ImmutableBitSet wanted) {
        List<Column> columns = Transport.columns(plan.getRowType(), wanted);
        Stream<@Nullable Object[]> rows = changes().explaining(() -> {
            // Writing the SQL may load a file, or fetch rows.
            String sql =
                    deadline.during(() -> source.dialect().text(writer(source).result(plan, wanted)));
            return SourceQuery.isOneRow(plan)
                    ? source.list(sql, columns, deadline).stream()
                    : source.query(sql, columns, deadline);
        });
        return watches.isEmpty() ? rows : changes().over(rows);
    }

    /** The value of a parameter, or of an expression that reads no row. */
    public @Nullable Object evaluate(RexNode constant) {
        if (constant instanceof RexLiteral literal) {
            return Transport.ofLiteral(literal);
        }
        if (constant instanceof RexCall cast
                && cast.isA(SqlKind.CAST)
                && (RexUtil.isNullLiteral(cast, true)
                        || Expressions.changesNothing(cast.getOperands().get(0).getType(), cast.getType()))) {
            return evaluate(cast.getOperands().get(0));
        }
        if (constant instanceof RexDynamicParam parameter) {
            return Transport.ofParameter(statement.get(parameter.getName()), parameter.getType());
        }
        SqlNode query = NativeSql.bare(
                "SELECT $0", new DuckDbSql(this).expressions(Scope.of()).of(constant));
        return engine.list(
                        DuckDb.DIALECT.text(query), List.of(Transport.column("constant", constant.getType())), deadline)
                .get(0)[0];
    }

    /** The name of a table in the engine that holds some columns of a leaf. A leaf that stands twice is read once. */
    String load(RelNode leaf, ImmutableBitSet wanted) {
        List<Object> key = List.of(leaf.getRelDigest(), wanted);
        String loaded = tables.get(key);
        if (loaded != null) {
            return loaded;
        }
        String table = "rows" + TABLE_NUMBERS.incrementAndGet();
        tables.put(key, table);
        List<Column> columns = Streams.zip(
                        Transport.columns(leaf.getRowType(), wanted).stream(),
                        wanted.asList().stream(),
                        (column, i) -> column.withName("c" + i))
                .toList();
        try (Stream<@Nullable Object[]> rows = ((RowSource) leaf).rows(this, wanted)) {
            return engine.withConnection(connection -> {
                DuckDbLoader.load(connection, table, columns, rows.peek(row -> deadline.check()));
                return table;
            });
        }
    }

    @Override
    public void close() {
        javaCalls.close();
        for (String table : tables.values()) {
            engine.drop(table);
        }
        tables.clear();
    }
}
