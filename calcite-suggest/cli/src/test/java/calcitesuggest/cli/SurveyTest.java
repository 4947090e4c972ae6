package calcitesuggest.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SurveyTest {
    @TempDir
    Path folder;

    @Test
    void countsPropertiesInATreeAndListsBrokenFiles() throws IOException {
        Path inner = Files.createDirectories(folder.resolve("2024/north"));
        Files.copy(Run.EXAMPLES.resolve("data/staff_report.csv"), inner.resolve("report.csv"));
        Files.writeString(folder.resolve("people.csv"), "name,city,age\nAnn,Oslo,31\nBo,Rome,45\nCy,Lima,28\n");
        Files.writeString(folder.resolve("broken.xlsx"), "PK\u0003\u0004 and no more");

        Run run = Run.of("survey", folder);

        assertThat(run.status()).isZero();
        assertThat(run.out())
                .contains("2 sheets surveyed, 1 could not be read.", "broken.xlsx is damaged")
                .containsPattern("agg_row +1  50% +#{20}\\s")
                .containsPattern("\n0 +1  50%");
    }

    @Test
    void needsAFolder() {
        Run run = Run.of("survey", folder.resolve("missing"));

        assertThat(run.status()).isOne();
        assertThat(run.err()).contains("There is no folder");
    }
}
