package calcitesuggest.server;

import static calcitesuggest.server.Served.lines;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Who is let in. */
class AccessTest {
    /** The second is the SHA-256 of "word". */
    private static final String USERS =
            "ann: secret / bo: MD:SHA-256:98c1eb4ee93476743763878fcb96a25fbc9a175074d64004779ecb5242f645e6"
                    + " / # More / cy: pw,with,comma / di = back\\slash: #é";

    @RegisterExtension
    final Served served = new Served();

    private void startWithPasswords(Optional<Access.Tls> tls) throws Exception {
        Optional<Logins> passwords = Optional.of(Logins.read(served.outside("users.txt", USERS)));
        served.start(new Access(InetAddress.getLoopbackAddress(), 0, passwords, tls, false), Limits.DEFAULT);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Host: localhost;Origin: http://page.example",
                "Host: localhost;Origin: null",
                "Host: localhost;Origin: http://localhost",
                "Host: page.example",
                "Host: localhost.page.example",
                "Host: 127.0.0.1.page.example:8765"
            })
    void aWebPageIsRefused(String headers) throws Exception {
        byte[] open = Served.request("openConnection", "c", Map.of());

        assertThat(served.post(open, headers.split(";")))
                .startsWith("HTTP/1.1 403")
                .doesNotContain("Access-Control");
        assertThat(served.post(open, "Host: [::1]:8765")).startsWith("HTTP/1.1 200");
    }

    @Test
    void withAPasswordFileOnlyItsUsersGetIn() throws Exception {
        startWithPasswords(Optional.empty());
        String url = served.server().jdbcUrl(Serialization.PROTOBUF);

        assertThatThrownBy(served::connect).hasMessageContaining("401");
        assertThatThrownBy(() -> DriverManager.getConnection(url + ";avatica_user=ann;avatica_password=word"))
                .hasMessageContaining("401");
        for (String login :
                new String[] {";avatica_user=ann;avatica_password=secret", ";avatica_user=bo;avatica_password=word"}) {
            try (Connection remote = DriverManager.getConnection(url + login)) {
                assertThat(lines(remote, "SELECT 1")).containsExactly("1");
            }
        }
    }

    @Test
    void byDefaultOnlyItsOwnUrlGetsIn() throws Exception {
        try (SuggestServer server = SuggestServer.start(served.settings(), 0);
                SuggestServer other = SuggestServer.start(served.settings(), 0);
                Connection remote = DriverManager.getConnection(server.jdbcUrl(Serialization.PROTOBUF))) {
            assertThat(lines(remote, "SELECT 1")).containsExactly("1");
            assertThatThrownBy(() -> DriverManager.getConnection("jdbc:avatica:remote:url=" + server.uri()))
                    .hasMessageContaining("401");
            String othersPassword = other.jdbcUrl(Serialization.JSON)
                    .replace(other.uri().toString(), server.uri().toString());
            assertThatThrownBy(() -> DriverManager.getConnection(othersPassword))
                    .hasMessageContaining("401");
        }
    }

    @Test
    void aPasswordIsTheWholeRestOfItsLine() throws Exception {
        Logins logins = Logins.read(served.outside("users.txt", USERS));

        assertThat(logins.admits("cy", "pw")).isFalse();
        assertThat(logins.admits("di", "backslash: #é")).isFalse();
        assertThat(logins.admits("bo", USERS.substring(USERS.indexOf("MD:"), USERS.indexOf(" / #"))))
                .isFalse();
        startWithPasswords(Optional.empty());
        for (String login : List.of(
                "avatica_user=cy;avatica_password=pw,with,comma", "avatica_user=di;avatica_password=back\\slash: #é")) {
            try (Connection remote =
                    DriverManager.getConnection(served.server().jdbcUrl(Serialization.JSON) + ";" + login)) {
                assertThat(lines(remote, "SELECT 1")).containsExactly("1");
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ann:                                               | Line 1 of
            ann hush                                           | Line 1 of
            ann: hush / ann: hush2                             | earlier line
            ann: CRYPT:hush                                    | write a hash
            ann: MD5:0123456789abcdef0123456789abcdef,hush     | nothing after them
            ann: MD:SHA-256:abcd                               | wrong length
            ann: MD:NONE:abcd                                  | knows no hash
            '# nobody'                                         | names no user
            """)
    void aDoubtfulPasswordFileIsRefused(String lines, String message) throws Exception {
        Path file = served.outside("users.txt", lines);

        assertThatThrownBy(() -> Logins.read(file))
                .hasMessageContaining(message)
                .hasMessageNotContaining("hush");
    }

    @Test
    void wrongPasswordsAreCheckedOneASecondHoweverManySocketsSendThem() throws Exception {
        startWithPasswords(Optional.empty());
        byte[] open = Served.request("openConnection", "c", Map.of());
        long start = System.nanoTime();
        List<Socket> sockets = new ArrayList<>();
        for (int i = 0; i < 10; i++) {
            sockets.add(served.send(open, as("ann:wrong" + i)));
        }
        assertThat(served.post(open, as("bo:word"))).as("another user").startsWith("HTTP/1.1 200");

        List<String> statuses = new ArrayList<>();
        for (Socket socket : sockets) {
            try (socket) {
                statuses.add(new String(socket.getInputStream().readNBytes(12), UTF_8));
            }
        }
        assertThat(statuses).containsOnly("HTTP/1.1 401", "HTTP/1.1 429");
        assertThat(Duration.ofNanos(System.nanoTime() - start))
                .isGreaterThan(LoginGuard.PENALTY.multipliedBy(Collections.frequency(statuses, "HTTP/1.1 401")));
        assertThat(served.post(open, as("ann:secret"))).as("no lock-out").startsWith("HTTP/1.1 200");
    }

    @Test
    void oneUserCannotUseAnothersConnection() throws Exception {
        startWithPasswords(Optional.empty());
        served.ask("openConnection", "c", Map.of(), as("ann:secret"));

        assertThat(served.ask("createStatement", "c", Map.of(), as("bo:word")).has("statementId"))
                .isFalse();
        assertThat(served.ask("createStatement", "c", Map.of(), as("ann:secret"))
                        .has("statementId"))
                .isTrue();
    }

    private static String[] as(String login) {
        return new String[] {
            "Host: localhost", "Authorization: Basic " + Base64.getEncoder().encodeToString(login.getBytes(UTF_8))
        };
    }

    @Test
    void withAKeyStoreItSpeaksOnlyTls() throws Exception {
        Path password = served.outside("key.txt", "changed");
        Path keys = password.resolveSibling("key.p12");
        Served.run(
                "keytool",
                "-genkeypair",
                "-keyalg",
                "EC",
                "-dname",
                "CN=localhost",
                "-ext",
                "SAN=IP:127.0.0.1",
                "-storepass",
                "changed",
                "-keystore",
                keys.toString());
        startWithPasswords(Optional.of(new Access.Tls(keys, password)));
        String url = served.server().jdbcUrl(Serialization.PROTOBUF) + ";avatica_user=ann;avatica_password=secret";

        assertThat(served.post(Served.request("openConnection", "c", Map.of()), as("ann:secret")))
                .doesNotContain("200");
        assertThatThrownBy(() -> DriverManager.getConnection(url)).hasMessageContaining("SSLHandshakeException");
        try (Connection remote =
                DriverManager.getConnection(url + ";truststore=" + keys + ";truststore_password=changed")) {
            served.examples();
            assertThat(lines(remote, "SELECT left_columns FROM SUGGEST_JOIN(orders, customers)"))
                    .startsWith("customer_id");
        }
    }
}
