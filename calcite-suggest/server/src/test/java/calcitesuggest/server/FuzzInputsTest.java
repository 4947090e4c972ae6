package calcitesuggest.server;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Replays the requests from which {@code .ci/fuzz} starts, among them all that it has found a fault with. */
class FuzzInputsTest {
    private static final Pattern VALUE = Pattern.compile("(?<=: ?)(\"[^\"]*\"|[-\\w.$]+|\\[[^\\[\\]{}]*]|\\{[^{}]*})");

    static Stream<Path> inputs() throws IOException {
        return Files.list(Path.of("src/test/resources/fuzz/AvaticaFuzzer")).sorted();
    }

    @AfterAll
    static void stop() {
        AvaticaFuzzer.fuzzerTearDown();
    }

    /** Changing bytes mostly breaks the JSON itself, so here each field in turn gets other values. */
    @ParameterizedTest
    @MethodSource("inputs")
    void soIsTheRequestWithAnyFieldChanged(Path input) throws IOException {
        String request = Files.readString(input, ISO_8859_1);
        for (MatchResult value : VALUE.matcher(request).results().toList()) {
            for (String other : List.of("null", "-1", "2147483647", "\"\"", "\"x\"", "true", "[]", "[null]", "{}")) {
                String changed = request.substring(0, value.start()) + other + request.substring(value.end());

                assertThatCode(() -> AvaticaFuzzer.fuzzerTestOneInput(changed.getBytes(ISO_8859_1)))
                        .as(changed)
                        .doesNotThrowAnyException();
            }
        }
    }

    @ParameterizedTest
    @MethodSource("inputs")
    void isAnsweredOrRefusedPlainly(Path input) throws IOException {
        AvaticaFuzzer.fuzzerTestOneInput(Files.readAllBytes(input));
    }
}
