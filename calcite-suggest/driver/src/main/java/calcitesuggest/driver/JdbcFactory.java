package calcitesuggest.driver;

import calcitesuggest.driver.catalog.SuggestMetaData;
import calcitesuggest.driver.jdbc.BoundParameters;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.Properties;
import java.util.TimeZone;
import org.apache.calcite.avatica.AvaticaConnection;
import org.apache.calcite.avatica.AvaticaFactory;
import org.apache.calcite.avatica.AvaticaPreparedStatement;
import org.apache.calcite.avatica.AvaticaResultSet;
import org.apache.calcite.avatica.AvaticaSpecificDatabaseMetaData;
import org.apache.calcite.avatica.AvaticaStatement;
import org.apache.calcite.avatica.Meta;
import org.apache.calcite.avatica.QueryState;
import org.apache.calcite.avatica.UnregisteredDriver;
import org.apache.calcite.jdbc.CalciteConnection;

/** Calcite's JDBC objects, with our metadata and microseconds. Calcite's factory cannot be extended to give another. */
record JdbcFactory(AvaticaFactory calcite, Workspace workspace) implements AvaticaFactory {
    @Override
    public AvaticaSpecificDatabaseMetaData newDatabaseMetaData(AvaticaConnection connection) {
        return new SuggestMetaData(connection, workspace::suggestSchemaName);
    }

    @Override
    public int getJdbcMajorVersion() {
        return calcite.getJdbcMajorVersion();
    }

    @Override
    public int getJdbcMinorVersion() {
        return calcite.getJdbcMinorVersion();
    }

    @Override
    public AvaticaConnection newConnection(
            UnregisteredDriver driver, AvaticaFactory factory, String url, Properties info) throws SQLException {
        return calcite.newConnection(driver, factory, url, info);
    }

    @Override
    public AvaticaStatement newStatement(
            AvaticaConnection connection, Meta.StatementHandle handle, int type, int concurrency, int holdability)
            throws SQLException {
        return calcite.newStatement(connection, handle, type, concurrency, holdability);
    }

    @Override
    public AvaticaPreparedStatement newPreparedStatement(
            AvaticaConnection connection,
            Meta.StatementHandle handle,
            Meta.Signature signature,
            int type,
            int concurrency,
            int holdability)
            throws SQLException {
        return calcite.newPreparedStatement(connection, handle, signature, type, concurrency, holdability);
    }

    @Override
    public AvaticaResultSet newResultSet(
            AvaticaStatement statement, QueryState state, Meta.Signature planned, TimeZone zone, Meta.Frame first)
            throws SQLException {
        // This is the first of our code to run once the parameters have their values.
        Meta.Signature signature = BoundParameters.convert(statement, planned)
                .<Meta.Signature>map(sql -> new SuggestPrepare().prepare((CalciteConnection) statement.connection, sql))
                .orElse(planned);
        return signature.columns.stream().anyMatch(MicrosecondResultSet::hasMicroseconds)
                ? new MicrosecondResultSet(
                        statement, state, signature, newResultSetMetaData(statement, signature), zone, first)
                : calcite.newResultSet(statement, state, signature, zone, first);
    }

    @Override
    public ResultSetMetaData newResultSetMetaData(AvaticaStatement statement, Meta.Signature signature)
            throws SQLException {
        return calcite.newResultSetMetaData(statement, signature);
    }
}
