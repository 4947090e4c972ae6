package calcitesuggest.server;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.Cancelling;
import calcitesuggest.driver.SuggestDriver;
import calcitesuggest.driver.catalog.Listing;
import calcitesuggest.text.Phrases;
import java.sql.Date;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Time;
import java.sql.Timestamp;
import java.util.Calendar;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.apache.calcite.avatica.AvaticaPreparedStatement;
import org.apache.calcite.avatica.Meta;
import org.apache.calcite.avatica.QueryState;
import org.apache.calcite.avatica.remote.Service.ResultSetResponse;
import org.apache.calcite.avatica.remote.TypedValue;
import org.apache.calcite.avatica.util.DateTimeUtils;
import org.apache.calcite.jdbc.CalciteConnection;
import org.jspecify.annotations.Nullable;

/**
 * A client's statement. A cancelled Calcite statement stays cancelled, so after any failure the one behind this is
 * dropped, and made anew when it is next needed.
 */
final class RemoteStatement {
    /** From a random start, so that a client that has outlived a server does not name another of its statements. */
    private static final AtomicInteger IDS =
            new AtomicInteger(ThreadLocalRandom.current().nextInt(1 << 30));

    private final int id = newId();
    private final String connectionId;
    private final CalciteConnection connection;
    private final long rowLimit;
    private final boolean microseconds;
    private final Consumer<Set<String>> onRun;
    private Set<String> warnings = new LinkedHashSet<>();

    private @Nullable String preparedSql;
    private long rowsWanted;
    private @Nullable Statement local;
    private @Nullable Cursor cursor;
    private @Nullable SuggestException abandoned;

    private volatile @Nullable Job running;
    private volatile long weight;

    private interface Step<T> {
        T run() throws SQLException;
    }

    /** {@code onRun} gets the set that the warnings of each run will go to. */
    RemoteStatement(
            String connectionId,
            CalciteConnection connection,
            long rowLimit,
            boolean microseconds,
            Consumer<Set<String>> onRun) {
        this.connectionId = connectionId;
        this.connection = connection;
        this.rowLimit = rowLimit;
        this.microseconds = microseconds;
        this.onRun = onRun;
    }

    static int newId() {
        return IDS.incrementAndGet();
    }

    int id() {
        return id;
    }

    Meta.Signature prepare(String sql, long maxRows, Job job) throws SQLException {
        preparedSql = sql;
        rowsWanted = maxRows;
        return within(job, () -> PlainColumn.signature(prepared(), sql, microseconds));
    }

    private AvaticaPreparedStatement prepared() throws SQLException {
        if (preparedSql == null) {
            throw new SuggestException(Code.BAD_ARGUMENT, "The statement was not prepared.");
        }
        if (local == null) {
            local = connection.prepareStatement(preparedSql);
        }
        return (AvaticaPreparedStatement) local;
    }

    ResultSetResponse execute(String sql, long maxRows, int frameRows, Job job) throws SQLException {
        release();
        preparedSql = null;
        rowsWanted = maxRows;
        startRun();
        return within(job, () -> {
            Statement plain = connection.createStatement();
            local = plain;
            job.onStopRaise(Cancelling.flag(plain));
            return plain.execute(sql) ? firstRows(plain.getResultSet(), frameRows) : noRows();
        });
    }

    ResultSetResponse execute(List<TypedValue> parameters, int frameRows, Job job) throws SQLException {
        startRun();
        return within(job, () -> {
            AvaticaPreparedStatement statement = prepared();
            if (statement.getStatementType() == Meta.StatementType.OTHER_DDL) {
                return noRows(); // to prepare a view's command is to run it
            }
            job.onStopRaise(Cancelling.flag(statement));
            bind(parameters, statement);
            return firstRows(statement.executeQuery(), frameRows);
        });
    }

    private void startRun() {
        warnings = new LinkedHashSet<>();
        onRun.accept(warnings);
    }

    /** Those of its last run, so far. */
    Set<String> warnings() {
        return warnings;
    }

    /** Gives some warnings as its result. */
    ResultSetResponse list(List<String> texts, Job job) throws SQLException {
        release();
        preparedSql = null;
        return within(job, () -> firstRows(new Cursor(Listing.ofTexts("warning", texts)), Integer.MAX_VALUE));
    }

