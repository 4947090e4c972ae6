package calcitesuggest.cli;

import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.harvest.replay.Python;
import calcitesuggest.harvest.source.Subprocess;
import calcitesuggest.train.Corpus;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.io.MoreFiles;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("full")
class HarvestProgramsTest {
    private static final String IMPORT = "import pandas as pd\n";

    @TempDir
    Path home;

    private Path write(String file, String text) throws IOException {
        MoreFiles.createParentDirectories(home.resolve(file));
        return Files.writeString(home.resolve(file), text);
    }

    private void writeTeam() throws IOException {
        write("team/sales.csv", "\"shop\nname\",year,sold\n" + "a,2020,5\nb,2021,6\n".repeat(3));
        write("team/pets.csv", "kind,legs\n" + "cat,4\nhen,2\n".repeat(3));
        write("team/a.py", IMPORT + "pd.read_csv('sales.csv').dropna().groupby('shop\\nname').sold.sum()");
        write("team/b.py", IMPORT + "t = pd.read_csv('sales.csv')\nt[['year']].groupby('year')\nt[:4].melt('year')");
        write("team/text.py", "print(', '.join('ab'))");
        write("team/broken.ipynb", "{");
        Map<String, Object> cell =
                Map.of("cell_type", "code", "source", List.of(IMPORT, "pd.read_csv('pets.csv').groupby('kind')"));
        write("team/c.ipynb", new ObjectMapper().writeValueAsString(Map.of("cells", List.of(cell))));
    }

    private List<JsonNode> cases(String task, String split) {
        return new Corpus(home.resolve("corpus"))
                .cases("notebooks", task, split).stream()
                        .map(Corpus.Case::fields)
                        .toList();
    }

    @Test
    void aFolderBecomesACorpusAndAKilledHarvestGoesOn() throws IOException {
        writeTeam();
        Object[] command = {"harvest", home.resolve("team"), "--out", home.resolve("corpus"), "--hold-aside", 30};
        Run run = Run.of(command);
        assertThat(run.err()).contains("3 of 5 programs call", "Skipped broken.ipynb");
        assertThat(run.out()).containsPattern("groupby +3 +3 +3 +3 +3").containsPattern("unpivot +1 +1 +1 +1 +0");

        // The two programs that read sales.csv share a split.
        assertThat(cases("groupby", Corpus.TRAIN))
                .map(line -> line.at("/answers/0/by/0").asText())
                .containsExactly("shop name", "year");
        assertThat(cases("groupby", Corpus.DEV))
                .map(line -> line.path("program").asText())
                .containsExactly("c.ipynb");
        assertThat(cases("next", Corpus.TRAIN))
                .map(line -> line.path("history") + line.path("operator").asText())
                .containsExactly("[]dropna", "[\"dropna\"]groupby", "[]groupby");

        // What a kill leaves: some traces, a half-written file and no cases.
        Path index = home.resolve("corpus/notebooks/groupby.jsonl");
        String whole = Files.readString(index);
        Files.delete(index);
        Files.delete(MoreFiles.listFiles(home.resolve("corpus/traces")).get(0));
        Path partial = write("corpus/.unfinished/half", "{\"origin\"");
        assertThat(Run.of(command).err()).contains("Replayed 1 program:", "2 were done already");
        assertThat(index).hasContent(whole);
        assertThat(partial).doesNotExist();
    }

    @Test
    void oneScriptIsEnoughToTrainOn() throws IOException {
        writeTeam();
        write("team/all.py", IMPORT + """
                t = pd.read_csv('sales.csv')
                t.merge(t, on='year')
                t.groupby('year').sum()
                t.pivot_table('sold', 'year', 'shop\\nname')
                t.melt('shop\\nname')
                """);
        Run.of("harvest", home.resolve("team"), "--only=all", "--out", home.resolve("corpus"));
        Run run = Run.of("train", "--corpus", home.resolve("corpus"));
        assertThat(run.out())
                .as(run.err())
                .contains("join: ", "groupby: ", "pivot: ", "unpivot: ", "next: ", "--models");
    }

    private void commitTeam() {
        for (String arguments : List.of("init", "add .", "-c user.name=t -c user.email=t@invalid commit -m all")) {
            ProcessBuilder git = new ProcessBuilder(("git " + arguments).split(" ", -1));
            assertThat(Subprocess.run(git.directory(home.resolve("team").toFile()))
                            .succeeded())
                    .isTrue();
        }
    }

