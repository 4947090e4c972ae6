package calcitesuggest.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.driver.Settings;
import calcitesuggest.driver.SuggestDriver;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Lists;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** A data folder and a server for it on a free port of loopback, fresh for each test. It starts on first use. */
final class Served implements BeforeEachCallback, AfterEachCallback {
    static final Path EXAMPLES = Path.of("../../sql-examples/data");
    static final Access NO_LOGIN =
            new Access(InetAddress.getLoopbackAddress(), 0, Optional.empty(), Optional.empty(), false);
    static final ObjectMapper JSON = new ObjectMapper();

    /** Runs for hours in DuckDB, given the table of {@link #numbers}. */
    static final String ENDLESS =
            "SELECT COUNT(*) FROM numbers a, numbers b, numbers c, numbers d WHERE a.n + b.n + c.n + d.n = 7";

    private Path home;
    private SuggestServer server;

    @Override
    public void beforeEach(ExtensionContext context) throws IOException {
        home = Files.createTempDirectory("served");
        Files.createDirectory(data());
    }

    @Override
    public void afterEach(ExtensionContext context) throws IOException {
        if (server != null) {
            server.close();
        }
        MoreFiles.deleteRecursively(home, RecursiveDeleteOption.ALLOW_INSECURE);
    }

    Path data() {
        return home.resolve("data");
    }

    /** Writes a file beside the data folder, from lines that are separated by " / ". */
    Path outside(String name, String lines) throws IOException {
        Files.createDirectories(home.resolve(name).getParent());
        return Files.writeString(home.resolve(name), lines.replace(" / ", "\n") + "\n");
    }

    Path csv(String name, String lines) throws IOException {
        return outside("data/" + name + ".csv", lines);
    }

    /** The table {@code numbers}, whose {@code n} counts from 1. */
    void numbers(int count) throws IOException {
        StringJoiner lines = new StringJoiner("\n").add("n");
        for (int n = 1; n <= count; n++) {
            lines.add(String.valueOf(n));
        }
        csv("numbers", lines.toString());
    }

    void examples() throws IOException {
        try (var files = Files.newDirectoryStream(EXAMPLES, "*.csv")) {
            for (Path file : files) {
                Files.copy(file, data().resolve(file.getFileName()));
            }
        }
    }

    Settings settings() {
        Optional<Path> init = Optional.of(home.resolve("views.sql")).filter(Files::exists);
        return new Settings(List.of(data().toString()), Map.of(), List.of(), Optional.empty(), init);
    }

    SuggestServer start(Access access, Limits limits) throws SQLException {
        server = SuggestServer.start(settings(), access, limits, EnumSet.allOf(Serialization.class));
        return server;
    }

    SuggestServer server() throws SQLException {
        return server == null ? start(NO_LOGIN, Limits.DEFAULT) : server;
    }

    Connection connect() throws SQLException {
        return connect(Serialization.PROTOBUF);
    }

    Connection connect(Serialization serialization) throws SQLException {
        return DriverManager.getConnection(server().jdbcUrl(serialization));
    }

    Connection embedded() throws SQLException {
        return DriverManager.getConnection(SuggestDriver.PREFIX, settings().toProperties());
    }

    /** Each row as the text of its values between commas. */
    static List<String> lines(Connection connection, String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            return statement.execute(sql) ? lines(statement.getResultSet()) : List.of();
        }
    }

    /** The named columns, or else all. */
    static List<String> lines(ResultSet rows, String... columns) throws SQLException {
        List<String> lines = new ArrayList<>();
        while (rows.next()) {
            StringJoiner line = new StringJoiner(",");
            for (int i = 0;
                    i
                            < (columns.length > 0
                                    ? columns.length
                                    : rows.getMetaData().getColumnCount());
                    i++) {
                line.add(columns.length > 0 ? rows.getString(columns[i]) : rows.getString(i + 1));
            }
            lines.add(line.toString());
        }
        return lines;
    }

    /** Sends a request, and leaves the answer to be read. Without headers, it names the server rightly. */
    Socket send(byte[] body, String... headers) throws IOException, SQLException {
        Socket socket = new Socket(server().uri().getHost(), server().uri().getPort());
        List<String> all =
                new ArrayList<>(List.of("POST / HTTP/1.1", "Connection: close", "Content-Length: " + body.length));
        all.addAll(headers.length == 0 ? List.of("Host: localhost") : Arrays.asList(headers));
        socket.getOutputStream().write((String.join("\r\n", all) + "\r\n\r\n").getBytes(UTF_8));
        socket.getOutputStream().write(body);
        return socket;
    }

    /** The whole HTTP response. */
    String post(byte[] body, String... headers) throws IOException, SQLException {
        try (Socket socket = send(body, headers)) {
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    static byte[] request(String kind, String connection, Map<String, ?> more) throws IOException {
        Map<String, Object> request = new LinkedHashMap<>(more);
        request.put("request", kind);
        request.put("connectionId", connection);
        return JSON.writeValueAsBytes(request);
    }

    JsonNode ask(String kind, String connection, Map<String, ?> more, String... headers)
            throws IOException, SQLException {
        return JSON.readTree(post(request(kind, connection, more), headers).split("\r\n\r\n", 2)[1]);
    }

    /** Opens a connection without a driver, and gives the number of a statement on it. */
    int openStatement(String connection) throws IOException, SQLException {
        assertThat(ask("openConnection", connection, Map.of()).toString()).doesNotContain("error");
        return ask("createStatement", connection, Map.of()).get("statementId").asInt();
    }

    /** Starts a statement on a new connection, and leaves the answer to be read. */
    Socket startStatement(String connection, String sql) throws IOException, SQLException {
        return send(
                request("prepareAndExecute", connection, Map.of("statementId", openStatement(connection), "sql", sql)));
    }

    /** How many connections' threads are in a method of such a class. */
    static long threadsIn(String className) {
        return Thread.getAllStackTraces().entrySet().stream()
                .filter(thread -> thread.getKey().getName().startsWith("suggest-client"))
                .filter(thread -> Arrays.stream(thread.getValue())
                        .anyMatch(frame -> frame.getClassName().contains(className)))
                .count();
    }

    /** Runs one of the JDK's programs, which must succeed, and gives its standard output. */
    static String run(String program, String... arguments) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(Lists.asList(
                        Path.of(System.getProperty("java.home"), "bin", program).toString(), arguments))
                .start();
        process.getOutputStream().close();
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        String errors = new String(process.getErrorStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(errors).isZero();
        return printed;
    }

    static void await(String what, Callable<Boolean> condition) throws Exception {
        long end = System.nanoTime() + Duration.ofMinutes(1).toNanos();
        while (!condition.call()) {
            assertThat(end - System.nanoTime()).as("time left until " + what).isPositive();
            Thread.sleep(20);
        }
    }
}
