package calcitesuggest.cli;

import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.driver.Settings;
import calcitesuggest.server.Serialization;
import calcitesuggest.server.SuggestServer;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each script in sql-examples prints the .out file beside it. With -Dexamples.rewrite, it writes that file first. */
class ExamplesTest {
    static List<Path> scripts() throws IOException {
        try (Stream<Path> files = Files.list(Run.EXAMPLES)) {
            return files.filter(file -> file.toString().endsWith(".sql"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("scripts")
    void printsItsExpectedOutput(Path script) throws IOException {
        Run run = Run.of("--data", Run.EXAMPLES.resolve("data"), "-f", script);
        String printed = run.out().replace("../../sql-examples", "sql-examples");
        Path expected = script.resolveSibling(MoreFiles.getNameWithoutExtension(script) + ".out");
        if (System.getProperty("examples.rewrite") != null) {
            Files.writeString(expected, printed);
        }

        assertThat(run.status()).as(run.err()).isZero();
        assertThat(printed).isEqualTo(Files.readString(expected));
    }

    @ParameterizedTest
    @MethodSource("scripts")
    void printsTheSameThroughAServer(Path script) throws SQLException {
        assertSameThroughAServer("-f", script);
    }

    @Test
    void hintsAndErrorsAreTheSameThroughAServer() throws SQLException {
        String script =
                "EXPLAIN PLAN FOR SELECT * FROM orders; SELECT * FROM staff_report; \\tidy\n SELECT * FROM order_";

        assertThat(assertSameThroughAServer("-e", script).out()).contains("NEXT_STEP JOIN");
    }

    private static Run assertSameThroughAServer(String option, Object script) throws SQLException {
        Path data = Run.EXAMPLES.resolve("data");
        Run embedded = Run.of("--data", data, option, script);
        try (SuggestServer server = SuggestServer.start(new Settings(List.of(data.toString()), Map.of()), 0)) {
            for (Serialization serialization : Serialization.values()) {
                Run remote = Run.of("--server", server.jdbcUrl(serialization), option, script);
                // A server leaves its folder out of paths, which narrows their column.
                assertThat(unpadded(remote.out()))
                        .isEqualTo(unpadded(embedded.out().replace(data + "/", "")));
                assertThat(remote.status()).isEqualTo(embedded.status());
                assertThat(remote.err()).isEqualTo(embedded.err());
            }
        }
        return embedded;
    }

    private static String unpadded(String tables) {
        return tables.replaceAll("-+(?=\\R)", "-");
    }
}
