package calcitesuggest.server;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Replays the requests from which {@code .ci/fuzz} starts, among them all that it has found a fault with. */
class FuzzInputsTest {
    static Stream<Path> inputs() throws IOException {
        return Files.list(Path.of("src/test/resources/fuzz/AvaticaFuzzer")).sorted();
    }

    @AfterAll
    static void stop() {
        AvaticaFuzzer.fuzzerTearDown();
    }

    @ParameterizedTest
    @MethodSource("inputs")
    void isAnsweredOrRefusedPlainly(Path input) throws IOException {
        AvaticaFuzzer.fuzzerTestOneInput(Files.readAllBytes(input));
    }
}
