package calcitesuggest.benchmark;

import com.google.common.base.Preconditions;
import java.nio.file.Path;
import java.util.List;

/** One of the product's interfaces. */
interface Route extends AutoCloseable {
    /** The driver in this process, whose code is warm. */
    Route EMBEDDED = (data, statements) -> Jdbc.time("jdbc:suggest:data='" + data + "'", statements);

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
