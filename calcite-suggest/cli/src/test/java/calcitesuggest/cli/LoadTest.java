package calcitesuggest.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Many clients check every answer, while others misbehave. {@code -Dload.seconds=120} sets the length. */
@Tag("full")
class LoadTest {
    private static final int SECONDS = Integer.getInteger("load.seconds", 12);
    private static final int CLIENTS = 32;
    private static final int WARM_ANSWERS = 200;
    private static final int HEAP_SAMPLES = 4;
    private static final long HEAP_SLACK = 4 << 20;
    private static final int NUMBERS = 2500;
    private static final int STATEMENTS_PER_CONNECTION = 25;
    private static final ObjectMapper JSON = new ObjectMapper();

    private static final List<String> QUERIES = List.of(
            "SELECT * FROM SUGGEST_JOIN(orders, customers)",
            "SELECT * FROM SUGGEST_GROUPBY(orders)",
            "SELECT * FROM SUGGEST_PIVOT(orders)",
            "SELECT * FROM SUGGEST_UNPIVOT(targets)",
            "SELECT * FROM suggest.relationships",
            "SELECT * FROM suggest.next_steps WHERE table_name = 'orders'",
            "SELECT * FROM suggest.tidy_staff_report",
            "SELECT c.id, SUM(amount) FROM orders o JOIN customers c ON o.customer_id = c.id GROUP BY c.id ORDER BY 1",
            "SELECT n FROM more.numbers ORDER BY n");
    private static final List<String> ENDLESS = List.of(
            "SELECT COUNT(*) FROM more.numbers a, more.numbers b, more.numbers c, more.numbers d WHERE a.n + b.n + c.n + d.n = 7",
            "WITH RECURSIVE t(n) AS (VALUES 1 UNION ALL SELECT n FROM t) SELECT COUNT(*) FROM t");

    @TempDir
    Path data;

    private final Map<String, List<String>> expected = new HashMap<>();
    private final AtomicInteger answers = new AtomicInteger();
    private final AtomicInteger badRequests = new AtomicInteger();
    private final AtomicInteger hangUps = new AtomicInteger();

    /** Clients pause while the heap is measured, so that statements in flight do not blur it. */
    private final ReadWriteLock measuring = new ReentrantReadWriteLock(true);

    private ServerProcess server;
    private volatile boolean over;

    @Test
    void everyAnswerIsRightAndTheHeapStaysLevel() throws Exception {
        prepareData();
        System.setProperty("avatica.pooled.connections.per.route", String.valueOf(CLIENTS));
        ExecutorService threads = Executors.newCachedThreadPool();
        try (ServerProcess started = ServerProcess.start("1g", "--data", data, "--idle-timeout=30")) {
            server = started;
            List<Future<?>> clients = new ArrayList<>();
            IntStream.range(0, CLIENTS).forEach(client -> clients.add(threads.submit(() -> behave(client))));
            clients.add(threads.submit(this::sendBadRequests));
            clients.add(threads.submit(this::hangUp));
            // The clock starts once models are loaded and caches filled.
            while (answers.get() < WARM_ANSWERS && clients.stream().noneMatch(Future::isDone)) {
                Thread.sleep(100);
            }
            answers.set(0);
            List<Long> heap = measureHeap();
            over = true;
            for (Future<?> client : clients) {
                client.get();
            }

            System.out.printf(
                    Locale.ROOT,
                    "Load of %d s: %s answers, %s bad requests, %s hang-ups, live heap %s KB%n",
                    SECONDS,
                    answers,
                    badRequests,
                    hangUps,
                    heap.stream().map(bytes -> bytes >> 10).toList());
            assertThat(List.of(badRequests.get(), hangUps.get(), answers.get() / CLIENTS))
                    .allMatch(count -> count > 2);
            assertThat(heap).allMatch(bytes -> bytes < heap.get(0) + HEAP_SLACK);
            assertThat(server.stop()).isEmpty();
        } finally {
            over = true;
            threads.shutdownNow();
        }
    }