    @Test
    void aBareRepositoryIsReadAndOtherLanguagesAreSkipped() throws IOException {
        writeTeam();
        write(
                "team/r.ipynb",
                new ObjectMapper()
                        .writeValueAsString(Map.of(
                                "metadata", Map.of("kernelspec", Map.of("language", "R")),
                                "cells", List.of(Map.of("cell_type", "code", "source", "merge(a, b)")))));
        commitTeam();
        // As in a mirror that leaves out large files.
        String blob = Subprocess.run(new ProcessBuilder(
                        "git", "hash-object", home.resolve("team/a.py").toString()))
                .output();
        Files.delete(home.resolve("team/.git/objects/" + blob.substring(0, 2) + "/" + blob.substring(2)));
        Path bare = Files.move(home.resolve("team/.git"), home.resolve("our team.git"));
        Run run = Run.of("harvest", bare, "--only=ipynb", "--out", home.resolve("corpus"));
        assertThat(run.err()).contains("/our team: 1 of 2 programs", "Skipped 1 notebook in other languages");
        assertThat(cases("groupby", Corpus.TRAIN)).hasSize(1);
    }

    @Test
    void aCaseRecordsTheOtherTablesInHandButNotThoseThatItIsMadeOf() throws IOException {
        writeTeam();
        write("team/all.py", IMPORT + """
        sales = pd.read_csv('sales.csv')
        kept = [pd.read_csv('pets.csv')]
        full = sales.dropna()
        full.merge(pd.DataFrame({'year': range(2020, 2025)}))
        """);
        Run.of("harvest", home.resolve("team"), "--only=all", "--hold-aside=0", "--out", home.resolve("corpus"));
        JsonNode join = cases("next", Corpus.TRAIN).get(1);
        assertThat(join.path("operator").asText()).isEqualTo("join");
        assertThat(join.path("others")).singleElement().satisfies(other -> {
            assertThat(other.path("name").asText() + other.path("rows") + other.path("columns"))
                    .isEqualTo("pets6[\"kind\",\"legs\"]");
            assertThat(home.resolve("corpus/notebooks")
                            .resolve(other.path("sample").asText()))
                    .hasSameTextualContentAs(home.resolve("team/pets.csv"));
        });
    }

    @Test
    void whatIsMissingIsNamedAndInstallingItRunsTheProgramsAgain() throws IOException {
        Path environment = home.resolve("venv");
        Subprocess.run(new ProcessBuilder(
                Python.find(Optional.empty()).executable().toString(),
                "-m",
                "venv",
                "--without-pip",
                "--system-site-packages",
                environment.toString()));
        write("team/a.py", IMPORT + "import rare\nimport helpers\npd.DataFrame({'k': helpers.KEYS}).groupby('k')");
        write(
                "team/b.py",
                IMPORT
                        + "import helpers\nimport json.gone\npd.read_csv('in/lost.csv').dropna()\ntry: open('optional.txt')\nexcept OSError: pass");
        List<Object> command = List.of(
                "harvest",
                home.resolve("team"),
                "--python",
                environment.resolve("bin/python"),
                "--out",
                home.resolve("corpus"));

        assertThat(Run.of(command.toArray()).err())
                .contains(
                        "Missing packages: helpers (2 programs), json.gone (1 program) and rare (1 program).",
                        "Missing files: lost.csv (1 program).");
        assertThat(Run.of(command.toArray()).err()).contains("Replayed 0 programs");
        assertThat(Run.of(Stream.concat(command.stream(), Stream.of("--retry")).toArray())
                        .err())
                .contains("Replayed 2 programs");

        Files.writeString(
                MoreFiles.listFiles(environment.resolve("lib")).get(0).resolve("site-packages/helpers.py"),
                "KEYS = [1] * 5");
        assertThat(Run.of(command.toArray()).err())
                .contains("Replayed 2 programs", "Missing packages: json.gone (1 program) and rare (1 program).");
        assertThat(cases("groupby", Corpus.TRAIN)).hasSize(1);
    }

    @Test
    void aSearchLeadsToClones() throws IOException {
        writeTeam();
        commitTeam();
        List<Object> items = Stream.of("gone", "team")
                .<Object>map(name -> Map.of("repository", Map.of("html_url", "file://" + home.resolve(name))))
                .toList();
        byte[] page = new ObjectMapper().writeValueAsBytes(Map.of("total_count", 2, "items", items));
        HttpServer github = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        github.createContext("/api/v3/search/code", exchange -> {
            exchange.sendResponseHeaders(200, page.length);
            exchange.getResponseBody().write(page);
            exchange.close();
        });
        github.start();
        try {
            String api = "http://127.0.0.1:" + github.getAddress().getPort() + "/api/v3";
            Run run = Run.of(
                    "harvest",
                    "--github=groupby",
                    "--github-api",
                    api,
                    "--only=ipynb",
                    "--out",
                    home.resolve("corpus"));
            assertThat(run.err()).contains("Cannot clone", "/team: 1 of 2 programs");
            assertThat(cases("groupby", Corpus.TRAIN)).hasSize(1);
        } finally {
            github.stop(0);
        }
    }
}
