package calcitesuggest.benchmark;

import calcitesuggest.udfs.SuggestFunctions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import org.apache.calcite.adapter.jdbc.JdbcSchema;
import org.apache.calcite.jdbc.CalciteConnection;
import org.apache.calcite.schema.SchemaPlus;

/** Compares two stock Calcite connections to one H2 table, of which one has the functions and the rule. */
final class HintRule {
    private static final String DATABASE = "jdbc:h2:mem:benchmark";
    private static final String QUERY = "SELECT region, SUM(amount) FROM shop.sales WHERE amount > 5 GROUP BY region";

    private HintRule() {}

    static String compare(int runs) {
        try (Connection h2 = DriverManager.getConnection(DATABASE);
                Connection with = connect();
                Connection without = connect()) {
            Jdbc.time(h2, "CREATE TABLE sales AS SELECT MOD(x, 7) AS region, x AS amount FROM SYSTEM_RANGE(1, 1000)");
            SuggestFunctions.install(with);
            return Figures.inTurns(runs, () -> Jdbc.time(with, QUERY), () -> Jdbc.time(without, QUERY));
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Connection connect() throws SQLException {
        Connection connection = DriverManager.getConnection("jdbc:calcite:");
        SchemaPlus root = connection.unwrap(CalciteConnection.class).getRootSchema();
        root.add(
                "SHOP",
                JdbcSchema.create(root, "SHOP", JdbcSchema.dataSource(DATABASE, null, null, null), null, "PUBLIC"));
        return connection;
    }
}
