package calcitesuggest.cli.label;

import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.cli.Run;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExperimentTest {
    @TempDir
    Path folder;

    /** Only agg_row varies, and Table 1's rule for it is always right. */
    private void writeCorpus(String source) throws IOException {
        Path sheets = Files.createDirectory(folder.resolve("sheets"));
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < 20; i++) {
            boolean total = i % 2 == 0;
            Files.writeString(sheets.resolve(i + ".csv"), MadeSheets.text(i, total, i % 3 == 0));
            Map<String, Boolean> labels = Map.of(
                    "agg_row", total, "agg_col", false, "hier_data", false, "hier_head", false, "crosstab", false);
            lines.add(new ObjectMapper()
                    .writeValueAsString(Map.of(
                            "file",
                            i + ".csv",
                            "source",
                            source,
                            "split",
                            i < 12 ? "train" : "dev",
                            "properties",
                            labels)));
        }
        Files.write(sheets.resolve("sheets.jsonl"), lines);
    }

    @Test
    void printsLabelCountsAndDrawsCurves() throws Exception {
        writeCorpus("made");
        Path curves = folder.resolve("curves");

        Run run = Run.of("evaluate", "labelling", "--corpus", folder, "--curves", curves);

        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.out())
                .contains("over 100 seeds", "hybrid, bad rules", "from other sources", "made-up rules")
                .as("agg_row takes some labels, and fewer than the pool has")
                .containsPattern("agg_row +0.01 +0.990 +[2-9] \\(\\+0%\\) +[2-9] ")
                .as("where a property never occurs, a rule that is always wrong costs a label and a right one none")
                .containsPattern("agg_col +1 .* 0\\s");
        assertThat(curves.toFile().list()).hasSize(7);
        assertThat(DocumentBuilderFactory.newInstance()
                        .newDocumentBuilder()
                        .parse(curves.resolve("labelling-multi-task.svg").toFile())
                        .getElementsByTagName("polyline")
                        .getLength())
                .as("six methods and the threshold")
                .isEqualTo(7);
    }

    @Test
    void usesNoNonCommercialSheets() throws IOException {
        writeCorpus("realhit");

        assertThat(Run.of("evaluate", "labelling", "--corpus", folder).err()).contains("too few labelled sheets");
    }
}
