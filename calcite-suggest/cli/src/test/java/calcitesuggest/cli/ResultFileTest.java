package calcitesuggest.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import calcitesuggest.driver.output.WholeFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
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

    @Test
    void everyGuardIsCountedThoughTheTextRepeats() {
        Run saved = Run.of(
                "-e", "SELECT '=1+1' AS f, n FROM GENERATE_SERIES(1, 5000) AS g (n)", "--out", folder.resolve("r.csv"));

        assertThat(saved.err()).startsWith("An apostrophe guards 5,000 cells");
    }

    @Test
    void guardedTextReadsBackAsItWas() throws IOException {
        Path data = Files.createDirectory(folder.resolve("data"));
        Files.writeString(data.resolve("calls.json"), """
                [{"id": 1, "=who": "+44 20 7946 0958"}, {"id": 2, "=who": "=1+1"}, {"id": 3, "=who": "'=1+1"},
                 {"id": 4, "=who": "'-quoted'"}, {"id": 5, "=who": "-5"}, {"id": 6, "=who": "@a,\\nb"}, {"id": 7, "=who": "Ann"}]""");
        // DuckDB runs the first statement, and the second's rows come from Java.
        for (String table : List.of("calls", "RESHAPE(calls, 'fill_down(id)')")) {
            Run saved = Run.of("--data", data, "-e", "SELECT * FROM " + table, "--out", folder.resolve("r.csv"));
            assertThat(saved.err()).startsWith("An apostrophe guards 5 cells");
            assertThat(folder.resolve("r.csv"))
                    .hasContent(Run.of("--data", data, "--format", "csv", "-e", "SELECT * FROM calls")
                            .out())
                    .content()
                    .contains("id,'=who\n1,'+44 20 7946 0958\n2,'=1+1\n3,''=1+1\n4,'-quoted'\n5,-5\n");
            assertThat(Run.of("--data", folder, "--format", "json", "-e", "SELECT * FROM r")
                            .out())
                    .isEqualTo(Run.of("--data", data, "--format", "json", "-e", "SELECT * FROM calls")
                            .out());
        }
    }

    @Test
    void keepsTheNullsOfASingleColumn() {
        Run.of("-e", "SELECT NULLIF(n, 2) AS n FROM (VALUES 1, 2, 3) AS v (n)", "--out", folder.resolve("r.csv"));
        assertThat(folder.resolve("r.csv")).hasContent("n\n1\n\"\"\n3\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"t", "TIDY(t)", "READ(t)", "everything"})
    void refusesToReplaceAFileThatTheQueryReads(String table) throws IOException {
        Path file = Files.writeString(folder.resolve("t.csv"), "name,n\na,1\nb,2\n");
        Path link = Files.createSymbolicLink(folder.resolve(".link.csv"), file);
        for (Path out : List.of(file, link)) {
            Run run = Run.of(
                    "--data",
                    folder,
                    "--data",
                    "everything=" + folder + "/*.csv",
                    "-e",
                    "SELECT n FROM " + table,
                    "--out",
                    out);
            assertThat(run.err()).contains("the query reads that file");
            assertThat(file).hasContent("name,n\na,1\nb,2\n");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"csv", "xlsx", "parquet"})
    void writesThroughALinkAndKeepsPermissions(String ending) throws IOException {
        Path file = Files.writeString(folder.resolve("r." + ending), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw----"));
        Path link = Files.createSymbolicLink(folder.resolve("link." + ending), file.getFileName());
        assertThat(Run.of("--data", folder, "-e", "SELECT 6 * 7 AS n", "--out", link)
                        .status())
                .isZero();
        assertThat(link).isSymbolicLink();
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-rw----");
        assertThat(Run.of("--data", file, "--format", "csv", "-e", "SELECT * FROM r")
                        .out())
                .isEqualTo("n\n42\n");
    }

    @Test
    void thePartialFileIsAsPrivateAsItsTarget() throws IOException {
        Path file = Files.writeString(folder.resolve("r.csv"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        WholeFile.write(
                file,
                partial -> Files.writeString(
                        partial, PosixFilePermissions.toString(Files.getPosixFilePermissions(partial))));
        assertThat(file).hasContent("rw-------");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void namesAFullDisk() {
        Path file = folder.resolve("r.csv");
        assertThatThrownBy(() -> WholeFile.write(file, partial -> Files.writeString(Path.of("/dev/full"), "x")))
                .hasMessage("Cannot write " + file + ": the disk is full.");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void refusesAStatementWithoutAResult() {
        assertThat(Run.of("-e", "CREATE VIEW v AS SELECT 1 AS n", "--out", folder.resolve("r.csv"))
                        .err())
                .contains("no result to save");
    }

    @Test
    void aColumnOfTelephoneNumbersReadsBackAndJoins() throws IOException {
        Files.writeString(folder.resolve("t.csv"), "phone\n+44 20 7946 0958\n+44 20 7946 0959\n+1 20 7946 0957\n");
        Run.of("--data", folder, "-e", "SELECT phone FROM t", "--out", folder.resolve("r.csv"));
        assertThat(Run.of("--data", folder, "--format", "csv", "-e", "SELECT COUNT(*) AS n FROM t JOIN r USING (phone)")
                        .out())
                .isEqualTo("n\n3\n");
    }
}
