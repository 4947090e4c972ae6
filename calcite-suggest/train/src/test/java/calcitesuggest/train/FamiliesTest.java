package calcitesuggest.train;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FamiliesTest {
    @TempDir
    Path root;

    private void write(String task, String... sources) throws IOException {
        Files.write(
                Files.createDirectories(root.resolve("notebooks")).resolve(task + ".jsonl"),
                Stream.of(sources)
                        .map(source -> "{\"split\": \"train\", \"source\": \"" + source + "\"}")
                        .toList());
    }

    @Test
    void anOwnerAndASeriesStayInOneFoldAcrossTasks() throws IOException {
        write("pivot", "a/maps", "b/Preppin-Data", "c/prepping_data_2021", "d/maps", "D/charts", "e/datacamp-notes");
        write("join", "a/preppindata");
        Corpus corpus = new Corpus(root);
        List<Corpus.Case> cases = corpus.cases("notebooks", "pivot", Corpus.TRAIN);

        assertThat(Fold.split(cases, Corpus.Case::family))
                .map(fold -> fold.heldAside().stream().map(Corpus.Case::source).toList())
                .containsExactly(
                        List.of("a/maps", "b/Preppin-Data", "c/prepping_data_2021"),
                        List.of("d/maps", "D/charts"),
                        List.of("e/datacamp-notes"));
        assertThat(corpus.without(Set.of(cases.get(1).family())).cases("notebooks", "join", Corpus.TRAIN))
                .isEmpty();
    }
}
