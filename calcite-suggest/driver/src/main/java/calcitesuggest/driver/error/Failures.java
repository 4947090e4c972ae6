package calcitesuggest.driver.error;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import com.google.common.base.Ascii;
import com.google.common.base.Throwables;
import java.sql.SQLException;
import org.apache.calcite.plan.RelOptPlanner;
import org.apache.calcite.runtime.CalciteException;

/** Puts whatever a statement threw into words for the user. */
public final class Failures {
    private Failures() {}

    /** The stack trace goes to standard error, and only if SUGGEST_DEBUG is set. */
    public static SuggestException plain(Throwable thrown) {
        if (System.getenv("SUGGEST_DEBUG") != null) {
            System.err.print(Throwables.getStackTraceAsString(thrown));
        }
        Throwable root = Throwables.getRootCause(thrown);
        return SuggestException.findIn(thrown).or(() -> RemoteErrors.of(root)).orElseGet(() -> {
            SuggestException foreign = foreign(root);
            return new SuggestException(foreign.code(), String.valueOf(foreign.getMessage()), thrown);
        });
    }

    private static SuggestException foreign(Throwable cause) {
        if (cause instanceof OutOfMemoryError) {
            return new SuggestException(
                    Code.LIMIT_EXCEEDED, "Out of memory. Allow more, as in SUGGEST_JAVA_OPTIONS=-Xmx8g.");
        }
        if (cause instanceof StackOverflowError) {
            return new SuggestException(Code.LIMIT_EXCEEDED, "The statement is nested too deeply.");
        }
        String message = String.valueOf(cause.getMessage()).lines().findFirst().orElse("");
        if (cause instanceof NumberFormatException) {
            return new SuggestException(
                    Code.BAD_SQL, "Some text is not the number that the statement takes it for. " + message);
        }
        if (cause instanceof RelOptPlanner.CannotPlanException || cause instanceof UnsupportedOperationException) {
            return new SuggestException(
                    Code.BAD_SQL,
                    "The statement uses SQL that cannot run here: " + Ascii.truncate(message, 200, "..."));
        }
        // Calcite's generated code reports bad values through Java's own exceptions.
        boolean badValue = cause instanceof ArithmeticException
                || cause instanceof IllegalArgumentException
                || cause instanceof CalciteException
                || cause instanceof SQLException;
        return badValue
                ? new SuggestException(Code.BAD_SQL, "The statement failed: " + message)
                : new SuggestException(
                        Code.INTERNAL,
                        "This is a fault of calcite-suggest" + (cause.getMessage() == null ? "." : ": " + message)
                                + " Set SUGGEST_DEBUG=1 to see where it arose.");
    }
}
