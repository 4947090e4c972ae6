package calcitesuggest.driver.source;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import com.google.common.base.Stopwatch;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import org.apache.calcite.DataContext;

/** Passes a user's cancel and time-out on to a source. Calcite only raises a flag, so the flag is watched. */
public record Deadline(AtomicBoolean cancelled, long timeoutMillis) {
    private static final long WATCH_MILLIS = 100;
    private static final ScheduledThreadPoolExecutor WATCHER = new ScheduledThreadPoolExecutor(
            1,
            new ThreadFactoryBuilder()
                    .setDaemon(true)
                    .setNameFormat("suggest-deadlines")
                    .build());

    static {
        WATCHER.setRemoveOnCancelPolicy(true);
    }

    public static Deadline of(DataContext statement) {
        AtomicBoolean cancelled = DataContext.Variable.CANCEL_FLAG.get(statement);
        Long timeout = DataContext.Variable.TIMEOUT.get(statement);
        return new Deadline(
                cancelled == null ? new AtomicBoolean() : cancelled, timeout == null ? Long.MAX_VALUE : timeout);
    }

    /** Runs a query, and stops it at the source once this deadline has passed. */
    ResultSet execute(Statement statement, String sql) throws SQLException {
        Stopwatch clock = Stopwatch.createStarted();
        BooleanSupplier passed = () -> cancelled.get() || clock.elapsed().toMillis() > timeoutMillis;
        Future<?> watch = WATCHER.scheduleWithFixedDelay(
                () -> cancelIf(passed, statement),
                WATCH_MILLIS,
                WATCH_MILLIS,
                java.util.concurrent.TimeUnit.MILLISECONDS);
        try {
            return statement.executeQuery(sql);
        } catch (SQLException e) {
            if (passed.getAsBoolean()) {
                throw new SuggestException(
                        Code.CANCELLED, cancelled.get() ? "The statement was cancelled." : "The statement timed out.");
            }
            throw e;
        } finally {
            watch.cancel(false);
        }
    }

    private static void cancelIf(BooleanSupplier passed, Statement statement) {
        try {
            if (passed.getAsBoolean()) {
                statement.cancel();
            }
        } catch (SQLException e) {
            // The statement has ended by itself, or cannot be stopped.
        }
    }
}
