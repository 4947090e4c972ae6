package calcitesuggest.driver.fuzz;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.function.ThrowingConsumer;

/** Replays the inputs from which {@code .ci/fuzz} starts, among them all that it has found a fault with. */
class FuzzInputsTest {
    @TestFactory
    List<DynamicTest> dialects() throws IOException {
        return replay("DialectFuzzer", DialectFuzzer::fuzzerTestOneInput);
    }

    @TestFactory
    List<DynamicTest> cells() throws IOException {
        return replay("CellFuzzer", CellFuzzer::fuzzerTestOneInput);
    }

    @TestFactory
    List<DynamicTest> workbooks() throws IOException {
        return replay("XlsxFuzzer", XlsxFuzzer::fuzzerTestOneInput);
    }

    @TestFactory
    List<DynamicTest> steps() throws IOException {
        return replay("StepsFuzzer", StepsFuzzer::fuzzerTestOneInput);
    }

    private static List<DynamicTest> replay(String name, ThrowingConsumer<byte[]> target) throws IOException {
        try (Stream<Path> inputs = Files.list(Path.of("src/test/resources/fuzz", name))) {
            return inputs.sorted()
                    .map(input -> dynamicTest(input.toString(), () -> target.accept(Files.readAllBytes(input))))
                    .toList();
        }
    }
}
