package calcitesuggest.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.Timestamp;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ServeTest {
    @TempDir
    Path folder;

    private static Run ask(String url, String sql) {
        return Run.of("--server", url, "--format", "json", "-e", sql);
    }

    @Test
    void servesOnLoopbackWithItsOptionsAndStopsQuietly() throws Exception {
        Path views = Files.writeString(folder.resolve("views.sql"), "CREATE VIEW ids AS SELECT id FROM customers");
        try (ServerProcess server = ServerProcess.start(
                "512m",
                "--data",
                Run.EXAMPLES.resolve("data"),
                "--init",
                views,
                "--serialization=json",
                "--max-rows=3")) {
            assertThat(InetAddress.getByName(server.uri().getHost()).isLoopbackAddress())
                    .isTrue();
            assertThat(ask(server.url(), "SELECT COUNT(*) AS n FROM ids").out()).isEqualTo("[{\"n\":12}]\n");
            assertThat(ask(server.url(), "SELECT * FROM ids").out())
                    .isEqualTo(
                            "{\"error\":\"The result has more than the server's limit of 3 rows.\",\"code\":\"LIMIT_EXCEEDED\"}\n");
            assertThat(ask(server.url().replace("json", "protobuf"), "SELECT 1").err())
                    .contains("speaks only json");

            assertThat(server.stop()).isEmpty();
            assertThat(ask(server.url(), "SELECT 1").err()).startsWith("Error: Cannot connect to the server");
        }
    }

    @Test
    void byDefaultItKeepsAPrivatePasswordAcrossRestarts() throws Exception {
        Path file = folder.resolve("calcite-suggest/server-password");
        String login;
        try (ServerProcess server = ServerProcess.start(folder, "256m")) {
            login = server.url().substring(server.url().indexOf(";authentication"));
            String bare = server.url().replace(login, "");

            assertThat(login).endsWith("=" + Files.readString(file).strip());
            assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
            assertThatThrownBy(() -> DriverManager.getConnection(bare)).hasMessageContaining("401");
            DriverManager.getConnection(bare, ServerPassword.loginFor(bare, file))
                    .close();
            assertThat(ServerPassword.loginFor(bare.replace("127.0.0.1", "reports.example"), file))
                    .isEmpty();
        }
        try (ServerProcess again = ServerProcess.start(folder, "256m")) {
            assertThat(again.url()).endsWith(login);
        }
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r--r--"));
        assertThatThrownBy(() -> ServerPassword.in(file)).hasMessageContaining("open to other accounts");
    }

    @Test
    void aClientPrintsEachWarningOnceAndNeedsNoPasswordWhereThatIsWaived() throws Exception {
        Files.writeString(folder.resolve("sales.csv"), "item,amount\na,1\nb,2\nTotal,3\n");
        String twice = "SELECT SUM(amount) FROM sales; SELECT COUNT(*) FROM sales";
        try (ServerProcess server = ServerProcess.start("256m", "--data", folder, "--no-login")) {
            assertThat(ask("jdbc:avatica:remote:url=" + server.uri(), twice).err())
                    .containsOnlyOnce("looks like a total")
                    .isEqualTo(Run.of("--data", folder, "--format", "json", "-e", twice)
                            .err());
        }
    }

    /** New York skips the hour from 2:00 on that day, and has the one from 1:00 twice in November. */
    @Test
    void aClientInAnotherZoneSeesTheSameWallClock() throws Exception {
        Files.writeString(
                folder.resolve("log.csv"), "ts,d\n2024-03-10 02:30:00,2024-03-10\n2024-11-03 01:30:00,2024-11-03\n");
        String embedded = Run.of("--data", folder, "--format", "json", "-e", "SELECT * FROM log")
                .out();
        try (ServerProcess server = ServerProcess.start("512m", "--data", folder)) {
            for (String url : new String[] {server.url(), server.url().replace("protobuf", "json")}) {
                assertThat(ask(url, "SELECT * FROM log").out())
                        .isEqualTo(embedded)
                        .containsPattern("2024-03-10.02:30:00");
                try (Connection connection = DriverManager.getConnection(url);
                        PreparedStatement later = connection.prepareStatement("SELECT * FROM log WHERE ts = ?")) {
                    later.setTimestamp(1, Timestamp.valueOf("2024-11-03 01:30:00"));
                    ResultSet row = later.executeQuery();
                    assertThat(row.next()).isTrue();
                    assertThat(row.getTimestamp("ts")).hasToString("2024-11-03 01:30:00.0");
                    assertThat(row.getDate("d")).hasToString("2024-11-03");
                }
            }
        }
    }

    @Test
    void oneClientCannotTakeTheHeapFromTheOthers() throws Exception {
        // Calcite keeps a multiset in the heap, where DuckDB would spill to disk.
        String collected = "WITH t(n) AS (VALUES 1, 2, 3, 4, 5, 6, 7, 8, 9, 10), u AS (SELECT a.n FROM t a, t b, t c)"
                + " SELECT COLLECT(REPEAT('x', 1000 + a.n)) FROM u a, u b, u c";
        try (ServerProcess server = ServerProcess.start("256m", "--data", Run.EXAMPLES.resolve("data"))) {
            CompletableFuture<Run> greedy = CompletableFuture.supplyAsync(() -> ask(server.url(), collected));
            while (!greedy.isDone()) {
                assertThat(ask(server.url(), "SELECT COUNT(*) AS n FROM orders").out())
                        .isEqualTo("[{\"n\":60}]\n");
            }

            assertThat(greedy.get().err()).contains("the server is short of memory");
            assertThat(ask(server.url(), "SELECT REPEAT('x', 2000000000)").out())
                    .contains("LIMIT_EXCEEDED");
            assertThat(ask(server.url(), "SELECT 1 AS n").out()).isEqualTo("[{\"n\":1}]\n");
            assertThat(server.stop()).isEmpty();
        }
    }

    @Test
    void anotherAddressNeedsPasswordsAndTlsOrItsWaiver() throws IOException {
        Path users = Files.writeString(folder.resolve("users.txt"), "ann: secret\n");

        assertThat(Run.of("serve", "--host=0.0.0.0", "--port=0", "--no-tls").err())
                .contains("give --passwords");
        assertThat(Run.of("serve", "--host=0.0.0.0", "--port=0", "--passwords", users)
                        .err())
                .contains("give --keystore, or --no-tls");
        assertThat(Run.of("serve", "--host=0.0.0.0", "--port=0", "--no-login").err())
                .contains("only on loopback");
        try (ServerProcess server = ServerProcess.start("256m", "--host=0.0.0.0", "--passwords", users, "--no-tls")) {
            String url = server.url().replace(server.uri().getHost(), "127.0.0.1");
            assertThat(ask(url, "SELECT 1").err()).contains("401");
            assertThat(ask(url + ";avatica_user=ann;avatica_password=secret", "SELECT 1")
                            .status())
                    .isZero();
        }
    }

    @Test
    void whatCannotStartSaysWhy() throws IOException {
        Path bad = Files.writeString(folder.resolve("bad.sql"), "CREATE VIEW v AS SELECT * FROM nothing");
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertThat(Run.of("serve", "--no-login", "--port", taken.getLocalPort())
                            .err())
                    .startsWith("Error: Cannot listen on 127.0.0.1:");
        }
        assertThat(Run.of("serve", "--no-login", "--init", bad).err())
                .contains("Statement 1 of", "There is no table 'nothing'");
        assertThat(Run.of("serve", "--no-login", "--data", folder.resolve("gone"))
                        .err())
                .contains("There is no file or folder");
        assertThat(Run.of("serve", "--port=0", "--passwords", folder.resolve("gone"))
                        .err())
                .contains("Cannot read the file");
        assertThat(Run.of("serve", "--no-login", "--keystore", bad, "--keystore-password-file", bad)
                        .err())
                .startsWith("Error: Cannot use the key store");
        assertThat(Run.of("serve", "--no-login", "--timeout=0").err()).contains("must be above 0");
        assertThat(Run.of("--server", "x", "--data", folder, "-e", "SELECT 1").err())
                .contains("A server has its own sources");
    }
}
