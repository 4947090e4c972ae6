import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;

/** Prints the first column of a query, for each URL after it. */
class StockClient {
    public static void main(String[] arguments) throws Exception {
        for (int i = 1; i < arguments.length; i++) {
            try (Connection connection = DriverManager.getConnection(arguments[i]);
                    ResultSet rows = connection.createStatement().executeQuery(arguments[0])) {
                while (rows.next()) {
                    System.out.println(rows.getString(1));
                }
            }
        }
    }
}
