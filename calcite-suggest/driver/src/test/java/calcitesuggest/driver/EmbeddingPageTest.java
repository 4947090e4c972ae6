package calcitesuggest.driver;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the Java blocks of docs/embedding.md as one program, which must print the page's text blocks. */
class EmbeddingPageTest {
    private static final Path CHECKOUT = Path.of("../..");

    private static List<String> lines(String page, String language) {
        return Pattern.compile("(?ms)^```" + language + "\n(.*?)^```")
                .matcher(page)
                .results()
                .flatMap(block -> block.group(1).lines())
                .toList();
    }

    @Test
    void theCodeRunsAndPrintsWhatThePageShows(@TempDir Path folder) throws Exception {
        String page = Files.readString(CHECKOUT.resolve("docs/embedding.md"));
        List<String> code = lines(page, "java");
        Path program = Files.writeString(
                folder.resolve("Page.java"),
                code.stream().filter(line -> line.startsWith("import ")).collect(joining("\n"))
                        + "\nclass Page { public static void main(String[] arguments) throws Exception {\n"
                        + code.stream()
                                .filter(line -> !line.startsWith("import "))
                                .collect(joining("\n"))
                        + "\n}}");

        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        program.toString())
                .directory(CHECKOUT.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(java.getInputStream().readAllBytes(), UTF_8);

        assertThat(java.waitFor()).as(output).isZero();
        assertThat(output.lines()).isNotEmpty().containsExactlyElementsOf(lines(page, "text"));
    }
}
