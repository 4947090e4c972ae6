package calcitesuggest.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A team with an odd habit: it groups by the clerk's phone, where the shipped models would take the region. */
@Tag("full")
class AdaptationTest {
    @TempDir
    Path home;

    private Run adapt(int tables) throws IOException {
        Path data = Files.createDirectories(home.resolve("data"));
        Random random = new Random(1);
        StringBuilder log = new StringBuilder();
        for (int table = 0; table < tables; table++) {
            StringBuilder csv = new StringBuilder("region,phone,amount\n");
            for (int row = 0; row < 30; row++) {
                csv.append(row % 2 == 0 ? "north," : "south,")
                        .append(5550100 + row % 10)
                        .append(',')
                        .append(random.nextInt(900))
                        .append(".5\n");
            }
            Files.writeString(data.resolve("t" + table + ".csv"), csv);
            log.append("SELECT SUM(amount) FROM t" + table + " GROUP BY phone;\n");
        }
        Path file = Files.writeString(home.resolve("log.sql"), log);
        Run.of("harvest", "--queries", file, "--data", data, "--out", home.resolve("corpus"));
        return Run.of("train", "--corpus", home.resolve("corpus"));
    }

    private String firstColumn(String... options) {
        String query = "SELECT column_name FROM SUGGEST_GROUPBY(t0, top => 1)";
        return Run.of(Stream.concat(Stream.of("--data", home.resolve("data"), "-e", query), Stream.of(options))
                        .toArray())
                .out();
    }

    @Test
    void theModelsLearnATeamsHabit() throws IOException {
        Run run = adapt(60);
        assertThat(run.out())
                .as(run.err())
                .contains("groupby: the adapted models are better", "shipped 0.000, adapted 1.000 (12 cases)");
        assertThat(firstColumn()).contains("region");
        assertThat(firstColumn("--models", home.resolve("corpus/models").toString()))
                .contains("phone");
    }

    @Test
    void modelsThatAreWorseOnTheCasesHeldAsideAreNotUsed() throws IOException {
        adapt(60);
        Path index = home.resolve("corpus/notebooks/groupby.jsonl");
        Files.write(
                index,
                Files.readAllLines(index).stream()
                        .map(line -> line.contains("\"dev\"") ? line.replace("phone", "region") : line)
                        .toList());
        assertThat(Run.of("train", "--corpus", home.resolve("corpus")).out()).contains("worse");
        assertThat(firstColumn("--models", home.resolve("corpus/models").toString()))
                .contains("region");
    }

    @Test
    void oneCaseChangesLittle() throws IOException {
        assertThat(adapt(1).out()).contains("no cases are held aside");
        assertThat(firstColumn("--models", home.resolve("corpus/models").toString()))
                .contains("region");
    }
}
