package calcitesuggest.udfs.table;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.model.Models;
import calcitesuggest.udfs.sql.BareNames;
import calcitesuggest.udfs.sql.JdbcRows;
import calcitesuggest.udfs.sql.Parsing;
import calcitesuggest.udfs.sql.SqlLayout;
import calcitesuggest.udfs.sql.SqlText;
import calcitesuggest.udfs.sql.SqlTree;
import com.google.common.base.Throwables;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.calcite.DataContext;
import org.apache.calcite.config.CalciteConnectionConfig;
import org.apache.calcite.jdbc.CalciteConnection;
import org.apache.calcite.jdbc.CalcitePrepare;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rel.type.RelDataTypeFactory;
import org.apache.calcite.runtime.CalciteContextException;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.parser.SqlParser;
import org.apache.calcite.sql.parser.impl.SqlParserImpl;
import org.jspecify.annotations.Nullable;

/** A function's way back into the Calcite connection that called it, for one statement. */
public final class Session {
    private final CalcitePrepare.Context context;
    private final Deadline deadline;
    private final CalciteConnection connection;

    public Session(CalcitePrepare.Context context, DataContext statement) {
        this(context, (CalciteConnection) statement.getQueryProvider(), Deadline.of(statement));
    }

    private Session(CalcitePrepare.Context context, CalciteConnection connection, Deadline deadline) {
        this.context = context;
        this.connection = connection;
        this.deadline = deadline;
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
            throw plain(e);
        }
    }

    public RelDataTypeFactory types() {
        return context.getTypeFactory();
    }

    /** A session whose work stops with an error once the time has passed. */
    public Session within(Duration time) {
        return new Session(
                context,
                connection,
                new Deadline(
                        deadline.cancelled(), Math.min(deadline.end(), System.currentTimeMillis() + time.toMillis())));
    }

    /** The models that the functions were installed with. */
    public Models models() {
        return installation().map(Installation::models).orElseGet(Models::shipped);
    }

    private Optional<Installation> installation() {
        return Installation.in(context.getRootSchema().plus());
    }

    /** Tells the user something beside the result, where the connection has a way to. */
    public void warn(String warning) {
        root(WarningSink.class).ifPresent(sink -> sink.warn(warning));
    }

    /** The root schema, if it has a capability that the driver's has. */
    public <T> Optional<T> root(Class<T> capability) {
        return Optional.of(context.getRootSchema().schema)
                .filter(capability::isInstance)
                .map(capability::cast);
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

    /** The same SQL, laid out for people to read and keep. */
    public String readable(SqlNode node) {
        CalciteConnectionConfig config = context.config();
        return SqlLayout.of(
                node,
                new SqlText(config.quoting()),
                new BareNames(config.unquotedCasing(), hasOwnSql() ? this::readsAsName : word -> false));
    }

    /** Whether the connection is our driver's, which has more functions and fewer reserved words than Calcite. */
    public boolean hasOwnSql() {
        return context.getRootSchema().schema instanceof QueryPlanner;
    }

    private boolean readsAsName(String word) {
        try {
            parse("SELECT ?, ?.?, SUM(?) AS ? FROM ? AS ? WHERE ? NOT IN (1) GROUP BY ?, ? ORDER BY ? DESC, ?"
                    .replace("?", word));
            return true;
        } catch (SuggestException reserved) {
            return false;
        }
    }

    public SqlParser.Config parserConfig() {
        CalciteConnectionConfig config = context.config();
        return SqlParser.config()
                .withParserFactory(installation().map(Installation::parser).orElse(SqlParserImpl.FACTORY))
                .withQuoting(config.quoting())
                .withQuotedCasing(config.quotedCasing())
                .withUnquotedCasing(config.unquotedCasing())
                .withCaseSensitive(config.caseSensitive())
                .withConformance(config.conformance());
    }

    public SqlNode parse(String query) {
        return Parsing.parse(query, parserConfig());
    }

    /** A stored table's columns. */
    RelDataType rowType(Catalog.Entry entry) {
        return deadline.during(() -> entry.table().getRowType(types()));
    }

    /** A query's columns, without running it. */
    public RelDataType rowType(SqlNode query) {
        try {
            return prepare(planner -> planner.rowType(context, parse(text(query))));
        } catch (CalciteContextException invalid) {
            // The connection may have better words for it, such as near matches.
            stream(query).close();
            throw invalid;
        }
    }

    /** A query's logical plan, with views expanded. */
    public RelNode plan(SqlNode query) {
        return prepare(planner -> planner.plan(context, parse(text(query))));
    }

    private <T> T prepare(Function<QueryPlanner, T> step) {
        QueryPlanner planner =
                context.getRootSchema().schema instanceof QueryPlanner own ? own : new StockPlanner(this, context);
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

    /** The table in its source, where the connection has such sources and one runs all of it. */
    Optional<SourceRows> findInSource(SqlTable table) {
        SqlNode query = table.query();
        // No source runs a table function but READ, and planning one may be costly.
        return context.getRootSchema().schema instanceof SourceRows.Finder finder
                        && SqlTree.nodes(query)
                                .noneMatch(node -> node.getKind() == SqlKind.COLLECTION_TABLE
                                        && !((SqlCall) node)
                                                .<SqlCall>operand(0)
                                                .getOperator()
                                                .getName()
                                                .equalsIgnoreCase("READ"))
                ? finder.find(table.plan(), table.name(), table.columns(), deadline)
                : Optional.empty();
    }

    boolean hasRows(RelNode plan) {
        try (Stream<@Nullable Object[]> rows = stream(context.getRelRunner().prepareStatement(plan))) {
            return rows.findAny().isPresent();
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    private Stream<@Nullable Object[]> stream(PreparedStatement prepared) throws SQLException {
        Runnable endWatch = deadline.watch(prepared);
        try {
            ResultSet result = prepared.executeQuery();
            return JdbcRows.TEXT_DATES.stream(result, JdbcRows.columns(result.getMetaData()), this::failure)
                    .peek(row -> checkCancelled())
                    .onClose(endWatch)
                    .onClose(() -> close(prepared));
        } catch (SQLException | RuntimeException e) {
            endWatch.run();
            prepared.close();
            throw e;
        }
    }

    /** Fails if the user has cancelled the statement, or it has timed out. Long loops call this. */
    public void checkCancelled() {
        deadline.check();
    }

    private static void close(Statement statement) {
        try {
            statement.close();
        } catch (SQLException e) {
            throw plain(e);
        }
    }

    private SuggestException failure(SQLException cause) {
        // A nested statement is cancelled on a time-out too, and would say so.
        checkCancelled();
        return plain(cause);
    }

    private static SuggestException plain(SQLException cause) {
        return SuggestException.findIn(cause)
                .orElseGet(() -> new SuggestException(
                        Code.BAD_SQL,
                        String.valueOf(Throwables.getRootCause(cause).getMessage()),
                        cause));
    }
}
