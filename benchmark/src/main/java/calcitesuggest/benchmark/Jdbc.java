package calcitesuggest.benchmark;

import com.google.common.base.Stopwatch;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;

/** Times statements on a JDBC connection. */
final class Jdbc {
    private Jdbc() {}

    /** The seconds that it takes to run a fresh statement and fetch every value. */
    static double time(Connection connection, String sql) {
        Stopwatch watch = Stopwatch.createStarted();
        try (Statement statement = connection.createStatement()) {
            if (statement.execute(sql)) {
                ResultSet rows = statement.getResultSet();
                int columns = rows.getMetaData().getColumnCount();
                while (rows.next()) {
                    for (int column = 1; column <= columns; column++) {
                        rows.getObject(column);
                    }
                }
            }
        } catch (SQLException e) {
            throw new IllegalStateException(sql, e);
        }
        return Figures.seconds(watch);
    }

    /** Each statement's seconds on a new connection. The first includes connecting. */
    static List<Double> time(String url, List<String> statements) {
        Stopwatch watch = Stopwatch.createStarted();
        try (Connection connection = DriverManager.getConnection(url)) {
            double connecting = Figures.seconds(watch);
            List<Double> times = new ArrayList<>();
            statements.forEach(sql -> times.add(time(connection, sql) + (times.isEmpty() ? connecting : 0)));
            return times;
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }
}
