package calcitesuggest.driver.catalog;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import org.apache.calcite.avatica.AvaticaConnection;
import org.apache.calcite.avatica.AvaticaDatabaseMetaData;
import org.apache.calcite.avatica.AvaticaStatement;
import org.apache.calcite.avatica.Meta;
import org.apache.calcite.avatica.QueryState;
import org.apache.calcite.avatica.remote.MetaDataOperation;
import org.apache.calcite.avatica.remote.Service;
import org.apache.calcite.jdbc.CalciteMetaImpl;
import org.jspecify.annotations.Nullable;

/** A server's keys and functions, which Avatica's driver never asks for. */
public final class RemoteMetaData extends AvaticaDatabaseMetaData {
    private final AvaticaConnection connection;

    public RemoteMetaData(AvaticaConnection connection) {
        super(connection);
        this.connection = connection;
    }

    @Override
    public ResultSet getImportedKeys(String catalog, String schema, String table) throws SQLException {
        return ask(MetaDataOperation.GET_IMPORTED_KEYS, SuggestMetaData.KEYS, catalog, schema, table);
    }

    @Override
    public ResultSet getExportedKeys(String catalog, String schema, String table) throws SQLException {
        return ask(MetaDataOperation.GET_EXPORTED_KEYS, SuggestMetaData.KEYS, catalog, schema, table);
    }

    @Override
    public ResultSet getCrossReference(
            String parentCatalog, String parentSchema, String parent, String catalog, String schema, String table)
            throws SQLException {
        return ask(
                MetaDataOperation.GET_CROSS_REFERENCE,
                SuggestMetaData.KEYS,
                parentCatalog,
                parentSchema,
                parent,
                catalog,
                schema,
                table);
    }

    @Override
    public ResultSet getPrimaryKeys(String catalog, String schema, String table) throws SQLException {
        return ask(MetaDataOperation.GET_PRIMARY_KEYS, SuggestMetaData.PRIMARY_KEYS, catalog, schema, table);
    }

    @Override
    public ResultSet getFunctions(String catalog, String schema, String pattern) throws SQLException {
        return ask(MetaDataOperation.GET_FUNCTIONS, CalciteMetaImpl.FUNCTION_COLUMNS, catalog, schema, pattern);
    }

    @Override
    public ResultSet getFunctionColumns(String catalog, String schema, String function, String pattern)
            throws SQLException {
        return ask(
                MetaDataOperation.GET_FUNCTION_COLUMNS, SuggestMetaData.ARGUMENTS, catalog, schema, function, pattern);
    }

    /** The rows come without their columns' names. */
    private ResultSet ask(MetaDataOperation operation, List<String> columns, Object... arguments) throws SQLException {
        Service server = connection.getService();
        QueryState state = new QueryState(operation, arguments) {
            /** Writing JSON calls this, and Avatica's own asserts that the state is a query. */
            @Override
            public @Nullable String getSql() {
                return null;
            }
        };
        Listing listing = new Listing(columns);
        try (AvaticaStatement statement = connection.createStatement()) {
            server.apply(new Service.SyncResultsRequest(connection.id, statement.getId(), state, 0));
            long fetched = 0;
            for (boolean done = false; !done; ) {
                Meta.Frame frame =
                        server.apply(new Service.FetchRequest(connection.id, statement.getId(), fetched, -1)).frame;
                for (Object row : frame.rows) {
                    List<?> values = row instanceof Object[] array ? Arrays.asList(array) : (List<?>) row;
                    listing.row();
                    for (int i = 0; i < columns.size(); i++) {
                        listing.set(
                                columns.get(i),
                                values.get(i) instanceof Number number ? (Object) number.intValue() : values.get(i));
                    }
                    fetched++;
                }
                done = frame.done;
            }
        }
        return listing.orderedBy();
    }
}
