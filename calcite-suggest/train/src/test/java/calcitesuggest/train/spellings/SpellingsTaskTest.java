package calcitesuggest.train.spellings;

import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.train.Corpus;
import calcitesuggest.train.Progress;
import calcitesuggest.train.Report;
import calcitesuggest.train.TrainedModels;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("full")
class SpellingsTaskTest {
    @Test
    void learnsToPairNamesOfACaseThatItHasNotSeen(@TempDir Path root) throws IOException {
        Path folder = Files.createDirectory(root.resolve("spellings"));
        Random random = new Random(1);
        List<String> cases = new ArrayList<>();
        for (String id : List.of("a", "b", "c", "d", "e")) {
            List<String> left = new ArrayList<>(List.of("name,left_ref"));
            List<String> right = new ArrayList<>(List.of("title,right_ref"));
            List<String> pairs = new ArrayList<>();
            for (int i = 0; i < 80; i++) {
                String name = word(random) + " " + word(random);
                left.add(name + " Ltd,l" + i);
                right.add((i % 4 == 0 ? word(random) + name.substring(name.indexOf(' ')) : name) + ",r" + i);
                if (i % 4 > 0) {
                    pairs.add("[\"l" + i + "\", \"r" + i + "\"]");
                }
            }
            Files.write(folder.resolve(id + "-left.csv"), left);
            Files.write(folder.resolve(id + "-right.csv"), right);
            cases.add("""
                    {"id": "ID", "family": "names", "split": "SPLIT", "left": "ID-left.csv", "right": "ID-right.csv", "pairs": PAIRS}""".replace("PAIRS", pairs.toString())
                    .replace("SPLIT", id.equals("e") ? Corpus.DEV : Corpus.TRAIN)
                    .replace("ID", id));
        }
        Files.write(folder.resolve("spellings.jsonl"), cases);
        Corpus corpus = new Corpus(root);
        TrainedModels trained = new TrainedModels();

        new SpellingsTask().train(corpus, trained, Progress.SILENT);
        Report report = new SpellingsTask().evaluate(corpus, Corpus.DEV, trained.models(), Progress.SILENT);

        assertThat(report.figures().get("calcite-suggest", "spellings.f1_names").getAverage())
                .isGreaterThan(0.95);
    }

    private static String word(Random random) {
        return new String(random.ints(7, 'a', 'z' + 1).toArray(), 0, 7);
    }
}
