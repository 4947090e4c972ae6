package calcitesuggest.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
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
}
