package calcitesuggest.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.error.Failures;
import calcitesuggest.driver.error.RemoteErrors;
import calcitesuggest.text.Phrases;
import com.google.common.io.ByteStreams;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.apache.calcite.avatica.AvaticaSeverity;
import org.apache.calcite.avatica.NoSuchConnectionException;
import org.apache.calcite.avatica.remote.Service;
import org.apache.calcite.avatica.remote.Service.ErrorResponse;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** Decodes a request, and encodes its answer or a plain error. */
final class AvaticaHandler extends Handler.Abstract {
    /** A client reads the refusal of a long request only once it has sent all of it. */
    private static final long MAX_SKIPPED_BYTES = 64 << 20;

    private final Protocol protocol;
    private final Set<Serialization> served;
    private final int maxBytes;
    private final UnaryOperator<String> shown;

    /** {@code shown} gives a message as clients may see it. */
    AvaticaHandler(Protocol protocol, Set<Serialization> served, int maxBytes, UnaryOperator<String> shown) {
        this.protocol = protocol;
        this.served = served;
        this.maxBytes = maxBytes;
        this.shown = shown;
    }

    @Override
    public boolean handle(Request request, Response response, Callback done) throws IOException {
        byte[] body = body(request);
        // The socket is silent while a statement runs, which has its own deadline.
        request.addIdleTimeoutListener(timeout -> false);
        Serialization serialization = Serialization.of(body);
        byte[] answer;
        try {
            answer = answer(body, Caller.of(request));
        } catch (IOException | RuntimeException | VirtualMachineError e) {
            // Avatica's driver reads an error under no other status.
            response.setStatus(HttpStatus.INTERNAL_SERVER_ERROR_500);
            answer = serialization.encode(error(e));
        }
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, serialization.contentType());
        response.write(true, ByteBuffer.wrap(answer), done);
        return true;
    }

    byte[] answer(byte[] body, Caller caller) throws IOException {
        Serialization serialization = Serialization.of(body);
        return serialization.encode(protocol.answer(decode(body, serialization), caller));
    }

    static void skip(InputStream content) throws IOException {
        ByteStreams.exhaust(ByteStreams.limit(content, MAX_SKIPPED_BYTES));
    }

    /** No more than one byte beyond the limit. Avatica also takes JSON in a header. */
    private byte[] body(Request request) throws IOException {
        try (InputStream content = Request.asInputStream(request)) {
            byte[] body = ByteStreams.limit(content, maxBytes + 1L).readAllBytes();
            skip(content);
            String header = request.getHeaders().get("request");
            return header == null ? body : header.getBytes(UTF_8);
        }
    }

    private Service.Request decode(byte[] body, Serialization serialization) {
        if (body.length > maxBytes) {
            throw Limits.exceeded(
                    "The request is longer than the server's limit of " + Phrases.number(maxBytes) + " bytes.");
        }
        if (!served.contains(serialization)) {
            String wanted = served.iterator().next().name().toLowerCase(Locale.ROOT);
            throw new SuggestException(
                    Code.BAD_ARGUMENT,
                    "This server speaks only " + wanted + ": add serialization=" + wanted + " to the URL.");
        }
        try {
            return requireNonNull(serialization.decode(body));
        } catch (IOException | RuntimeException e) {
            throw new SuggestException(Code.BAD_ARGUMENT, "This is no Avatica request.", e);
        }
    }

    private ErrorResponse error(Throwable thrown) {
        if (thrown instanceof NoSuchConnectionException) {
            // On this code, a client with transparent_reconnection connects again by itself.
            return error(
                    "The connection is closed, or was idle too long.",
                    ErrorResponse.MISSING_CONNECTION_ERROR_CODE,
                    "08003");
        }
        SuggestException plain = Failures.plain(thrown);
        return error(
                shown.apply(String.valueOf(plain.getMessage())),
                ErrorResponse.UNKNOWN_ERROR_CODE,
                RemoteErrors.sqlState(plain.code()));
    }

    private static ErrorResponse error(String message, int code, String sqlState) {
        return new ErrorResponse(List.of(), message, code, sqlState, AvaticaSeverity.ERROR, Protocol.SERVER);
    }
}
