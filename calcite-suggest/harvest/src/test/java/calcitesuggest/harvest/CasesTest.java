package calcitesuggest.harvest;

import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.harvest.trace.Answers;
import calcitesuggest.harvest.trace.HarvestFolder;
import calcitesuggest.harvest.trace.Operator;
import calcitesuggest.harvest.trace.Trace;
import calcitesuggest.train.Corpus;
import calcitesuggest.train.Progress;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CasesTest {
    @TempDir
    Path root;

    /** Saves the trace of a program that read some files and made one call. */
    private void program(
            String name, Operator operator, String header, int rows, Optional<JsonNode> answer, String... files)
            throws IOException {
        try (HarvestFolder folder = HarvestFolder.open(root)) {
            List<String> columns = List.of(header.split(",", -1));
            String file = folder.saveTable(header + "\n" + ("1" + ",1".repeat(columns.size() - 1) + "\n").repeat(rows));
            Trace.Step step = new Trace.Step(
                    0,
                    operator,
                    "",
                    NullNode.getInstance(),
                    List.of(new Trace.Input(file, "t", columns, rows, null)),
                    List.of(),
                    answer.orElseThrow());
            folder.save(
                    name,
                    new Trace(
                            new Trace.Origin("team", name, false, "", ""),
                            List.of(operator),
                            Stream.of(files)
                                    .map(read -> new Trace.Read(1, read, read))
                                    .toList(),
                            List.of(step),
                            List.of(),
                            List.of(),
                            List.of()));
        }
    }

    private void groupBy(String name, String header, String by, String... files) throws IOException {
        program(name, Operator.GROUPBY, header, 5, Answers.groupBy(List.of(by), List.of()), files);
    }

    private List<JsonNode> finish(String task) throws IOException {
        try (Harvest harvest = new Harvest(root, Progress.SILENT, note -> {})) {
            harvest.finish(0.3);
        }
        return Stream.of(Corpus.TRAIN, Corpus.DEV)
                .flatMap(split -> new Corpus(root).cases("notebooks", task, split).stream())
                .map(Corpus.Case::fields)
                .toList();
    }

    private Map<String, String> splits() throws IOException {
        Map<String, String> splits = new HashMap<>();
        finish("groupby")
                .forEach(line ->
                        splits.put(line.path("id").asText(), line.path("split").asText()));
        return splits;
    }

    @Test
    void aCaseKeepsItsSplitAsTheCorpusGrows() throws IOException {
        Map<String, String> before = Map.of();
        for (int i = 0; i < 30; i++) {
            groupBy("p" + (99 - i), "k" + i + ",v", "k" + i, "file" + i);
            Map<String, String> now = splits();
            assertThat(now).containsAllEntriesOf(before);
            before = now;
        }
        assertThat(before.values()).filteredOn(Corpus.DEV::equals).hasSize(9);

        groupBy(
                "a",
                "all,v",
                "all",
                Stream.iterate(0, i -> i + 1).limit(30).map(i -> "file" + i).toArray(String[]::new));
        Map<String, String> linked = splits();
        assertThat(linked).containsAllEntriesOf(before).hasSize(31);
        assertThat(linked.values()).filteredOn(Corpus.DEV::equals).hasSize(9);
    }

    @Test
    void nearlyIdenticalTablesMakeOneCaseWhichStaysTheSame() throws IOException {
        groupBy("m", "a,b,c,d,e", "a");
        Map<String, String> first = splits();
        groupBy("a", "a,b,c,d,e,f", "b");
        groupBy("b", "A,b,c,d,e,g", "g");
        assertThat(splits()).isEqualTo(first);
        assertThat(finish("groupby").get(0).path("answers").findValues("by")).hasToString("[[\"a\"], [\"b\"]]");
        assertThat(finish("next")).hasSize(1);

        groupBy("c", "a,b,c,x,y", "a");
        assertThat(finish("groupby")).hasSize(2);
    }

    @Test
    void anUnpivotNeedsAKeptColumnButNotFiveRows() throws IOException {
        program("small", Operator.UNPIVOT, "k,a,b", 2, Answers.unpivot(List.of("a", "b"), List.of("k"), "", ""));
        program("keepsNone", Operator.UNPIVOT, "x,y", 9, Answers.unpivot(List.of("x", "y"), List.of(), "", ""));
        assertThat(finish("unpivot")).map(line -> line.path("program").asText()).containsExactly("small");
    }

    @Test
    void aTraceOfTheFirstReleaseStillGivesItsCase() throws IOException {
        groupBy("new", "a,b", "a");
        Files.writeString(root.resolve("notebooks/tables/old.csv"), "k,v\n" + "1,2\n".repeat(5));
        Files.writeString(root.resolve("traces/old.json"), """
                {"origin": {"source": "team", "program": "old", "queryLog": false, "digest": "d", "setting": "s"},
                 "operators": ["GROUPBY"], "reads": [], "failures": [], "repairs": [],
                 "steps": [{"node": 1, "operator": "GROUPBY", "function": "groupby", "arguments": {},
                   "inputs": [{"file": "tables/old.csv", "name": "t", "columns": ["k", "v"], "rows": 5, "parent": 0}],
                   "answer": {"by": ["k"], "measures": []}}]}
                """);
        assertThat(finish("groupby")).map(line -> line.path("program").asText()).contains("old");
    }
}
