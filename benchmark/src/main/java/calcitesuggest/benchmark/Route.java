package calcitesuggest.benchmark;

import calcitesuggest.driver.output.ResultFile;
import com.google.common.base.Preconditions;
import com.google.common.base.Stopwatch;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;

/** One of the product's interfaces. */
interface Route extends AutoCloseable {
    /** The driver in this process, whose code is warm. */
    Route EMBEDDED = (data, statements) -> Jdbc.time(localUrl(data), statements);

    private static String localUrl(Path data) {
        return "jdbc:suggest:data='" + data + "'";
    }

    /** Where a program connects. */
    default String url(Path data) {
        return localUrl(data);
    }

    /** The seconds that it takes to connect, and to save a query's result as --out does. */
    default double save(Path data, String query, Path target) {
        String url = url(data);
        Stopwatch watch = Stopwatch.createStarted();
        try (Connection connection = DriverManager.getConnection(url)) {
            new ResultFile(connection, target, false).save(query);
            return Figures.seconds(watch);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Runs statements in turn on one connection to a folder, and gives the seconds that each took. */
    List<Double> time(Path data, List<String> statements);

    /** The same, on files that it has not seen: a new time of change makes each a new version. */
    default List<Double> timeAfresh(Path data, List<String> statements) {
        Inputs.filesIn(data)
                .forEach(file -> Preconditions.checkState(file.toFile().setLastModified(System.currentTimeMillis())));
        return time(data, statements);
    }

    /** What else there is to say of the last run. */
    default String remark() {
        return "";
    }

    @Override
    default void close() {}
}
