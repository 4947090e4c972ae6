package calcitesuggest.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.MoreCollectors;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What one process has scanned, the next does not scan again. */
class StoredScanTest {
    private static final String QUERY =
            "SELECT SUM(n) AS total FROM big; SELECT data_type FROM PROFILE(big) WHERE column_name = 'n'";

    @TempDir
    Path folder;

    private List<String> run(String cache) throws Exception {
        ProcessBuilder command = new ProcessBuilder(
                        ProcessHandle.current().info().command().orElseThrow(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "--data=" + folder.resolve("data"),
                        "--format=csv",
                        "-e",
                        QUERY)
                .directory(folder.toFile())
                .redirectErrorStream(true);
        command.environment().put("SUGGEST_CACHE", cache);
        return command.start().inputReader().lines().toList();
    }

    private Path write(String ending, String cell) throws IOException {
        String note = "n".repeat(1000);
        String rows = ending.equals("csv")
                ? "n,note\n" + (cell + "," + note + "\n").repeat(22_000)
                : ("{\"n\": " + cell + ", \"note\": \"" + note + "\"}\n").repeat(22_000);
        return Files.writeString(Files.createDirectories(folder.resolve("data")).resolve("big." + ending), rows);
    }

    private Path onlyEntry() throws IOException {
        try (Stream<Path> entries = Files.list(folder.resolve("cache/scans"))) {
            return entries.collect(MoreCollectors.onlyElement());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"csv", "jsonl"})
    void aScanIsKeptPrivatelyAndUsedAgain(String ending) throws Exception {
        write(ending, "100");
        String cache = folder.resolve("cache").toString();
        assertThat(run(cache)).containsSubsequence("2200000", "BIGINT");
        FileTime written = Files.getLastModifiedTime(onlyEntry());
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(onlyEntry())))
                .isEqualTo("rw-------");
        assertThat(run(cache)).containsSubsequence("2200000", "BIGINT");
        assertThat(Files.getLastModifiedTime(onlyEntry())).isEqualTo(written);
    }

    @Test
    void aStaleOrDamagedScanIsNotUsedAndAnOldOneGoes() throws Exception {
        FileTime time = Files.getLastModifiedTime(write("csv", "100"));
        Path old = Files.createFile(
                Files.createDirectories(folder.resolve("cache/scans")).resolve("old.scan"));
        Files.setLastModifiedTime(old, FileTime.fromMillis(0));
        String cache = folder.resolve("cache").toString();
        run(cache);
        Files.setLastModifiedTime(write("csv", "2.5"), time);
        assertThat(run(cache)).contains("55000.0");
        byte[] damaged = Files.readAllBytes(onlyEntry());
        damaged[damaged.length / 2] ^= 1;
        Files.write(onlyEntry(), damaged);
        assertThat(run(cache)).contains("55000.0");
    }

    @Test
    void nothingIsKeptWhenTheCacheIsOff() throws Exception {
        write("csv", "100");
        assertThat(run("off")).contains("2200000");
        assertThat(folder.toFile().list()).containsExactly("data");
    }
}
