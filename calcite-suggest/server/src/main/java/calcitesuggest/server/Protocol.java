package calcitesuggest.server;

import static com.google.common.base.Strings.nullToEmpty;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.RemoteDriver;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.apache.calcite.avatica.Meta;
import org.apache.calcite.avatica.remote.JsonService;
import org.apache.calcite.avatica.remote.Service.CatalogsRequest;
import org.apache.calcite.avatica.remote.Service.CloseConnectionRequest;
import org.apache.calcite.avatica.remote.Service.CloseConnectionResponse;
import org.apache.calcite.avatica.remote.Service.CloseStatementRequest;
import org.apache.calcite.avatica.remote.Service.CloseStatementResponse;
import org.apache.calcite.avatica.remote.Service.ColumnsRequest;
import org.apache.calcite.avatica.remote.Service.CommitRequest;
import org.apache.calcite.avatica.remote.Service.ConnectionSyncRequest;
import org.apache.calcite.avatica.remote.Service.ConnectionSyncResponse;
import org.apache.calcite.avatica.remote.Service.CreateStatementRequest;
import org.apache.calcite.avatica.remote.Service.CreateStatementResponse;
import org.apache.calcite.avatica.remote.Service.DatabasePropertyRequest;
import org.apache.calcite.avatica.remote.Service.DatabasePropertyResponse;
import org.apache.calcite.avatica.remote.Service.ExecuteRequest;
import org.apache.calcite.avatica.remote.Service.ExecuteResponse;
import org.apache.calcite.avatica.remote.Service.FetchRequest;
import org.apache.calcite.avatica.remote.Service.FetchResponse;
import org.apache.calcite.avatica.remote.Service.OpenConnectionRequest;
import org.apache.calcite.avatica.remote.Service.OpenConnectionResponse;
import org.apache.calcite.avatica.remote.Service.PrepareAndExecuteRequest;
import org.apache.calcite.avatica.remote.Service.PrepareRequest;
import org.apache.calcite.avatica.remote.Service.PrepareResponse;
import org.apache.calcite.avatica.remote.Service.Request;
import org.apache.calcite.avatica.remote.Service.Response;
import org.apache.calcite.avatica.remote.Service.ResultSetResponse;
import org.apache.calcite.avatica.remote.Service.RollbackRequest;
import org.apache.calcite.avatica.remote.Service.RpcMetadataResponse;
import org.apache.calcite.avatica.remote.Service.SchemasRequest;
import org.apache.calcite.avatica.remote.Service.SyncResultsRequest;
import org.apache.calcite.avatica.remote.Service.SyncResultsResponse;
import org.apache.calcite.avatica.remote.Service.TableTypesRequest;
import org.apache.calcite.avatica.remote.Service.TablesRequest;
import org.apache.calcite.avatica.remote.Service.TypeInfoRequest;

/**
 * Answers each kind of Avatica request. Avatica's own {@code JdbcMeta} would not do: it lets one client reach another's
 * statements by number, and runs a query again, from wherever the client had got to, once it has dropped the result.
 */
final class Protocol {
    static final RpcMetadataResponse SERVER = new RpcMetadataResponse("calcite-suggest");

    private final Clients clients;
    private final Map<Class<?>, BiFunction<Request, Caller, Response>> answers = new HashMap<>();

    private interface Answer<R> {
        Response to(R request, Client client, Job job) throws Exception;
    }

    private interface Listing<R> {
        ResultSet of(R request, DatabaseMetaData catalog) throws SQLException;
    }

    Protocol(Clients clients) {
        this.clients = clients;
        answerConnections();
        answerStatements();
        answerCatalog();
    }

    Response answer(Request request, Caller caller) {
        BiFunction<Request, Caller, Response> answer = answers.get(request.getClass());
        if (answer == null) {
            throw new SuggestException(Code.BAD_SQL, "The server is read-only, and so runs no batches.");
        }
        return answer.apply(request, caller);
    }

    private void answerConnections() {
        on(OpenConnectionRequest.class, (request, caller) -> {
            // The request's other properties are left unread, since Calcite's would load classes and models.
            clients.open(
                    request.connectionId,
                    caller,
                    request.info != null && request.info.containsKey(RemoteDriver.MICROSECONDS));
            return new OpenConnectionResponse(SERVER);
        });
        on(CloseConnectionRequest.class, (request, caller) -> {
            clients.close(request.connectionId, caller);
            return new CloseConnectionResponse(SERVER);
        });
        onClient(
                ConnectionSyncRequest.class,
                request -> request.connectionId,
                (request, client, job) -> new ConnectionSyncResponse(client.sync(request.connProps), SERVER));
        onClient(
                DatabasePropertyRequest.class,
                request -> request.connectionId,
                (request, client, job) -> new DatabasePropertyResponse(properties(client.catalog()), SERVER));
        // Nothing is ever written, so these have nothing to do.
        on(CommitRequest.class, (request, caller) -> bare("commit"));
        on(RollbackRequest.class, (request, caller) -> bare("rollback"));
    }

    /** These answers have no public constructor. */
    private static Response bare(String kind) {
        return JsonService.MAPPER.convertValue(Map.of("response", kind), Response.class);
    }

