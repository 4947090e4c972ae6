package calcitesuggest.cli.output;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import com.google.common.base.Throwables;
import java.io.PrintWriter;
import java.sql.SQLException;
import org.apache.calcite.runtime.CalciteException;

/** What the user is told of a failure: never a stack trace, unless SUGGEST_DEBUG is set. */
public record Failure(Code code, String message) {
    public static Failure of(Throwable thrown) {
        if (System.getenv("SUGGEST_DEBUG") != null) {
            System.err.print(Throwables.getStackTraceAsString(thrown));
        }
        return SuggestException.findIn(thrown)
                .map(ours -> new Failure(ours.code(), String.valueOf(ours.getMessage())))
                .orElseGet(() -> foreign(Throwables.getRootCause(thrown)));
    }

    private static Failure foreign(Throwable cause) {
        if (cause instanceof OutOfMemoryError) {
            return new Failure(Code.LIMIT_EXCEEDED, "Out of memory. Allow more, as in SUGGEST_JAVA_OPTIONS=-Xmx8g.");
        }
        if (cause instanceof StackOverflowError) {
            return new Failure(Code.LIMIT_EXCEEDED, "The statement is nested too deeply.");
        }
        String message = String.valueOf(cause.getMessage()).lines().findFirst().orElse("");
        if (cause instanceof NumberFormatException) {
            return new Failure(Code.BAD_SQL, "Some text is not the number that the statement takes it for. " + message);
        }
        // Calcite's generated code reports bad values through Java's own exceptions.
        boolean badValue = cause instanceof ArithmeticException
                || cause instanceof IllegalArgumentException
                || cause instanceof CalciteException
                || cause instanceof SQLException;
        return badValue
                ? new Failure(Code.BAD_SQL, "The statement failed: " + message)
                : new Failure(Code.INTERNAL, "Unexpected " + cause.getClass().getSimpleName() + ": " + message);
    }

    public void print(PrintWriter err) {
        err.println("Error: " + TerminalText.neutralise(message));
        err.flush();
    }
}
