package calcitesuggest.driver.source;

import calcitesuggest.SuggestException;
import calcitesuggest.table.Column;
import calcitesuggest.udfs.sql.JdbcRows;
import calcitesuggest.udfs.table.Deadline;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A source that is reached through JDBC, with a connection for each running query. */
public abstract class JdbcSource implements Source, AutoCloseable {
    private static final int FETCH_ROWS = 10_000;
    private static final int FETCH_ALL = 0;
    private static final int PING_SECONDS = 5;

    private final Deque<Connection> idle = new ConcurrentLinkedDeque<>();
    private final Set<Connection> open = ConcurrentHashMap.newKeySet();

    /** Work that needs a connection for a moment. */
    @FunctionalInterface
    public interface Work<T> {
        T on(Connection connection) throws SQLException;
    }

    protected abstract Connection connect() throws SQLException;

    /** The failure to show the user. */
    protected abstract SuggestException failure(SQLException cause);

    protected abstract JdbcRows reader();

    public final <T> T withConnection(Work<T> work) {
        Connection connection = borrow();
        try {
            return work.on(connection);
        } catch (SQLException e) {
            throw failure(e);
        } finally {
            giveBack(connection, null);
        }
    }

    @Override
    public final Stream<@Nullable Object[]> query(String sql, List<Column> columns, Deadline deadline) {
        return query(sql, columns, deadline, FETCH_ROWS);
    }

    @Override
    public final List<@Nullable Object[]> list(String sql, List<Column> columns, Deadline deadline) {
        try (Stream<@Nullable Object[]> rows = query(sql, columns, deadline, FETCH_ALL)) {
            return rows.toList();
        }
    }

    private Stream<@Nullable Object[]> query(String sql, List<Column> columns, Deadline deadline, int fetchRows) {
        deadline.check();
        Function<SQLException, RuntimeException> failure = cause -> {
            deadline.check();
            dialect().queryForCause(cause, sql).ifPresent(telling -> list(telling, List.of(), deadline));
            return failure(cause);
        };
        Connection connection = borrow();
        Runnable finish = () -> giveBack(connection, null);
        try {
            Statement statement = connection.createStatement();
            Runnable endWatch = deadline.watch(statement);
            finish = () -> {
                endWatch.run();
                // A cancel that is still on its way must not meet the next query.
                if (deadline.hasPassed()) {
                    discard(connection);
                } else {
                    giveBack(connection, statement);
                }
            };
            statement.setFetchSize(fetchRows);
            return reader().stream(statement.executeQuery(sql), columns, failure)
                    .peek(row -> deadline.check())
                    .onClose(finish);
        } catch (SQLException | RuntimeException e) {
            finish.run();
            throw e instanceof SQLException cause ? failure.apply(cause) : (RuntimeException) e;
        }
    }

    /** Servers and firewalls drop idle connections, so one is tried before it is trusted. */
    private Connection borrow() {
        try {
            for (Connection connection = idle.poll(); connection != null; connection = idle.poll()) {
                if (connection.isValid(PING_SECONDS)) {
                    return connection;
                }
                discard(connection);
            }
            Connection fresh = connect();
            open.add(fresh);
            return fresh;
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    private void giveBack(Connection connection, @Nullable Statement finished) {
        try {
            if (finished != null) {
                finished.close();
            }
            if (!connection.getAutoCommit()) {
                connection.rollback();
            }
            idle.push(connection);
        } catch (SQLException e) {
            discard(connection);
        }
    }

    private void discard(Connection connection) {
        open.remove(connection);
        try {
            connection.close();
        } catch (SQLException e) {
            // It is gone already.
        }
    }

    @Override
    public void close() {
        idle.clear();
        open.forEach(this::discard);
    }
}
