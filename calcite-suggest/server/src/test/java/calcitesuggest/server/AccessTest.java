package calcitesuggest.server;

import static calcitesuggest.server.Served.lines;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.InetAddress;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.util.Base64;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Who is let in. */
class AccessTest {
    /** The second is the SHA-256 of "word". */
    private static final String USERS =
            "ann: secret / bo: MD:SHA-256:98c1eb4ee93476743763878fcb96a25fbc9a175074d64004779ecb5242f645e6";

    @RegisterExtension
    final Served served = new Served();

    private void startWithPasswords(Optional<Access.Tls> tls) throws Exception {
        Optional<Path> passwords = Optional.of(served.outside("users.txt", USERS));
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
