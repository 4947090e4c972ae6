package calcitesuggest.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Maps;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Base64;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;

/**
 * Asks for a password by HTTP's basic scheme, and lets each user's be guessed once a second at most.
 *
 * <p>A user's logins are checked in turn, and a wrong one holds up the next. Were a right one answered sooner, a guesser
 * with many sockets would not need to wait for the wrong ones. A socket that has logged in waits no more, so a guesser
 * does not hold up those who are at work.
 */
final class LoginGuard extends Handler.Wrapper {
    static final Duration PENALTY = Duration.ofSeconds(1);

    private static final Duration LONGEST_WAIT = Duration.ofSeconds(5);
    private static final String ADMITTED = LoginGuard.class.getName();

    private final Logins logins;
    private final Map<String, Semaphore> turns;
    private final Semaphore strangersTurn = new Semaphore(1, true);

    private record Login(String user, String password) {
        static Optional<Login> of(@Nullable String header) {
            String scheme = "Basic ";
            if (header == null || !header.regionMatches(true, 0, scheme, 0, scheme.length())) {
                return Optional.empty();
            }
            try {
                String[] parts =
                        new String(Base64.getDecoder().decode(header.substring(scheme.length())), UTF_8).split(":", 2);
                return parts.length == 2 ? Optional.of(new Login(parts[0], parts[1])) : Optional.empty();
            } catch (IllegalArgumentException notBase64) {
                return Optional.empty();
            }
        }
    }

    LoginGuard(Handler next, Logins logins) {
        super(next);
        this.logins = logins;
        this.turns = Maps.toMap(logins.users(), user -> new Semaphore(1, true));
    }

    /** Who sent a request that was let through; empty where no login is asked for. */
    static String user(Request request) {
        return request.getConnectionMetaData().getAttribute(ADMITTED) instanceof Login login ? login.user() : "";
    }

    @Override
    public boolean handle(Request request, Response response, Callback done) throws Exception {
        Login login =
                Login.of(request.getHeaders().get(HttpHeader.AUTHORIZATION)).orElse(null);
        if (login == null) {
            return challenge(request, response, done);
        }
        if (!login.equals(request.getConnectionMetaData().getAttribute(ADMITTED))) {
            Semaphore turn = turns.getOrDefault(login.user(), strangersTurn);
            if (!turn.tryAcquire(LONGEST_WAIT.toMillis(), TimeUnit.MILLISECONDS)) {
                return BrowserGuard.refuse(
                        HttpStatus.TOO_MANY_REQUESTS_429, "Too many logins have failed. Try later.", response, done);
            }
            if (!check(login, turn)) {
                return challenge(request, response, done);
            }
            request.getConnectionMetaData().setAttribute(ADMITTED, login);
        }
        return super.handle(request, response, done);
    }

    private boolean check(Login login, Semaphore turn) throws InterruptedException {
        try {
            boolean right = logins.admits(login.user(), login.password());
            if (!right) {
                Thread.sleep(PENALTY.toMillis());
            }
            return right;
        } finally {
            turn.release();
        }
    }

    /** Clients send a password only when asked, and hear that only once they have sent their whole request. */
    private static boolean challenge(Request request, Response response, Callback done) throws IOException {
        try (InputStream content = Request.asInputStream(request)) {
            AvaticaHandler.skip(content);
        }
        response.getHeaders().put(HttpHeader.WWW_AUTHENTICATE, "Basic realm=\"calcite-suggest\", charset=\"UTF-8\"");
        return BrowserGuard.refuse(
                HttpStatus.UNAUTHORIZED_401, "The user or password is missing or wrong.", response, done);
    }
}
