package calcitesuggest;

import com.google.common.base.Throwables;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A failure whose message is written for the user, with a stable code for programs. */
public final class SuggestException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Who can mend a failure. */
    public enum Kind {
        USER,
        LIMIT,
        INTERNAL
    }

    /** What went wrong. The names are stable. */
    public enum Code {
        BAD_SQL(Kind.USER),
        UNKNOWN_TABLE(Kind.USER),
        UNKNOWN_COLUMN(Kind.USER),
        BAD_ARGUMENT(Kind.USER),
        BAD_FILE(Kind.USER),
        BAD_MODEL(Kind.USER),
        SOURCE_FAILED(Kind.USER),
        UNSURE(Kind.USER),
        CANCELLED(Kind.USER),
        LIMIT_EXCEEDED(Kind.LIMIT),
        INTERNAL(Kind.INTERNAL);

        private final Kind kind;

        Code(Kind kind) {
            this.kind = kind;
        }

        public Kind kind() {
            return kind;
        }
    }

    private final Code code;

    public SuggestException(Code code, String message) {
        this(code, message, null);
    }

    public SuggestException(Code code, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.code = code;
    }

    public Code code() {
        return code;
    }

    /** The outermost failure of ours among the causes, since Calcite and JDBC wrap whatever is thrown. */
    public static Optional<SuggestException> findIn(Throwable failure) {
        return Throwables.getCausalChain(failure).stream()
                .filter(SuggestException.class::isInstance)
                .map(SuggestException.class::cast)
                .findFirst();
    }
}
