package calcitesuggest.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StepsTest {
    private static final Path DATA = Run.EXAMPLES.resolve("data");

    @TempDir
    Path folder;

    private static String lastResult(String script) {
        Run run = Run.of("--data", DATA, "--format", "json", "-e", script);
        assertThat(run.status()).as(run.err()).isZero();
        return Iterables.getLast(run.out().lines().toList());
    }

    @Test
    void savesAChainOfStepsAsOneScriptThatRunsElsewhere() throws IOException {
        Path saved = folder.resolve("report.sql");
        String result = lastResult("SELECT * FROM targets;\n\\unpivot\n\\next\n\\groupby\n\\save " + saved);

        assertThat(Files.readString(saved)).startsWith("WITH \"step1\" AS").contains("UNPIVOT_COLUMNS");
        assertThat(lastResult(Files.readString(saved))).isEqualTo(result);
    }

    @Test
    void neverSavesOverAFile() throws IOException {
        Path existing = Files.writeString(folder.resolve("mine.sql"), "mine");

        assertThat(Run.of("-e", "VALUES 1;\n\\save " + existing).err()).contains("exists already");
        assertThat(existing).hasContent("mine");
    }

    @Test
    void stepsAfterAPeekUseAllRows() {
        assertThat(lastResult("SELECT channel, amount FROM orders LIMIT 2;\n\\groupby"))
                .isEqualTo(lastResult("SELECT channel, amount FROM orders;\n\\groupby"));
    }

    @Test
    void aNumberRunsThatRowOfASuggestion() {
        assertThat(lastResult("SELECT * FROM SUGGEST_JOIN(orders, products);\n\\1"))
                .isEqualTo(lastResult("SELECT * FROM AUTO_JOIN(orders, products)"));
    }

    @Test
    void explainsACommandThatCannotRun() {
        assertThat(Run.of("-e", "\\1").err()).contains("Run a query on your data first");
        assertThat(Run.of("-e", "\\nxet").err()).contains("There is no command \\nxet", "\\save FILE");
        assertThat(Run.of("-e", "VALUES 1;\n\\9").err()).contains("No such step");
    }
}
