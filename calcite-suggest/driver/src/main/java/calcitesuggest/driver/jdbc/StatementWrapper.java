package calcitesuggest.driver.jdbc;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.Statement;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.calcite.avatica.AvaticaStatement;
import org.apache.calcite.avatica.NoSuchStatementException;
import org.jspecify.annotations.Nullable;

/** A plain or prepared statement, with its warnings. */
final class StatementWrapper extends Wrapper {
    private static final String WARNING = "01000";

    private final AvaticaStatement avatica;
    private final Connection connection;
    private final WarningChannel channel;
    private final Set<String> warnings = new LinkedHashSet<>();
    private boolean hasWarningsToFetch;
    private boolean hasRun;
    private boolean isPastResult;
    private @Nullable Statement proxy;
    private @Nullable ResultSet avaticaRows;
    private @Nullable ResultSet rows;

    StatementWrapper(Statement avatica, Connection connection, WarningChannel channel) {
        super(avatica);
        this.avatica = (AvaticaStatement) avatica;
        this.connection = connection;
        this.channel = channel;
    }

    @Override
    @Nullable
    Object answer(Call call) throws SQLException {
        proxy = (Statement) call.proxy();
        if (call.method().getDeclaringClass() == PreparedStatement.class
                && call.name().startsWith("set")) {
            Setters.set((PreparedStatement) avatica, call);
            return null;
        }
        return switch (call.name()) {
            case "execute", "executeQuery", "executeUpdate", "executeLargeUpdate" -> wrap(run(call));
            case "getResultSet" -> isPastResult ? null : wrap(call.proceed());
            case "getMoreResults" -> {
                isPastResult = true;
                yield call.proceed();
            }
            case "getConnection" -> connection;
            case "getWarnings" -> {
                call.proceed();
                yield warnings();
            }
            case "clearWarnings" -> {
                warnings.clear();
                hasWarningsToFetch = false;
                yield call.proceed();
            }
            // Escapes are always translated, and there is no pool.
            case "setEscapeProcessing", "setPoolable" -> null;
            default -> call.proceed();
        };
    }

    private @Nullable Object run(Call call) throws SQLException {
        if (hasRun && !avatica.isClosed()) {
            try {
                // Avatica leaves it raised, so that one cancel would fail every later run.
                avatica.connection.getCancelFlag(avatica.handle).set(false);
            } catch (NoSuchStatementException e) {
                throw new SQLException("Statement closed", e);
            }
        }
        hasRun = true;
        isPastResult = false;
        warnings.clear();
        hasWarningsToFetch = true;
        return work(call);
    }

    /** Passes on a call that may read tables. */
    @Nullable
    Object work(Call call) throws SQLException {
        channel.sendTo(warnings);
        try {
            return call.proceed();
        } finally {
            channel.sendTo(null);
        }
    }

    private @Nullable Object wrap(@Nullable Object result) throws SQLException {
        if (!(result instanceof ResultSet given)) {
            return result;
        }
        if (!given.equals(avaticaRows)) {
            avaticaRows = given;
            rows = new ResultSetWrapper(given, this).as(ResultSet.class);
        }
        return rows;
    }

    Statement proxy() {
        return requireNonNull(proxy);
    }

    private @Nullable SQLWarning warnings() throws SQLException {
        if (hasWarningsToFetch) {
            channel.fetch(avatica, warnings);
        }
        SQLWarning first = null;
        for (String text : Lists.reverse(List.copyOf(warnings))) {
            SQLWarning earlier = new SQLWarning(text, WARNING);
            earlier.setNextWarning(first);
            first = earlier;
        }
        return first;
    }
}
