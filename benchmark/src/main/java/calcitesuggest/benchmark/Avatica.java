package calcitesuggest.benchmark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The stock Avatica client, and a server in another process that runs while the folder stays the same. */
final class Avatica implements Route {
    private static final Pattern URL = Pattern.compile("jdbc:avatica:remote:\\S+");

    private record Server(Path data, Process process, String url) {}

    private final String launcher;
    private @Nullable Server server;

    Avatica(String launcher) {
        this.launcher = launcher;
    }

    @Override
    public List<Double> time(Path data, List<String> statements) {
        return Jdbc.time(url(data), statements);
    }

    @Override
    public String url(Path data) {
        if (server == null || !server.data().equals(data)) {
            close();
            server = start(data);
            Jdbc.time(server.url(), List.of("SHOW TABLES"));
        }
        return server.url();
    }

    private Server start(Path data) {
        try {
            Process process = new ProcessBuilder(launcher, "serve", "--data", data.toString(), "--port", "0")
                    .redirectErrorStream(true)
                    .start();
            String url = process.inputReader()
                    .lines()
                    .flatMap(line -> URL.matcher(line).results())
                    .findFirst()
                    .orElseThrow(() -> new IllegalStateException("The server did not start."))
                    .group();
            return new Server(data, process, url);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        if (server != null) {
            server.process().destroy();
            server.process().onExit().join();
            server = null;
        }
    }
}
