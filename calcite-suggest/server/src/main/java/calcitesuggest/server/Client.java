package calcitesuggest.server;

import static java.util.Objects.requireNonNull;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.text.Phrases;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.common.util.concurrent.Uninterruptibles;
import java.sql.DatabaseMetaData;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeoutException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.calcite.avatica.ConnectionPropertiesImpl;
import org.apache.calcite.avatica.Meta;
import org.apache.calcite.avatica.NoSuchConnectionException;
import org.apache.calcite.avatica.remote.Service;
import org.apache.calcite.jdbc.CalciteConnection;
import org.jspecify.annotations.Nullable;

/** One remote connection. A Calcite connection serves one thread, so all work on it goes to a thread of its own. */
final class Client {
    static final int MAX_STATEMENTS = 1000;

    private static final Pattern SHOW_WARNINGS = Pattern.compile("(?i)\\s*SHOW\\s+WARNINGS(?:\\s+([0-9]{1,10}))?\\s*");
    private static final Duration WATCH = Duration.ofMillis(50);
    private static final ThreadFactory THREADS = new ThreadFactoryBuilder()
            .setDaemon(true)
            .setNameFormat("suggest-client-%d")
            .build();

    private final String id;
    private final CalciteConnection connection;
    private final Limits limits;
    private final boolean microseconds;
    private final ConnectionPropertiesImpl properties;
    private final ExecutorService worker = Executors.newSingleThreadExecutor(THREADS);
    private final Map<Integer, RemoteStatement> statements = new ConcurrentHashMap<>();
    private final Set<Job> jobs = ConcurrentHashMap.newKeySet();

    private volatile long lastActive = System.nanoTime();
    private volatile boolean hungUp;
    private Set<String> lastWarnings = Set.of();

    Client(String id, CalciteConnection connection, Limits limits, boolean microseconds) throws SQLException {
        this.id = id;
        this.connection = connection;
        this.limits = limits;
        this.microseconds = microseconds;
        this.properties = new ConnectionPropertiesImpl(connection);
    }

    /** Waits for the work's answer, for as long as the time limit allows and the caller waits too. */
    Service.Response run(Job.Work work, Caller caller) {
        long end = System.nanoTime() + limits.timeout().toNanos();
        Job job = submit(work);
        while (true) {
            try {
                return requireNonNull(Uninterruptibles.getUninterruptibly(job.answer(), WATCH));
            } catch (ExecutionException e) {
                throw new IllegalStateException(e);
            } catch (TimeoutException stillRunning) {
                if (caller.hasHungUp()) {
                    hungUp = true;
                    job.stop(new SuggestException(Code.CANCELLED, "The client hung up."));
                } else if (System.nanoTime() - end > 0) {
                    job.stop(new SuggestException(
                            Code.CANCELLED,
                            "The statement ran longer than the server's limit of "
                                    + Phrases.count(limits.timeout().toSeconds(), "second") + "."));
                }
            }
        }
    }

    private synchronized Job submit(Job.Work work) {
        if (worker.isShutdown()) {
            throw new NoSuchConnectionException(id);
        }
        Job job = new Job(work);
        jobs.add(job);
        hungUp = false;
        worker.execute(() -> {
            try {
                job.run();
            } finally {
                lastActive = System.nanoTime();
                jobs.remove(job);
            }
        });
        return job;
    }

    DatabaseMetaData catalog() throws SQLException {
        return connection.getMetaData();
    }

    /** Of a client's settings, only the default schema has an effect. The others are kept to be read back. */
    Meta.ConnectionProperties sync(Meta.@Nullable ConnectionProperties wanted) throws SQLException {
        if (wanted != null) {
            connection.setSchema(properties.merge(wanted).getSchema());
        }
        return new ConnectionPropertiesImpl().merge(properties).setDirty(false);
    }

    String schema() {
        return properties.getSchema();
    }

    RemoteStatement newStatement() {
        if (statements.size() >= MAX_STATEMENTS) {
            throw Limits.exceeded(
                    "The connection has " + Phrases.number(MAX_STATEMENTS) + " open statements: close some.");
        }
        RemoteStatement statement =
                new RemoteStatement(id, connection, limits.rows(), microseconds, warnings -> lastWarnings = warnings);
        statements.put(statement.id(), statement);
        return statement;
    }

    /** For SHOW WARNINGS, those of the statement with its number, or else of the last one that ran. */
    Optional<List<String>> warningsAskedFor(String sql) {
        Matcher show = SHOW_WARNINGS.matcher(sql);
        if (!show.matches()) {
            return Optional.empty();
        }
        return Optional.of(List.copyOf(
                show.group(1) == null
                        ? lastWarnings
                        : statement(Integer.parseInt(show.group(1))).warnings()));
    }

    boolean hasStatement(int statement) {
        return statements.containsKey(statement);
    }

    RemoteStatement statement(int number) {
        RemoteStatement statement = statements.get(number);
        if (statement == null) {
            throw new SuggestException(
                    Code.CANCELLED, "The statement is closed, or its connection was idle too long. Run it again.");
        }
        return statement;
    }

    synchronized void closeStatement(int number) {
        RemoteStatement statement = statements.get(number);
        if (statement != null && !worker.isShutdown()) {
            statement.cancel();
            worker.execute(() -> {
                statements.remove(number);
                statement.release();
            });
        }
    }

    /** The most heap that its running and unfinished statements can be holding. */
    long weight() {
        return jobs.stream().mapToLong(Job::allocated).sum()
                + statements.values().stream()
                        .mapToLong(RemoteStatement::weight)
                        .sum();
    }

    /** Stops what runs and drops unfinished results. The connection and its views stay. */
    synchronized void shed(SuggestException reason) {
        jobs.forEach(job -> job.stop(reason));
        if (!worker.isShutdown()) {
            worker.execute(() -> statements.values().forEach(statement -> statement.abandon(reason)));
        }
    }

    boolean isStopping() {
        return jobs.stream().anyMatch(Job::isStopped);
    }

    /** Whether it has been silent so long, with nothing running. */
    boolean isIdleFor(Duration time) {
        return jobs.isEmpty() && System.nanoTime() - lastActive > time.toNanos();
    }

    /** Whether it left without waiting for the answer to its last request. */
    boolean hasHungUp() {
        return hungUp;
    }

    synchronized void close(SuggestException reason) {
        if (!worker.isShutdown()) {
            shed(reason);
            worker.execute(this::closeConnection);
            worker.shutdown();
        }
    }

    private void closeConnection() {
        try {
            connection.close();
        } catch (SQLException e) {
            // No one is left to tell.
        }
    }

    boolean isClosed() {
        return worker.isShutdown();
    }

    /** Whether its thread has ended, after a wait for that. */
    boolean hasEnded(Duration wait) {
        return Uninterruptibles.awaitTerminationUninterruptibly(worker, wait);
    }
}
