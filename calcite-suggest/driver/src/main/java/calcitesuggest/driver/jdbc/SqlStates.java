package calcitesuggest.driver.jdbc;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.error.Failures;
import calcitesuggest.driver.error.RemoteErrors;
import com.google.common.base.Throwables;
import com.google.common.collect.ImmutableMap;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.sql.SQLInvalidAuthorizationSpecException;
import java.sql.SQLNonTransientConnectionException;
import java.sql.SQLSyntaxErrorException;
import java.sql.SQLTimeoutException;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.apache.calcite.avatica.AvaticaSqlException;

/** Gives each failure a plain message, a SQLSTATE, and the subclass of {@link SQLException} that goes with that. */
public final class SqlStates {
    static final String BAD_INDEX = "07009";

    /** Avatica's complaints about a call have no state, and only their words tell them apart. */
    private static final ImmutableMap<String, String> OF_AVATICA = ImmutableMap.of(
            "Connection closed", "08003",
            "closed", "55000",
            "canceled", "57014",
            "ordinal", BAD_INDEX,
            "not found", "42S22",
            "cannot convert", "22018");

    private SqlStates() {}

    /** The cause of a statement's failure is a {@link SuggestException}. */
    public static SQLException exception(Throwable thrown) {
        Throwable root = Throwables.getRootCause(thrown);
        if (SuggestException.findIn(thrown).isEmpty() && !(root instanceof AvaticaSqlException)) {
            if (thrown instanceof SQLException own && (own.getSQLState() != null || own.getCause() == null)) {
                return own.getSQLState() != null ? own : misuse(own);
            }
            Optional<String> state = connectionState(thrown, root);
            if (state.isPresent()) {
                String message = "Cannot connect to the server: " + root.getMessage();
                return of(message, state.get(), new SuggestException(Code.SOURCE_FAILED, message, thrown));
            }
        }
        SuggestException plain = Failures.plain(thrown);
        return of(String.valueOf(plain.getMessage()), RemoteErrors.sqlState(plain.code()), plain);
    }

    /** Avatica's driver throws unchecked exceptions when it gets no answer from a server. */
    private static Optional<String> connectionState(Throwable thrown, Throwable root) {
        boolean inHttpClient = Throwables.getCausalChain(thrown).stream()
                .flatMap(cause -> Arrays.stream(cause.getStackTrace()))
                .anyMatch(frame ->
                        frame.getClassName().matches("org\\.apache\\.calcite\\.avatica\\.remote\\..*HttpClient.*"));
        return inHttpClient
                ? Optional.of(String.valueOf(root.getMessage()).contains("HTTP/401") ? "28000" : "08006")
                : Optional.empty();
    }

    private static SQLException misuse(SQLException avatica) {
        String message = Objects.requireNonNullElse(avatica.getMessage(), "The driver does not support this.");
        String state = avatica instanceof SQLFeatureNotSupportedException
                ? "0A000"
                : OF_AVATICA.entrySet().stream()
                        .filter(words -> message.contains(words.getKey()))
                        .map(Map.Entry::getValue)
                        .findFirst()
                        .orElse("HY000");
        return of(
                message,
                state,
                state.equals(RemoteErrors.sqlState(Code.CANCELLED))
                        ? new SuggestException(Code.CANCELLED, "The statement was cancelled.", avatica)
                        : avatica);
    }

    private static SQLException of(String message, String state, Throwable cause) {
        return switch (state.substring(0, 2)) {
            case "08" -> new SQLNonTransientConnectionException(message, state, cause);
            case "0A" -> new SQLFeatureNotSupportedException(message, state, cause);
            case "22" -> new SQLDataException(message, state, cause);
            case "28" -> new SQLInvalidAuthorizationSpecException(message, state, cause);
            case "42" -> new SQLSyntaxErrorException(message, state, cause);
            case "57" ->
                message.matches(".*(timed out|ran longer).*")
                        ? new SQLTimeoutException(message, state, cause)
                        : new SQLException(message, state, cause);
            default -> new SQLException(message, state, cause);
        };
    }
}
