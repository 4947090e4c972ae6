package calcitesuggest.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SmallHeapTest {
    private static final int ROWS = 1_200_000;

    @Test
    void aFileLargerThanTheHeapIsProfiledAndQueried(@TempDir Path folder) throws Exception {
        String note = "n".repeat(100);
        Iterable<String> lines =
                IntStream.rangeClosed(0, ROWS).mapToObj(row -> row == 0 ? "id,note" : row + "," + note)::iterator;
        assertThat(Files.size(Files.write(folder.resolve("big.csv"), lines))).isGreaterThan(96 << 20);

        Process suggest = new ProcessBuilder(
                        ProcessHandle.current().info().command().orElseThrow(),
                        "-Xmx96m",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "--data=" + folder,
                        "--format=csv",
                        "-e",
                        "SELECT DISTINCT row_count FROM PROFILE(big); SELECT SUM(id) AS total FROM big")
                .redirectError(Redirect.DISCARD)
                .start();

        assertThat(suggest.inputReader().lines()).containsSubsequence("1200000", "720000600000");
        assertThat(suggest.waitFor()).isZero();
    }
}