    private static Map<Meta.DatabaseProperty, Object> properties(DatabaseMetaData catalog)
            throws ReflectiveOperationException {
        Map<Meta.DatabaseProperty, Object> values = new EnumMap<>(Meta.DatabaseProperty.class);
        for (Meta.DatabaseProperty property : Meta.DatabaseProperty.values()) {
            values.put(property, property.isJdbc ? property.method.invoke(catalog) : property.defaultValue);
        }
        return values;
    }

    private void answerStatements() {
        onClient(
                CreateStatementRequest.class,
                request -> request.connectionId,
                (request, client, job) -> new CreateStatementResponse(
                        request.connectionId, client.newStatement().id(), SERVER));
        onClient(PrepareRequest.class, request -> request.connectionId, (request, client, job) -> {
            RemoteStatement statement = client.newStatement();
            try {
                Meta.Signature signature = statement.prepare(nullToEmpty(request.sql), request.maxRowCount, job);
                return new PrepareResponse(
                        new Meta.StatementHandle(request.connectionId, statement.id(), signature), SERVER);
            } catch (SQLException | RuntimeException | Error e) {
                client.closeStatement(statement.id());
                throw e;
            }
        });
        onClient(PrepareAndExecuteRequest.class, request -> request.connectionId, (request, client, job) -> {
            if (!client.hasStatement(request.statementId)) {
                return new ExecuteResponse(null, true, SERVER); // the client makes another
            }
            Optional<List<String>> warnings = client.warningsAskedFor(nullToEmpty(request.sql));
            if (warnings.isPresent()) {
                return executed(client.statement(request.statementId).list(warnings.get(), job));
            }
            return executed(client.statement(request.statementId)
                    .execute(nullToEmpty(request.sql), request.maxRowCount, request.maxRowsInFirstFrame, job));
        });
        onClient(
                ExecuteRequest.class,
                request -> request.statementHandle == null ? "" : request.statementHandle.connectionId,
                (request, client, job) -> executed(client.statement(request.statementHandle.id)
                        .execute(
                                Objects.requireNonNullElse(request.parameterValues, List.of()),
                                request.maxRowCount,
                                job)));
        onClient(FetchRequest.class, request -> request.connectionId, (request, client, job) -> {
            Meta.Frame frame =
                    client.statement(request.statementId).fetch(request.offset, request.fetchMaxRowCount, job);
            return new FetchResponse(frame, false, false, SERVER);
        });
        on(CloseStatementRequest.class, (request, caller) -> {
            clients.find(request.connectionId, caller).ifPresent(client -> client.closeStatement(request.statementId));
            return new CloseStatementResponse(SERVER);
        });
    }

    private static ExecuteResponse executed(ResultSetResponse result) {
        return new ExecuteResponse(List.of(result), false, SERVER);
    }

    private void answerCatalog() {
        // Keys, indexes and the rest have no requests of their own. Python's client asks so, and then fetches the rows.
        onClient(SyncResultsRequest.class, request -> request.connectionId, (request, client, job) -> {
            client.statement(request.statementId).open(request.state, request.offset, job);
            return new SyncResultsResponse(true, false, SERVER);
        });
        onCatalog(CatalogsRequest.class, request -> request.connectionId, (request, catalog) -> catalog.getCatalogs());
        onCatalog(
                TableTypesRequest.class,
                request -> request.connectionId,
                (request, catalog) -> catalog.getTableTypes());
        onCatalog(TypeInfoRequest.class, request -> request.connectionId, (request, catalog) -> catalog.getTypeInfo());
        onCatalog(
                SchemasRequest.class,
                request -> request.connectionId,
                (request, catalog) -> catalog.getSchemas(request.catalog, request.schemaPattern));
        onCatalog(
                TablesRequest.class,
                request -> request.connectionId,
                (request, catalog) -> catalog.getTables(
                        request.catalog,
                        request.schemaPattern,
                        request.tableNamePattern,
                        request.typeList == null ? null : request.typeList.toArray(String[]::new)));
        onCatalog(
                ColumnsRequest.class,
                request -> request.connectionId,
                (request, catalog) -> catalog.getColumns(
                        request.catalog, request.schemaPattern, request.tableNamePattern, request.columnNamePattern));
    }

    private <R extends Request> void on(Class<R> kind, BiFunction<R, Caller, Response> answer) {
        answers.put(kind, (request, caller) -> answer.apply(kind.cast(request), caller));
    }

    /** The answer is worked out on the thread of the request's connection, within the limits. */
    private <R extends Request> void onClient(Class<R> kind, Function<R, String> connection, Answer<R> answer) {
        on(kind, (request, caller) -> {
            Client client = clients.get(connection.apply(request), caller);
            return client.run(job -> answer.to(request, client, job), caller);
        });
    }

    /** A listing goes out whole, so that no statement stays open for it. */
    private <R extends Request> void onCatalog(Class<R> kind, Function<R, String> connection, Listing<R> listing) {
        onClient(kind, connection, (request, client, job) -> {
            try (ResultSet rows = listing.of(request, client.catalog())) {
                Cursor cursor = new Cursor(rows);
                return new ResultSetResponse(
                        connection.apply(request),
                        RemoteStatement.newId(),
                        true,
                        cursor.signature(),
                        cursor.rest(),
                        -1,
                        SERVER);
            }
        });
    }
}
