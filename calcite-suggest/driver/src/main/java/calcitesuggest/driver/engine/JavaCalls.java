package calcitesuggest.driver.engine;

import static java.util.Objects.requireNonNull;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.folder.DuckDb;
import calcitesuggest.driver.folder.DuckDbFailures;
import calcitesuggest.udfs.sql.Sql;
import calcitesuggest.udfs.table.Deadline;
import com.google.common.base.Throwables;
import com.google.common.collect.Lists;
import com.google.common.collect.MapMaker;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.apache.calcite.sql.SqlNode;
import org.duckdb.DuckDBColumnType;
import org.duckdb.DuckDBDataChunkReader;
import org.duckdb.DuckDBLogicalType;
import org.duckdb.DuckDBScalarFunctionBuilder;
import org.duckdb.DuckDBWritableVector;
import org.jspecify.annotations.Nullable;

/** Lets one run's SQL call Java from inside DuckDB. Arguments and results are text. */
public final class JavaCalls implements AutoCloseable {
    private static final String NAME = "call_java";

    /** DuckDB calls this one anew for every row, though the arguments repeat. */
    private static final String VOLATILE_NAME = "call_java_for_each";

    private static final AtomicLong NUMBERS = new AtomicLong();

    /** DuckDB has one function for all calls, whose first argument picks from these. Weak, for a run never closed. */
    private static final Map<Long, Body> BODIES = new MapMaker().weakValues().makeMap();

    private static final Set<DuckDb> REGISTERED = Collections.newSetFromMap(new WeakHashMap<>());

    /** A function that is given NULLs too. */
    @FunctionalInterface
    interface Body {
        @Nullable
        String apply(List<@Nullable String> arguments);
    }

    private final DuckDb engine;
    private final Deadline deadline;
    private final Map<Long, Body> own = new HashMap<>();

    public JavaCalls(DuckDb engine, Deadline deadline) {
        this.engine = engine;
        this.deadline = deadline;
    }

    /** A call that is NULL where an argument is. */
    SqlNode call(Function<List<String>, String> function, List<SqlNode> arguments) {
        return callWithNulls(texts -> texts.contains(null) ? null : function.apply(texts), arguments);
    }

    /** A call with a side effect, on an argument that is never NULL. Several threads make it at once. */
    public SqlNode callForEachRow(UnaryOperator<String> function, SqlNode argument) {
        return call(VOLATILE_NAME, texts -> function.apply(requireNonNull(texts.get(0))), List.of(argument));
    }

    SqlNode callWithNulls(Body body, List<SqlNode> arguments) {
        return call(NAME, body, arguments);
    }

    private SqlNode call(String name, Body body, List<SqlNode> arguments) {
        register(engine);
        long number = NUMBERS.incrementAndGet();
        Body watched = texts -> deadline.during(() -> body.apply(texts));
        own.put(number, watched);
        BODIES.put(number, watched);
        return DuckDbFunctions.named(
                name, Lists.asList(DuckDbTypes.cast(Sql.literal(number), "BIGINT"), arguments.toArray(SqlNode[]::new)));
    }

    private static synchronized void register(DuckDb engine) {
        if (REGISTERED.contains(engine)) {
            return;
        }
        register(engine, NAME);
        register(engine, VOLATILE_NAME);
        REGISTERED.add(engine);
    }

    private static void register(DuckDb engine, String name) {
        engine.withConnection(connection -> {
            try (DuckDBScalarFunctionBuilder function = org.duckdb.DuckDBFunctions.scalarFunction();
                    DuckDBLogicalType text = DuckDBLogicalType.of(DuckDBColumnType.VARCHAR)) {
                return (name.equals(VOLATILE_NAME) ? function.withVolatile() : function)
                        .withName(name)
                        .withParameter(DuckDBColumnType.BIGINT)
                        .withVarArgs(text)
                        .withReturnType(DuckDBColumnType.VARCHAR)
                        .withVectorizedFunction(JavaCalls::apply)
                        .register(connection);
            }
        });
    }

    private static void apply(DuckDBDataChunkReader rows, DuckDBWritableVector results) {
        for (long row = 0; row < rows.rowCount(); row++) {
            @Nullable String[] arguments = new String[(int) rows.columnCount() - 1];
            for (int i = 0; i < arguments.length; i++) {
                arguments[i] = rows.vector(i + 1L).isNull(row)
                        ? null
                        : rows.vector(i + 1L).getString(row);
            }
            String result = evaluate(requireNonNull(BODIES.get(rows.vector(0).getLong(row))), Arrays.asList(arguments));
            if (result == null) {
                results.setNull(row);
            } else {
                results.setString(row, result);
            }
        }
    }

    /** Only the text of a failure passes through DuckDB, so it is marked for {@link DuckDbFailures} to find. */
    private static @Nullable String evaluate(Body body, List<@Nullable String> arguments) {
        try {
            return body.apply(arguments);
        } catch (RuntimeException | StackOverflowError e) {
            Throwable cause = Throwables.getRootCause(e);
            String message = cause instanceof StackOverflowError
                    ? "The value is too long or nested too deeply."
                    : String.valueOf(cause.getMessage());
            throw new IllegalStateException(
                    DuckDbFailures.text(
                            SuggestException.findIn(e)
                                    .map(SuggestException::code)
                                    .orElse(Code.BAD_SQL),
                            message),
                    e);
        }
    }

    @Override
    public void close() {
        BODIES.keySet().removeAll(own.keySet());
    }
}
