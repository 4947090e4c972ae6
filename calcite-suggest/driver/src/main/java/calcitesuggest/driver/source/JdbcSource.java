package calcitesuggest.driver.source;

import calcitesuggest.SuggestException;
import calcitesuggest.table.Column;
import calcitesuggest.udfs.sql.JdbcRows;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A source that is reached through JDBC, with a connection for each running query. */
public abstract class JdbcSource implements Source, AutoCloseable {
    private static final int FETCH_ROWS = 10_000;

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

    protected JdbcRows reader() {
        return JdbcRows.TYPED;
    }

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
        JdbcRows reader = reader();
        Connection connection = borrow();
        Statement statement = null;
        try {
            statement = connection.createStatement();
            statement.setFetchSize(FETCH_ROWS);
            Statement running = statement;
            return reader.stream(deadline.execute(running, sql), columns, this::failure)
                    .onClose(() -> giveBack(connection, running));
        } catch (SQLException | RuntimeException e) {
            giveBack(connection, statement);
            throw e instanceof SQLException cause ? failure(cause) : (RuntimeException) e;
        }
    }

    private Connection borrow() {
        Connection connection = idle.poll();
        try {
            if (connection == null) {
                connection = connect();
                open.add(connection);
            }
            return connection;
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    /** A connection that has dropped fails here, and so is not used again. */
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