    /** Opens a listing of the metadata, to be fetched. A query is not run again: it might give other rows. */
    void open(@Nullable QueryState listing, long offset, Job job) throws SQLException {
        if (listing == null
                || listing.type != QueryState.StateType.METADATA
                || listing.metaDataOperation == null
                || listing.operationArgs == null
                || offset != 0) {
            throw gone();
        }
        release();
        preparedSql = null;
        within(job, () -> {
            try {
                cursor = new Cursor(listing.invoke(connection, null));
                return listing;
            } catch (RuntimeException e) {
                throw SuggestException.findIn(e)
                        .orElseGet(() -> new SuggestException(
                                Code.BAD_ARGUMENT, "The arguments do not fit " + listing.metaDataOperation + ".", e));
            }
        });
    }

    private static SuggestException gone() {
        return new SuggestException(Code.CANCELLED, "These rows are no longer there. Run the statement again.");
    }

    /** Dates and times pass through UTC, which skips no hour. */
    private static void bind(List<TypedValue> parameters, PreparedStatement statement) throws SQLException {
        int wanted = statement.getParameterMetaData().getParameterCount();
        if (parameters.size() != wanted || parameters.stream().anyMatch(Objects::isNull)) {
            throw new SuggestException(
                    Code.BAD_ARGUMENT, "The statement needs " + Phrases.count(wanted, "parameter") + ".");
        }
        Calendar utc = DateTimeUtils.calendar();
        for (int i = 1; i <= wanted; i++) {
            Object value = value(parameters.get(i - 1), utc);
            if (value instanceof Timestamp moment) {
                statement.setTimestamp(i, moment, utc);
            } else if (value instanceof Date date) {
                statement.setDate(i, date, utc);
            } else if (value instanceof Time time) {
                statement.setTime(i, time, utc);
            } else {
                statement.setObject(i, value);
            }
        }
    }

    private static @Nullable Object value(TypedValue sent, Calendar utc) {
        try {
            return sent.toJdbc(utc);
        } catch (RuntimeException e) {
            throw new SuggestException(
                    Code.BAD_ARGUMENT, "A parameter is not the " + sent.type + " that it claims to be.", e);
        }
    }

    private ResultSetResponse firstRows(ResultSet rows, int frameRows) throws SQLException {
        return firstRows(
                new Cursor(rows, rowsWanted > 0 ? rowsWanted : Long.MAX_VALUE, rowLimit, microseconds, warnings::add),
                frameRows);
    }

    private ResultSetResponse firstRows(Cursor opened, int frameRows) throws SQLException {
        cursor = opened;
        abandoned = null;
        return new ResultSetResponse(
                connectionId, id, true, opened.signature(), next(opened, frameRows), -1, Protocol.SERVER);
    }

    private ResultSetResponse noRows() {
        release();
        return new ResultSetResponse(connectionId, id, true, null, null, 0, Protocol.SERVER);
    }

    /** Rows that are gone are an error. Told that they are missing, a client would join on those of a second run. */
    Meta.Frame fetch(long offset, int frameRows, Job job) throws SQLException {
        Cursor open = cursor;
        if (open == null || open.position() != offset) {
            throw abandoned != null ? abandoned : gone();
        }
        return within(job, () -> {
            if (local != null) {
                job.onStopRaise(Cancelling.flag(local));
            }
            return next(open, frameRows);
        });
    }

    private Meta.Frame next(Cursor open, int frameRows) throws SQLException {
        Meta.Frame frame = open.next(frameRows);
        if (frame.done) {
            cursor = null;
            if (preparedSql == null) {
                release();
            }
        }
        return frame;
    }

    private <T> T within(Job job, Step<T> step) throws SQLException {
        running = job;
        boolean succeeded = false;
        SuggestDriver.sendWarningsTo(connection, warnings);
        try {
            T result = step.run();
            weight = local == null ? 0 : Math.max(weight, job.allocated());
            succeeded = !job.isStopped();
            return result;
        } finally {
            running = null;
            SuggestDriver.sendWarningsTo(connection, null);
            if (!succeeded) {
                release();
            }
        }
    }

    /** The most heap that it can be holding between requests. */
    long weight() {
        return weight;
    }

    /** Stops it from another thread. */
    void cancel() {
        Job job = running;
        if (job != null) {
            job.stop(new SuggestException(Code.CANCELLED, "The statement was closed."));
        }
    }

    /** Frees its plan and rows, and keeps the reason for whoever asks for the rows. */
    void abandon(SuggestException reason) {
        abandoned = reason;
        release();
    }

    void release() {
        try (Statement closing = local) {
            local = null;
            cursor = null;
            weight = 0;
        } catch (SQLException e) {
            // Nothing more can be freed.
        }
    }
}
