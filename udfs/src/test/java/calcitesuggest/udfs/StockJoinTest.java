package calcitesuggest.udfs;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import org.apache.calcite.adapter.jdbc.JdbcSchema;
import org.apache.calcite.jdbc.CalciteConnection;
import org.apache.calcite.schema.SchemaPlus;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Joins of keys that are not equal, on a {@code jdbc:calcite:} connection, which pads literals and holds only Latin-1 in them. */
class StockJoinTest {
    private static final String DATABASE = "jdbc:h2:mem:stock-joins";
    private static final String TABLES = """
            DROP ALL OBJECTS;
            CREATE TABLE trips (traveller VARCHAR, country VARCHAR, started DATE);
            INSERT INTO trips VALUES ('Lee, Ann', 'Russia', DATE '2024-03-02'), ('Marsh, Bo', 'Ivory Coast', DATE '2024-03-05'),
              ('Diaz, Cy', 'Peru', DATE '2024-05-09');
            CREATE TABLE lands AS SELECT * FROM (VALUES ('Russian Federation', 100), ('CIV', 20), ('Peru', 3)) AS t (country, rate);
            CREATE TABLE foreign_lands AS SELECT * FROM (VALUES ('Россия', 100), ('Ivory Coast', 20), ('Peru', 3)) AS t (country, rate);
            CREATE TABLE staff AS SELECT * FROM (VALUES ('Ann Lee', 100), ('Bo Marsh', 20), ('Cy Diaz', 3)) AS t (traveller, rate);
            CREATE TABLE tariffs AS SELECT * FROM (VALUES (DATE '2024-02-11', 100), (DATE '2024-03-03', 20), (DATE '2024-04-07', 3))
              AS t (valid_from, rate);
            CREATE TABLE months AS SELECT * FROM (VALUES ('March 2024', 60), ('May 2024', 3)) AS t (label, rate)""";

    @ParameterizedTest
    @ValueSource(strings = {"lands", "staff", "tariffs", "months"})
    void theSuggestedSqlRuns(String table) throws SQLException {
        try (Connection h2 = DriverManager.getConnection(DATABASE);
                Connection calcite = connect(h2)) {
            String join = best(calcite, table, "\"sql_text\"");

            assertThat(StockCalciteTest.column(calcite, "SELECT SUM(rate) FROM (" + join + ")", 1))
                    .containsExactly("123");
        }
    }

    @Test
    void aMappingThatCannotBeWrittenLeavesThePlainJoinAndNamesTheSetting() throws SQLException {
        try (Connection h2 = DriverManager.getConnection(DATABASE);
                Connection calcite = connect(h2)) {
            assertThat(best(calcite, "foreign_lands", "\"reason\""))
                    .startsWith("67% of")
                    .contains("calcite.default.charset=UTF-8");
        }
    }

    private static String best(Connection calcite, String table, String column) throws SQLException {
        List<String> joins = StockCalciteTest.column(
                calcite, "SELECT " + column + " FROM TABLE(SUGGEST_JOIN('db.trips', 'db." + table + "'))", 1);
        return joins.get(0);
    }

    private static Connection connect(Connection h2) throws SQLException {
        h2.createStatement().execute(TABLES);
        Connection calcite = DriverManager.getConnection("jdbc:calcite:");
        SchemaPlus root = calcite.unwrap(CalciteConnection.class).getRootSchema();
        root.add(
                "DB", JdbcSchema.create(root, "DB", JdbcSchema.dataSource(DATABASE, null, null, null), null, "PUBLIC"));
        SuggestFunctions.install(calcite);
        return calcite;
    }
}
