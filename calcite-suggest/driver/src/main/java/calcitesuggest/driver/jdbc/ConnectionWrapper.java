package calcitesuggest.driver.jdbc;

import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import org.apache.calcite.jdbc.CalciteConnection;
import org.jspecify.annotations.Nullable;

/** A connection whose statements, results and metadata are wrapped too. */
public final class ConnectionWrapper extends Wrapper {
    private final Connection avatica;
    private final WarningChannel warnings;

    private ConnectionWrapper(Connection avatica, WarningChannel warnings) {
        super(avatica);
        this.avatica = avatica;
        this.warnings = warnings;
    }

    public static Connection of(Connection avatica, WarningChannel warnings) {
        ConnectionWrapper wrapper = new ConnectionWrapper(avatica, warnings);
        return avatica instanceof CalciteConnection
                ? wrapper.as(CalciteConnection.class)
                : wrapper.as(Connection.class);
    }

    /** Every statement is forward-only and read-only, and says so, whatever was asked for. None generates keys. */
    @Override
    @Nullable
    Object answer(Call call) throws SQLException {
        Connection connection = (Connection) call.proxy();
        return switch (call.name()) {
            case "createStatement" ->
                new StatementWrapper(avatica.createStatement(), connection, warnings).as(Statement.class);
            case "prepareStatement" ->
                new StatementWrapper(avatica.prepareStatement(sql(call)), connection, warnings)
                        .as(PreparedStatement.class);
            case "getMetaData" -> metaData(connection);
            case "nativeSQL" -> Escapes.translate(sql(call));
            case "getTypeMap" -> new HashMap<String, Class<?>>();
            default -> call.proceed();
        };
    }

    private static String sql(Call call) {
        return call.argument(0, String.class).orElse("");
    }

    private DatabaseMetaData metaData(Connection connection) throws SQLException {
        return new Wrapper(avatica.getMetaData()) {
            @Override
            @Nullable
            Object answer(Call call) throws SQLException {
                Object result = call.name().equals("getConnection") ? connection : call.proceed();
                return result instanceof ResultSet rows ? new ResultSetWrapper(rows, null).as(ResultSet.class) : result;
            }
        }.as(DatabaseMetaData.class);
    }
}
