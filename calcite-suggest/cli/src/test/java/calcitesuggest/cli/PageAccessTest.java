package calcitesuggest.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Who may use the pages. */
class PageAccessTest {
    private static final Path DATA = Run.EXAMPLES.resolve("data");

    @TempDir
    Path models;

    private PageProcess start(String command) throws IOException {
        return command.equals("ui")
                ? PageProcess.inThread("ui", "--data", DATA)
                : PageProcess.inThread("label", DATA, "--out", models);
    }

    private static HttpRequest.Builder post(URI address) {
        return HttpRequest.newBuilder(address).POST(HttpRequest.BodyPublishers.ofString("{}"));
    }

    @ParameterizedTest
    @CsvSource({"ui, progress", "label, state"})
    void everyRequestNeedsTheTokenOfThisRun(String command, String call) throws Exception {
        String earlier;
        try (PageProcess page = start(command)) {
            earlier = page.address().getPath();
        }
        try (PageProcess page = start(command)) {
            URI address = page.address();
            assertThat(address.getPath()).matches("/[0-9a-f]{32}/");
            assertThat(page.send(post(address.resolve(call))).statusCode()).isEqualTo(200);
            for (String root : List.of("/", earlier, address.getPath().substring(0, 32) + "/")) {
                assertThat(page.send(post(address.resolve(root + call))).statusCode())
                        .isEqualTo(403);
                for (String file : List.of("", "frame/parts.js")) {
                    assertThat(page.send(HttpRequest.newBuilder(address.resolve(root + file)))
                                    .body())
                            .startsWith("Open the whole address");
                }
            }
            assertThat(page.send(HttpRequest.newBuilder(address.resolve("page/Page.class")))
                            .statusCode())
                    .isEqualTo(404);
        }
    }

    @ParameterizedTest
    @CsvSource({"ui, progress", "label, state"})
    void otherOriginsAndHostNamesAreRefusedEvenWithTheToken(String command, String call) throws Exception {
        try (PageProcess page = start(command)) {
            URI address = page.address().resolve(call);
            for (String origin : List.of("https://example.org", "http://localhost", "null")) {
                assertThat(page.send(post(address).header("Origin", origin)).statusCode())
                        .isEqualTo(403);
            }
            assertThat(page.send(post(address).header("Sec-Fetch-Site", "cross-site"))
                            .statusCode())
                    .isEqualTo(403);
            try (Socket socket = new Socket("localhost", address.getPort())) {
                String request = "GET " + page.address().getPath()
                        + " HTTP/1.1\r\nHost: example.org\r\nConnection: close\r\n\r\n";
                socket.getOutputStream().write(request.getBytes(UTF_8));
                assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                        .startsWith("HTTP/1.1 403");
            }
        }
    }
}
