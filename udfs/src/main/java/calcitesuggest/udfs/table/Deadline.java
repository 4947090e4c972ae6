package calcitesuggest.udfs.table;

import calcitesuggest.Cancellation;
import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.apache.calcite.DataContext;

/**
 * Passes a user's cancel and time-out on to the statements that run on their behalf. Calcite only raises a flag, so
 * the flag is watched.
 *
 * @param end in milliseconds since 1970
 */
public record Deadline(AtomicBoolean cancelled, long end) implements Cancellation.Signal {
    public static final Deadline NONE = new Deadline(new AtomicBoolean(), Long.MAX_VALUE);

    private static final long WATCH_MILLIS = 100;

    /** Two threads, since a cancel may wait long for a server that is gone. */
    private static final ScheduledThreadPoolExecutor WATCHER = new ScheduledThreadPoolExecutor(
            2,
            new ThreadFactoryBuilder()
                    .setDaemon(true)
                    .setNameFormat("suggest-deadlines")
                    .build());

    static {
        WATCHER.setRemoveOnCancelPolicy(true);
        // An idle library leaves no thread in its host.
        WATCHER.setKeepAliveTime(1, TimeUnit.SECONDS);
        WATCHER.allowCoreThreadTimeOut(true);
    }

    public static Deadline of(DataContext statement) {
        AtomicBoolean cancelled = DataContext.Variable.CANCEL_FLAG.get(statement);
        Long timeout = DataContext.Variable.TIMEOUT.get(statement);
        Long start = DataContext.Variable.UTC_TIMESTAMP.get(statement);
        // While a statement is planned, Calcite gives it no flag.
        return cancelled == null ? current() : new Deadline(cancelled, timeout == null ? NONE.end : start + timeout);
    }

    /** The deadline for a table that must run a query to learn its columns: Calcite passes it no context. */
    public static Deadline current() {
        return Cancellation.signal().orElse(NONE) instanceof Deadline deadline ? deadline : NONE;
    }

    /** Does some work with this as the {@link #current} deadline. */
    public <T> T during(Supplier<T> work) {
        return Cancellation.during(this, work);
    }

    public boolean hasPassed() {
        return cancelled.get() || (end != NONE.end && System.currentTimeMillis() > end);
    }

    /** Fails once the deadline has passed. */
    @Override
    public void check() {
        if (hasPassed()) {
            throw new SuggestException(
                    Code.CANCELLED, cancelled.get() ? "The statement was cancelled." : "The statement timed out.");
        }
    }

    /** Cancels the statement once the deadline has passed. The caller runs the result to end the watch. */
    public Runnable watch(Statement statement) {
        Future<?> watch = WATCHER.scheduleWithFixedDelay(
                () -> cancelIfPassed(statement), WATCH_MILLIS, WATCH_MILLIS, TimeUnit.MILLISECONDS);
        return () -> watch.cancel(false);
    }

    private void cancelIfPassed(Statement statement) {
        try {
            if (hasPassed()) {
                statement.cancel();
            }
        } catch (SQLException e) {
            // The statement has ended by itself, or cannot be stopped.
        }
    }
}