    private void prepareData() throws IOException, SQLException {
        try (Stream<Path> files = Files.list(Run.EXAMPLES.resolve("data"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Files.copy(file, data.resolve(file.getFileName()));
            }
        }
        Files.writeString(
                Files.createDirectory(data.resolve("more")).resolve("numbers.csv"),
                IntStream.rangeClosed(1, NUMBERS)
                        .mapToObj(String::valueOf)
                        .collect(Collectors.joining("\n", "n\n", "\n")));
        try (Connection embedded = DriverManager.getConnection("jdbc:suggest:data=" + data)) {
            for (String query : QUERIES) {
                expected.put(query, values(embedded.createStatement().executeQuery(query)));
            }
        }
    }

    private List<Long> measureHeap() throws IOException, InterruptedException {
        List<Long> heap = new ArrayList<>();
        for (int i = 0; i < HEAP_SAMPLES; i++) {
            Thread.sleep(TimeUnit.SECONDS.toMillis(SECONDS) / HEAP_SAMPLES);
            measuring.writeLock().lock();
            try {
                heap.add(server.liveHeap());
            } finally {
                measuring.writeLock().unlock();
            }
        }
        return heap;
    }

    private Void behave(int client) throws SQLException {
        Random random = new Random(client);
        String url = client % 2 == 0 ? server.url() : server.url().replace("protobuf", "json");
        while (!over) {
            try (Connection connection = DriverManager.getConnection(url);
                    Statement statement = connection.createStatement()) {
                statement.execute("CREATE VIEW mine AS SELECT n, " + client + " AS client FROM more.numbers");
                PreparedStatement own =
                        connection.prepareStatement("SELECT SUM(n), MAX(client) FROM mine WHERE n <= ?");
                for (int i = 0; i < STATEMENTS_PER_CONNECTION && !over; i++) {
                    measuring.readLock().lock();
                    try {
                        String query = QUERIES.get(random.nextInt(QUERIES.size()));
                        assertThat(values(statement.executeQuery(query)))
                                .as(query)
                                .isEqualTo(expected.get(query));
                        int last = 1 + random.nextInt(NUMBERS);
                        own.setInt(1, last);
                        assertThat(values(own.executeQuery()))
                                .containsExactly(String.valueOf(last * (last + 1) / 2), String.valueOf(client));
                        answers.addAndGet(2);
                    } finally {
                        measuring.readLock().unlock();
                    }
                }
            }
        }
        return null;
    }

    private static List<String> values(ResultSet rows) throws SQLException {
        List<String> values = new ArrayList<>();
        while (rows.next()) {
            for (int i = 1; i <= rows.getMetaData().getColumnCount(); i++) {
                values.add(String.valueOf(rows.getObject(i)));
            }
        }
        return values;
    }

    private Void sendBadRequests() throws IOException, InterruptedException {
        Random random = new Random(0);
        while (!over) {
            byte[] noise = new byte[random.nextInt(10) == 0 ? 5 << 20 : random.nextInt(200)];
            random.nextBytes(noise);
            measuring.readLock().lock();
            try {
                assertThat(answerTo(noise)).startsWith("HTTP/1.1 500");
            } finally {
                measuring.readLock().unlock();
            }
            assertThat(answerTo(request("fetch", "nobody", Map.of()))).contains("The connection is closed");
            send(new byte[1], 2).close(); // it never ends
            badRequests.addAndGet(3);
            Thread.sleep(50);
        }
        return null;
    }

    /** In the middle of a statement, or with most of its rows unread. The connection is never closed. */
    private Void hangUp() throws IOException, InterruptedException {
        while (!over) {
            String connection = UUID.randomUUID().toString();
            assertThat(answerTo(request("openConnection", connection, Map.of())))
                    .startsWith("HTTP/1.1 200");
            String created = answerTo(request("createStatement", connection, Map.of()));
            int statement = JSON.readTree(created.substring(created.indexOf('{')))
                    .get("statementId")
                    .asInt();
            int turn = hangUps.getAndIncrement() % (ENDLESS.size() + 1);
            String sql = turn < ENDLESS.size() ? ENDLESS.get(turn) : "SELECT * FROM more.numbers a, more.numbers b";
            byte[] execute = request("prepareAndExecute", connection, Map.of("statementId", statement, "sql", sql));
            Socket socket = send(execute, execute.length);
            Thread.sleep(700);
            socket.close();
        }
        return null;
    }

    private static byte[] request(String kind, String connection, Map<String, ?> more) throws IOException {
        Map<String, Object> request = new HashMap<>(more);
        request.putAll(Map.of("request", kind, "connectionId", connection));
        return JSON.writeValueAsBytes(request);
    }

    private String answerTo(byte[] body) throws IOException {
        try (Socket socket = send(body, body.length)) {
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    private Socket send(byte[] body, int claimedLength) throws IOException {
        Socket socket = new Socket(server.uri().getHost(), server.uri().getPort());
        String login = server.url().replaceFirst(".*avatica_user=(.*);avatica_password=", "$1:");
        String head = "POST / HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nContent-Length: " + claimedLength
                + "\r\nAuthorization: Basic " + Base64.getEncoder().encodeToString(login.getBytes(UTF_8));
        socket.getOutputStream().write((head + "\r\n\r\n").getBytes(UTF_8));
        socket.getOutputStream().write(body);
        return socket;
    }
}
