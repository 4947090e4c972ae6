package calcitesuggest.web.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.Loopback;
import calcitesuggest.driver.error.Failures;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Strings;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.common.net.UrlEscapers;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.sql.SQLException;
import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/**
 * Serves one page on loopback, and answers that page alone. Every address starts with a random token, which keeps out
 * the machine's other users. Other sites are refused by their origin and host name, even if they know the token.
 */
public final class PageServer implements AutoCloseable {
    private static final int MAX_BODY = 16 << 20;
    private static final int TOKEN_BYTES = 16;
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final ObjectMapper JSON =
            new ObjectMapper().setDefaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL));

    private final HttpServer server;
    private final String token = newToken();

    /** As many as there are requests, so that long work holds up neither its progress nor its cancelling. */
    private final ExecutorService threads = Executors.newCachedThreadPool();

    /** Takes a port at once, so that a busy one fails early; 0 is any free port. */
    public PageServer(int port) {
        // Otherwise each body waits 40 ms for its headers to be acknowledged.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
        } catch (IOException | IllegalArgumentException e) {
            throw new SuggestException(Code.BAD_ARGUMENT, "Cannot listen on port " + port + ": " + e.getMessage(), e);
        }
    }

    private static String newToken() {
        byte[] bytes = new byte[TOKEN_BYTES];
        RANDOM.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }

    /** Starts to answer, and returns the page's address. */
    public URI serve(Page page, Map<String, Call<?>> calls) {
        server.createContext("/", exchange -> {
            try (exchange) {
                handle(exchange, page, calls);
            }
        });
        server.setExecutor(threads);
        server.start();
        return URI.create("http://localhost:" + server.getAddress().getPort() + "/" + token + "/");
    }

    private void handle(HttpExchange exchange, Page page, Map<String, Call<?>> calls) throws IOException {
        String[] path = Strings.nullToEmpty(exchange.getRequestURI().getPath()).split("/", 3);
        boolean hasToken = path.length == 3 && MessageDigest.isEqual(path[1].getBytes(UTF_8), token.getBytes(UTF_8));
        if (!hasToken || !isFromOwnPage(exchange)) {
            String advice = "Open the whole address that the command printed. It changes each time the command starts.";
            send(exchange, HttpURLConnection.HTTP_FORBIDDEN, "text/plain", advice);
            return;
        }
        String name = path[2];
        Call<?> call = calls.get(name);
        Optional<Asset> asset = Asset.named(name);
        if (call != null && exchange.getRequestMethod().equals("POST")) {
            answer(exchange, call);
        } else if (name.isEmpty()) {
            send(exchange, HttpURLConnection.HTTP_OK, "text/html", page.served());
        } else if (asset.isPresent()) {
            send(
                    exchange,
                    HttpURLConnection.HTTP_OK,
                    asset.get().mediaType(),
                    asset.get().text());
        } else {
            send(exchange, HttpURLConnection.HTTP_NOT_FOUND, "text/plain", "There is no such page.");
        }
    }

    /** A browser names the calling page's origin in every POST, and says in all requests whether that is this one. */
    private static boolean isFromOwnPage(HttpExchange exchange) {
        Headers headers = exchange.getRequestHeaders();
        String host = Strings.nullToEmpty(headers.getFirst("Host"));
        String origin = headers.getFirst("Origin");
        String site = headers.getFirst("Sec-Fetch-Site");
        return Loopback.isNamedBy(host.replaceFirst(":\\d+$", ""))
                && (origin == null || origin.equals("http://" + host))
                && (site == null || Set.of("same-origin", "none").contains(site));
    }

    private static void answer(HttpExchange exchange, Call<?> call) throws IOException {
        Object answer;
        try {
            byte[] body = exchange.getRequestBody().readNBytes(MAX_BODY + 1);
            if (body.length > MAX_BODY) {
                throw new SuggestException(Code.LIMIT_EXCEEDED, "A request can have at most 16 MB.");
            }
            answer = call.answer(JSON, body);
        } catch (JsonProcessingException e) {
            refuse(exchange, new SuggestException(Code.BAD_ARGUMENT, "The request cannot be read."));
            return;
        } catch (IOException | SQLException | RuntimeException | AssertionError | VirtualMachineError e) {
            refuse(exchange, Failures.plain(e));
            return;
        }
        if (answer instanceof Call.Download download) {
            send(exchange, download);
        } else {
            send(exchange, HttpURLConnection.HTTP_OK, "application/json", JSON.writeValueAsString(answer));
        }
    }

    private static void refuse(HttpExchange exchange, SuggestException failure) throws IOException {
        Map<String, Object> error = Map.of("error", String.valueOf(failure.getMessage()), "code", failure.code());
        send(exchange, HttpURLConnection.HTTP_BAD_REQUEST, "application/json", JSON.writeValueAsString(error));
    }

    private static void send(HttpExchange exchange, Call.Download download) throws IOException {
        try {
            String notes = UrlEscapers.urlPathSegmentEscaper().escape(String.join(" ", download.notes()));
            exchange.getResponseHeaders().set("Suggest-Notes", notes);
            sendHeaders(exchange, HttpURLConnection.HTTP_OK, "application/octet-stream", Files.size(download.file()));
            Files.copy(download.file(), exchange.getResponseBody());
        } finally {
            MoreFiles.deleteRecursively(
                    Objects.requireNonNull(download.file().getParent()), RecursiveDeleteOption.ALLOW_INSECURE);
        }
    }

    private static void send(HttpExchange exchange, int status, String type, String text) throws IOException {
        byte[] body = text.getBytes(UTF_8);
        sendHeaders(exchange, status, type + "; charset=utf-8", body.length);
        exchange.getResponseBody().write(body);
    }

    private static void sendHeaders(HttpExchange exchange, int status, String type, long length) throws IOException {
        Headers headers = exchange.getResponseHeaders();
        headers.set("Content-Type", type);
        // The rest of the policy is in the page.
        headers.set("Content-Security-Policy", "frame-ancestors 'none'");
        headers.set("Cross-Origin-Resource-Policy", "same-origin");
        headers.set("Referrer-Policy", "same-origin");
        headers.set("X-Content-Type-Options", "nosniff");
        headers.set("Cache-Control", "no-store");
        exchange.sendResponseHeaders(status, length);
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdown();
    }
}
