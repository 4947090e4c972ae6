package calcitesuggest.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** {@code suggest serve} in a process of its own, in UTC, on a free port. The tests themselves run in New York time. */
record ServerProcess(Process process, URI uri, String url) implements AutoCloseable {
    static ServerProcess start(String heap, Object... arguments) throws IOException {
        return start(Path.of("target/state"), heap, arguments);
    }

    /** It keeps its password under {@code state}. */
    static ServerProcess start(Path state, String heap, Object... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                tool("java"),
                "-Xmx" + heap,
                "-XX:+UseSerialGC",
                // Or a collection may leave gaps, which count as live.
                "-XX:MarkSweepDeadRatio=0",
                "-XX:TieredStopAtLevel=1",
                "-Duser.timezone=UTC",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "serve",
                "--port=0"));
        Arrays.stream(arguments).map(Object::toString).forEach(command::add);
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().put("XDG_STATE_HOME", state.toString());
        Process process = builder.start();
        BufferedReader printed = process.inputReader(UTF_8);
        String listening = printed.readLine();
        assertThat(listening).startsWith("Listening on ");
        return new ServerProcess(process, URI.create(lastWord(listening)), lastWord(printed.readLine()));
    }

    private static String tool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name).toString();
    }

    private static String lastWord(String text) {
        return text.substring(text.lastIndexOf(' ') + 1).strip();
    }

    /** The bytes in use after a full collection. */
    long liveHeap() throws IOException {
        Process histogram =
                new ProcessBuilder(tool("jcmd"), String.valueOf(process.pid()), "GC.class_histogram").start();
        return Long.parseLong(lastWord(new String(histogram.getInputStream().readAllBytes(), UTF_8)));
    }

    /** Asks it to end, as Ctrl-C does, and gives what it printed after its address. */
    List<String> stop() {
        process.toHandle().destroy();
        return process.inputReader(UTF_8).lines().toList();
    }

    @Override
    public void close() {
        process.destroyForcibly();
    }
}
