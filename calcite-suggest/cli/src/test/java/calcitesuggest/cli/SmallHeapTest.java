package calcitesuggest.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SmallHeapTest {
    @TempDir
    Path folder;

    private Path write(String name, String header, int rows, IntFunction<String> row) throws IOException {
        Iterable<String> lines =
                Stream.concat(Stream.of(header), IntStream.rangeClosed(1, rows).mapToObj(row))::iterator;
        return Files.write(folder.resolve(name), lines);
    }

    /** All that it prints. */
    private List<String> run(String heap, String sql) throws IOException {
        return new ProcessBuilder(
                        ProcessHandle.current().info().command().orElseThrow(),
                        "-XX:+UseSerialGC",
                        heap,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "--data=" + folder,
                        "--format=csv",
                        "--keep-going",
                        "-e",
                        sql)
                .redirectErrorStream(true)
                .start()
                .inputReader()
                .lines()
                .toList();
    }

    @Test
    void aFileLargerThanTheHeapIsProfiledAndQueried() throws IOException {
        assertThat(Files.size(write("big.csv", "id,note", 1_200_000, row -> row + "," + "n".repeat(100))))
                .isGreaterThan(96 << 20);
        assertThat(run("-Xmx96m", "SELECT DISTINCT row_count FROM PROFILE(big); SELECT SUM(id) AS total FROM big"))
                .containsSubsequence("1200000", "720000600000");
    }

    @Test
    void longRowsAreCountedAndProfiled() throws IOException {
        write("t.csv", "id,note", 25_000, row -> row + "," + "n".repeat(10_000));
        assertThat(
                        run(
                                "-Xmx256m",
                                "SELECT COUNT(*), MAX(LENGTH(note)) FROM t; SELECT DISTINCT row_count FROM PROFILE((SELECT * FROM t WHERE id > 1))"))
                .containsSubsequence("25000,10000", "24999");
    }

    @Test
    void whatIsTooLargeForTheHeapIsRefusedPlainly() throws IOException {
        write("cells.csv", "name,a,b,c,d,e,f,g,h,i", 410_000, row -> "shop " + row + ("," + row).repeat(9));
        write("nested.json", "{\"a\": [", 1_010_000, row -> "\"" + "ł".repeat(97) + "\",");
        assertThat(run("-Xmx256m", "SELECT COUNT(*) FROM TIDY(cells); SELECT COUNT(*) FROM nested"))
                .satisfiesExactly(
                        line -> assertThat(line).contains("too many cells to study its layout"),
                        line -> assertThat(line).contains("passes a limit for JSON"));
    }
}
