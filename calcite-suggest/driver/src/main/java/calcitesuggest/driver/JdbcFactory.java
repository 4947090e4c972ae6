package calcitesuggest.driver;

import calcitesuggest.driver.jdbc.BoundParameters;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.Properties;
import java.util.TimeZone;
import java.util.function.Function;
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

/** Calcite's or Avatica's JDBC objects, with our metadata and microseconds. Their factories cannot be extended. */
record JdbcFactory(AvaticaFactory standard, Function<AvaticaConnection, AvaticaSpecificDatabaseMetaData> metaData)
        implements AvaticaFactory {
    @Override
    public AvaticaSpecificDatabaseMetaData newDatabaseMetaData(AvaticaConnection connection) {
        return metaData.apply(connection);
    }

    @Override
    public int getJdbcMajorVersion() {
        return standard.getJdbcMajorVersion();
    }

    @Override
    public int getJdbcMinorVersion() {
        return standard.getJdbcMinorVersion();
    }

    @Override
    public AvaticaConnection newConnection(
            UnregisteredDriver driver, AvaticaFactory factory, String url, Properties info) throws SQLException {
        return standard.newConnection(driver, factory, url, info);
    }

    @Override
    public AvaticaStatement newStatement(
            AvaticaConnection connection, Meta.StatementHandle handle, int type, int concurrency, int holdability)
            throws SQLException {
        return standard.newStatement(connection, handle, type, concurrency, holdability);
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
        AvaticaPreparedStatement prepared =
                standard.newPreparedStatement(connection, handle, signature, type, concurrency, holdability);
        // Calcite leaves this empty, and offers no other way to a statement's plan.
        prepared.handle.signature = signature;
        return prepared;
    }

    @Override
    public AvaticaResultSet newResultSet(
            AvaticaStatement statement, QueryState state, Meta.Signature planned, TimeZone zone, Meta.Frame first)
            throws SQLException {
        Meta.Signature signature =
                statement.connection instanceof CalciteConnection local ? bound(statement, planned, local) : planned;
        return signature.columns.stream().anyMatch(MicrosecondResultSet::hasMicroseconds)
                ? new MicrosecondResultSet(
                        statement, state, signature, newResultSetMetaData(statement, signature), zone, first)
                : standard.newResultSet(statement, state, signature, zone, first);
    }

    /** This is the first of our code to run once the parameters have their values. */
    private static Meta.Signature bound(
            AvaticaStatement statement, Meta.Signature planned, CalciteConnection connection) {
        return BoundParameters.convert(statement, planned)
                .<Meta.Signature>map(sql -> new SuggestPrepare().prepare(connection, sql))
                .orElse(planned);
    }

    @Override
    public ResultSetMetaData newResultSetMetaData(AvaticaStatement statement, Meta.Signature signature)
            throws SQLException {
        return standard.newResultSetMetaData(statement, signature);
    }
}
