package calcitesuggest.udfs.table;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.udfs.parse.SuggestParser;
import calcitesuggest.udfs.sql.JdbcRows;
import calcitesuggest.udfs.sql.SqlText;
import com.google.common.base.Throwables;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.calcite.DataContext;
import org.apache.calcite.adapter.java.JavaTypeFactory;
import org.apache.calcite.config.CalciteConnectionConfig;
import org.apache.calcite.jdbc.CalciteConnection;
import org.apache.calcite.jdbc.CalcitePrepare;
import org.apache.calcite.linq4j.QueryProvider;
import org.apache.calcite.plan.RelOptCluster;
import org.apache.calcite.plan.RelOptPlanner;
import org.apache.calcite.prepare.CalcitePrepareImpl;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeFactory;
import org.apache.calcite.rex.RexBuilder;
import org.apache.calcite.runtime.CalciteContextException;
import org.apache.calcite.schema.SchemaPlus;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.parser.SqlParser;
import org.jspecify.annotations.Nullable;

/** A function's way back into the Calcite connection that called it, for one statement. */
public final class Session {
    private final CalcitePrepare.Context context;
    private final DataContext statement;
    private final CalciteConnection connection;

    public Session(CalcitePrepare.Context context, DataContext statement) {
        this.context = context;
        this.statement = statement;
        this.connection = (CalciteConnection) statement.getQueryProvider();
    }

    /** The session of a statement that is being planned. */
    public static Session of(CalcitePrepare.Context context) {
        return new Session(context, context.getDataContext());
    }

    /** A session outside any statement. */
    public static Session of(Connection connection) {
        try {
            return of(connection.unwrap(CalciteConnection.class).createPrepareContext());
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    public RelDataTypeFactory types() {
        return context.getTypeFactory();
    }

    /** A session whose work stops with an error once the time has passed. */
    public Session within(Duration time) {
        DataContext fresh = context.getDataContext();
        return new Session(context, new DataContext() {
            @Override
            public @Nullable SchemaPlus getRootSchema() {
                return fresh.getRootSchema();
            }

            @Override
            public JavaTypeFactory getTypeFactory() {
                return fresh.getTypeFactory();
            }

            @Override
            public QueryProvider getQueryProvider() {
                return fresh.getQueryProvider();
            }

            @Override
            public @Nullable Object get(String name) {
                return name.equals(Variable.TIMEOUT.camelName) ? (Object) time.toMillis() : fresh.get(name);
            }
        });
    }

    public Catalog catalog() {
        return new Catalog(context.getRootSchema(), context.getDefaultSchemaPath());
    }

    /** The table that an argument names or spells out as a query. */
    public SqlTable table(String argument) {
        return new SqlTable(TableReference.resolve(argument, this), this);
    }

    /** The SQL as this connection reads it. */
    public String text(SqlNode node) {
        return new SqlText(context.config().quoting()).of(node);
    }

    public SqlParser.Config parserConfig() {
        CalciteConnectionConfig config = context.config();
        return SqlParser.config()
                .withParserFactory(SuggestParser.FACTORY)
                .withQuoting(config.quoting())
                .withQuotedCasing(config.quotedCasing())
                .withUnquotedCasing(config.unquotedCasing())
                .withCaseSensitive(config.caseSensitive())
                .withConformance(config.conformance());
    }

    public SqlNode parse(String query) {
        return SuggestParser.parse(query, parserConfig());
    }

    /** A query's columns, without running it. */
    public RelDataType rowType(SqlNode query) {
        try {
            return prepare(planner -> planner.parse(context, text(query))).rowType;
        } catch (CalciteContextException invalid) {
            // The connection may have better words for it, such as near matches.
            stream(query).close();
            throw invalid;
        }
    }

    /** A query's logical plan, with views expanded. */
    public RelNode plan(SqlNode query) {
        return prepare(planner -> planner.convert(context, text(query))).root.project();
    }

    private <T> T prepare(Function<CalcitePrepare, T> step) {
        CalcitePrepare planner = new CalcitePrepareImpl() {
            @Override
            protected SqlParser createParser(String sql) {
                return SqlParser.create(sql, Session.this.parserConfig());
            }

            /** With a full planner, so that parts of the plan can be run. */
            @Override
            protected RelOptCluster createCluster(RelOptPlanner bare, RexBuilder rexBuilder) {
                return super.createCluster(createPlanner(context), rexBuilder);
            }
        };
        CalcitePrepare.Dummy.push(context);
        try {
            return step.apply(planner);
        } finally {
            CalcitePrepare.Dummy.pop(context);
        }
    }

    /** Runs a query. The caller closes the stream. */
    public Stream<@Nullable Object[]> stream(SqlNode query) {
        try {
            return stream(connection.prepareStatement(text(query)));
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    /** Runs a query with a small result. */
    public List<@Nullable Object[]> list(SqlNode query) {
        try (Stream<@Nullable Object[]> rows = stream(query)) {
            return rows.toList();
        }
    }

    boolean hasRows(RelNode plan) {
        try (Stream<@Nullable Object[]> rows = stream(context.getRelRunner().prepareStatement(plan))) {
            return rows.findAny().isPresent();
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    private Stream<@Nullable Object[]> stream(PreparedStatement prepared) throws SQLException {
        try {
            ResultSet result = prepared.executeQuery();
            return JdbcRows.TEXT_DATES.stream(result, JdbcRows.columns(result.getMetaData()), Session::failure)
                    .peek(row -> checkCancelled())
                    .onClose(() -> close(prepared));
        } catch (SQLException | RuntimeException e) {
            prepared.close();
            throw e;
        }
    }

    /** Fails if the user has cancelled the statement. Long loops call this. */
    public void checkCancelled() {
        AtomicBoolean cancelled = DataContext.Variable.CANCEL_FLAG.get(statement);
        if (cancelled != null && cancelled.get()) {
            throw new SuggestException(Code.CANCELLED, "The statement was cancelled.");
        }
        Long timeout = DataContext.Variable.TIMEOUT.get(statement);
        Long start = DataContext.Variable.UTC_TIMESTAMP.get(statement);
        if (timeout != null && System.currentTimeMillis() - start > timeout) {
            throw new SuggestException(Code.CANCELLED, "The statement timed out.");
        }
    }

    private static void close(Statement statement) {
        try {
            statement.close();
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    private static SuggestException failure(SQLException cause) {
        return SuggestException.findIn(cause)
                .orElseGet(() -> new SuggestException(
                        Code.BAD_SQL,
                        String.valueOf(Throwables.getRootCause(cause).getMessage()),
                        cause));
    }
}
