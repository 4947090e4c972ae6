package calcitesuggest.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResultFileTest {
    private static final String QUERY = "SELECT * FROM (VALUES"
            + " (1, 2.25, TRUE, DATE '2024-03-10', TIMESTAMP '2024-03-10 02:30:00', 'Łódź _x0041_', '00417'),"
            + " (2, NULL, FALSE, DATE '1999-12-31', TIMESTAMP '2001-01-01 23:59:59', 'a,\"b\"', '10417'))"
            + " AS v (n, price, paid, \"day\", \"at\", city, code)";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"csv", "xlsx", "parquet"})
    void savesTheLastResultWithItsTypes(String ending) {
        Run saved =
                Run.of("--format", "csv", "-e", "SELECT 0 AS zero; " + QUERY, "--out", folder.resolve("r." + ending));

        assertThat(saved).isEqualTo(new Run(0, "zero\n0\n", ""));
        assertThat(Run.of("--data", folder, "--format", "json", "-e", "SELECT * FROM r"))
                .isEqualTo(Run.of("--format", "json", "-e", QUERY));
    }

    @ParameterizedTest
    @ValueSource(strings = {"csv", "xlsx", "parquet"})
    void leavesTheOldFileWhenTheQueryFailsHalfway(String ending) throws IOException {
        Path file = Files.writeString(folder.resolve("r." + ending), "old");

        assertThat(Run.of("-e", "SELECT 6 / n FROM (VALUES 3, 2, 0) AS v (n)", "--out", file)
                        .status())
                .isEqualTo(1);
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).hasSize(1);
    }

    @Test
    void keepsEveryDigitThatExcelWouldRound() {
        Run.of("-e", "SELECT 12345678901234567 AS id, '=1+1' AS f", "--out", folder.resolve("r.xlsx"));

        assertThat(Run.of("--data", folder, "--format", "csv", "--raw", "-e", "SELECT * FROM r")
                        .out())
                .isEqualTo("id,f\n12345678901234567,=1+1\n");
    }

    @Test
    void refusesAnUnknownEndingBeforeRunningAnything() {
        Run run = Run.of("-e", "VALUES 1; VALUES 2", "--out", folder.resolve("r.pdf"));

        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("must end in .csv, .xlsx or .parquet");
    }
}
