package calcitesuggest.driver.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import calcitesuggest.driver.Playground;
import calcitesuggest.driver.Settings;
import calcitesuggest.driver.SuggestDriver;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConnectingTest {
    @TempDir
    Path folder;

    private static List<String> lines(String url, List<String> drivers, String query) throws SQLException {
        Settings settings = new Settings(List.of(), Map.of("db", url), drivers, Optional.empty(), Optional.empty());
        try (Connection connection = DriverManager.getConnection(SuggestDriver.PREFIX, settings.toProperties())) {
            return Playground.lines(connection, query);
        }
    }

    /** A jar with a driver that nothing else knows: H2 under another name. */
    private Path driverJar() throws IOException {
        Path source = Files.writeString(folder.resolve("Acme.java"), """
                public class Acme extends org.h2.Driver {
                    public boolean acceptsURL(String url) {
                        return url.startsWith("jdbc:acme:");
                    }

                    public java.sql.Connection connect(String url, java.util.Properties given) throws java.sql.SQLException {
                        return super.connect(url.replace("acme", "h2"), given);
                    }
                }""");
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source.toString()))
                .isZero();
        Path jar = folder.resolve("acme.jar");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            out.putNextEntry(new JarEntry("Acme.class"));
            Files.copy(folder.resolve("Acme.class"), out);
            out.putNextEntry(new JarEntry("META-INF/services/java.sql.Driver"));
            out.write("Acme".getBytes(StandardCharsets.UTF_8));
        }
        return jar;
    }

    @Test
    void takesAnyOtherDatabaseWithItsDriver() throws Exception {
        String url = "jdbc:acme:mem:;INIT=CREATE TABLE t AS SELECT * FROM (VALUES 7, 8) AS v (n)";
        String query = "SELECT row_count, max_value FROM PROFILE((SELECT n / 2 FROM db.t))";

        assertThat(lines(url, List.of(driverJar().toString()), query)).containsExactly("2,4");
        assertThatThrownBy(() -> lines(url, List.of(), query)).rootCause().hasMessageContaining("--driver JAR");
        assertThatThrownBy(() -> lines(url, List.of("gone.jar"), query)).hasMessageContaining("gone.jar is missing");
    }

    @ParameterizedTest
    @ValueSource(strings = {"sqlite", "duckdb", "h2"})
    void makesNoDatabaseOutOfAMistypedPath(String product) {
        assertThatThrownBy(
                        () -> lines("jdbc:" + product + ":" + folder.resolve("typo"), List.of(), "SELECT * FROM db.t"))
                .rootCause()
                .hasMessageStartingWith("The database db failed: ");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void reachesNoDatabaseThatAQueryDoesNotName() throws SQLException {
        assertThat(lines("jdbc:nowhere:", List.of(), "SELECT 1")).containsExactly("1");
    }

    @Test
    void computesNothingInAnH2WithOtherRules() throws SQLException {
        String url = "jdbc:h2:mem:;IGNORECASE=TRUE;INIT=CREATE TABLE t (s VARCHAR) AS VALUES 'a', 'A'";

        assertThat(lines(url, List.of(), "SELECT COUNT(DISTINCT s) FROM db.t")).containsExactly("2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "jdbc:x://host/shop?user=ann&password=op%40en&ssl=true",
                "jdbc:x://host;user=ann;PWD=op@en;ssl=true",
                "jdbc:x://host;password={op@en}",
                "jdbc:x://ann:op@en@host/shop",
                "jdbc:x://host/shop?accessToken=op@en",
                "jdbc:x:thin:ann/op@en@//host/shop"
            })
    void hidesThePasswordWhereverAUrlHasIt(String url) {
        assertThat(Passwords.hide("ann cannot open " + url + " with op@en", url))
                .isEqualTo("ann cannot open its URL with ***");
    }
}
