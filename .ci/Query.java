import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;

/** Given a JDBC URL and a query, prints the first column. Like a BI tool, it knows no class of the driver. */
public class Query {
    public static void main(String[] arguments) throws SQLException {
        try (Connection connection = DriverManager.getConnection(arguments[0]);
                ResultSet result = connection.createStatement().executeQuery(arguments[1])) {
            while (result.next()) {
                System.out.println(result.getString(1));
            }
        }
    }
}
