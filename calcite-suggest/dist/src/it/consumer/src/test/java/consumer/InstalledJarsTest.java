package consumer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import calcitesuggest.api.Suggester;
import calcitesuggest.api.Tables;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;

class InstalledJarsTest {
    @Test
    void theDriverSuggestsAJoinThatRuns() throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:suggest:data=" + System.getProperty("data"))) {
            ResultSet joins = connection.createStatement().executeQuery("SELECT * FROM SUGGEST_JOIN(orders, customers)");

            assertTrue(joins.next());
            assertEquals("customer_id", joins.getString("left_columns"));
            assertTrue(connection.createStatement().executeQuery(joins.getString("sql_text")).next());
        }
    }

    @Test
    void theApiSuggestsAnUnpivot() {
        var table = Tables.of("t", List.of("city", "2023", "2024"), List.of(List.of("Oslo", 4, 5), List.of("Rome", 6, 7)));

        assertEquals(List.of("2023", "2024"), Suggester.create().unpivots(table).get(0).valueColumns());
    }
}
