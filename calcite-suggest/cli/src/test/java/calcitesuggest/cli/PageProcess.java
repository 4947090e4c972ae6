package calcitesuggest.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A running command that serves a page. */
public record PageProcess(URI address, Runnable stop) implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final HttpClient CLIENT = HttpClient.newBuilder()
            .proxy(HttpClient.Builder.NO_PROXY)
            .version(HttpClient.Version.HTTP_1_1)
            .build();

    public static PageProcess inThread(Object... arguments) throws IOException {
        PipedReader out = new PipedReader();
        PrintWriter writer = new PrintWriter(new PipedWriter(out));
        StringWriter err = new StringWriter();
        Thread thread = new Thread(() -> {
            Main.run(writer, new PrintWriter(err), command(arguments).toArray(String[]::new));
            writer.println(err);
            writer.close();
        });
        thread.start();
        return new PageProcess(addressIn(new BufferedReader(out)), () -> {
            thread.interrupt();
            Uninterruptibles.joinUninterruptibly(thread);
        });
    }

    /** Closing it sends SIGKILL. */
    public static PageProcess inProcess(Object... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(command(arguments));
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        return new PageProcess(
                addressIn(process.inputReader(UTF_8)),
                () -> process.destroyForcibly().onExit().join());
    }

    private static List<String> command(Object... arguments) {
        return Arrays.stream(arguments).map(Object::toString).toList();
    }

    private static URI addressIn(BufferedReader out) throws IOException {
        String line = out.readLine();
        assertThat(line).contains("Open http://localhost:");
        return URI.create(line.substring(line.indexOf("http://")));
    }

    public HttpResponse<String> send(HttpRequest.Builder request) throws IOException, InterruptedException {
        return CLIENT.send(request.build(), HttpResponse.BodyHandlers.ofString());
    }

    /** The answer to one of the page's calls, or an error. */
    public JsonNode post(String call, Object body) throws IOException, InterruptedException {
        return JSON.readTree(send(HttpRequest.newBuilder(address.resolve(call))
                        .POST(HttpRequest.BodyPublishers.ofString(JSON.writeValueAsString(body))))
                .body());
    }

    @Override
    public void close() {
        stop.run();
    }
}
