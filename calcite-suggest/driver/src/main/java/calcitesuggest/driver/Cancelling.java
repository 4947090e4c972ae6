package calcitesuggest.driver;

import calcitesuggest.udfs.table.Deadline;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.calcite.avatica.AvaticaConnection;
import org.apache.calcite.avatica.AvaticaStatement;
import org.apache.calcite.avatica.NoSuchStatementException;

/** Reaches a statement while it is planned, which is when files are first scanned. */
public final class Cancelling {
    private Cancelling() {}

    /** Raising it cancels the statement at once. {@link Statement#cancel} waits until planning is over. */
    public static AtomicBoolean flag(Statement statement) throws SQLException {
        AvaticaStatement own = statement.unwrap(AvaticaStatement.class);
        try {
            return own.connection.getCancelFlag(own.handle);
        } catch (NoSuchStatementException e) {
            throw new SQLException("The statement is closed.", e);
        }
    }

    /**
     * The deadline of what this thread is planning. Calcite does not say which statement that is, but holds its lock.
     * A deadline that is in force already is that of an outer statement, or of a server, and stays.
     */
    static Deadline whilePlanning(AvaticaConnection connection) {
        if (Deadline.current().equals(Deadline.NONE)) {
            for (AvaticaStatement statement : connection.statementMap.values()) {
                if (Thread.holdsLock(statement)) {
                    return deadline(statement);
                }
            }
        }
        return Deadline.current();
    }

    private static Deadline deadline(Statement statement) {
        try {
            long timeout = TimeUnit.SECONDS.toMillis(statement.getQueryTimeout());
            return new Deadline(
                    flag(statement), timeout == 0 ? Deadline.NONE.end() : System.currentTimeMillis() + timeout);
        } catch (SQLException closed) {
            return Deadline.NONE;
        }
    }
}
