package calcitesuggest.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.cli.Main;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("full")
class ClicksTest {
    @Test
    void timesEveryPreview(@TempDir Path inputs) throws SQLException {
        StringWriter table = new StringWriter();
        List<String> launcher = List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName());
        try (DuckDb duckDb = new DuckDb()) {
            Bench bench = new Bench(new Inputs(inputs, duckDb), duckDb, Map.of(), 1, 1, new PrintWriter(table));
            new Clicks(bench, launcher).run(List.of(100_000), List.of("csv"));
        }

        assertThat(table.toString()).containsPattern("100000 of csv( \\| [\\d., ms]+){6} \\|");
    }
}
