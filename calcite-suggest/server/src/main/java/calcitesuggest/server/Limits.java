package calcitesuggest.server;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import java.time.Duration;

/**
 * What the server allows its clients.
 *
 * @param timeout for one request: to prepare or run a statement, or to fetch more of its rows
 * @param idleTimeout after which a silent connection is closed
 * @param rows in one result; more is an error
 * @param connections open at once
 * @param requestBytes in the body of one request
 */
public record Limits(Duration timeout, Duration idleTimeout, long rows, int connections, int requestBytes) {
    /** The time is less than the three minutes that Avatica's driver waits for an answer. */
    public static final Limits DEFAULT =
            new Limits(Duration.ofMinutes(2), Duration.ofMinutes(30), 10_000_000, 100, 4 << 20);

    public Limits {
        if (timeout.toMillis() <= 0
                || idleTimeout.toMillis() <= 0
                || rows <= 0
                || connections <= 0
                || requestBytes <= 0) {
            throw new SuggestException(Code.BAD_ARGUMENT, "Each of the server's limits must be above 0.");
        }
    }

    static SuggestException exceeded(String message) {
        return new SuggestException(Code.LIMIT_EXCEEDED, message);
    }
}
