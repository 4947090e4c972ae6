package calcitesuggest.cli.label;

import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.cli.Run;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavedAnswersTest {
    /** Every kind of entry in format 1, which each later release must open. */
    private static final String FORMAT_1 = """
            {"format":1}
            {"entry":"start","fromScratch":true}
            {"entry":"property","property":"titled","rule":"rows_above_header > 0"}
            {"entry":"answer","sheet":"a","location":"gone.csv","answers":{"titled":true},"scores":{"titled":0.5},\
            "features":{"rows_above_header":2.0}}
            {"entry":"skip","sheet":"b"}
            {"entry":"undo"}
            """;

    @TempDir
    Path folder;

    private Path sheets;
    private Path models;
    private Path answers;

    @BeforeEach
    void writeSheets() throws IOException {
        sheets = MadeSheets.writeTo(folder.resolve("sheets"), 20);
        models = Files.createDirectory(folder.resolve("models"));
        answers = models.resolve("answers.jsonl");
    }

    @Test
    void aKilledProcessLosesNothing() throws Exception {
        JsonNode before;
        try (Served page =
                Served.inProcess(sheets, "--out", models, "--from-scratch", "--rule", "titled=sections = 0")) {
            page.post("skip", Map.of("sheet", page.answer(4).at("/sheet/id")));
            page.post("property", Map.of("property", "titled", "rule", "rows_above_header > 0"));
            assertThat(Run.of("label", sheets, "--out", models).err()).contains("Another `suggest label`");
            before = page.answer(8);
        }
        assertThat(Run.of("survey", sheets, "--models", models).out()).contains("titled");
        try (Served page = Served.inThread(sheets, "--out", models)) {
            assertThat(before.path("answered").asInt()).isEqualTo(12);
            assertThat(page.state()).isEqualTo(before);
        }
    }

    @Test
    void aHalfWrittenLineIsDropped() throws Exception {
        try (Served page = Served.inThread(sheets, "--out", models)) {
            page.answer(2);
        }
        Files.writeString(answers, "{\"entry\":\"answer\",\"she", StandardOpenOption.APPEND);
        try (Served page = Served.inThread(sheets, "--out", models)) {
            page.answer(1);
        }
        try (Served page = Served.inThread(sheets, "--out", models)) {
            assertThat(page.state().path("answered").asInt()).isEqualTo(3);
        }
    }

    @Test
    void aRenamedSheetIsNotAskedAgainButAChangedOneIs() throws Exception {
        Path few = MadeSheets.writeTo(folder.resolve("few"), 2);
        try (Served page = Served.inThread(few, "--out", models)) {
            page.answer(2);
        }
        Files.move(few.resolve("0-agg_row-titled.csv"), few.resolve("renamed.csv"));
        Files.writeString(few.resolve("1.csv"), MadeSheets.text(7, false, false));
        try (Served page = Served.inThread(few, "--out", models)) {
            assertThat(Served.location(page.state())).isEqualTo("1.csv");
            JsonNode state = page.answer(1);
            assertThat(state.path("sheet").isNull()).isTrue();
            assertThat(state.path("answered").asInt())
                    .as("never more than the folder has")
                    .isEqualTo(2);
            assertThat(state.path("answeredElsewhere").asInt()).isOne();
            assertThat(state.at("/questions/0/no").asInt())
                    .as("the old answer still counts")
                    .isEqualTo(2);
        }
    }

    @Test
    void opensFormat1() throws Exception {
        Files.writeString(answers, FORMAT_1);
        try (Served page = Served.inThread(sheets, "--out", models)) {
            JsonNode state = page.state();
            assertThat(state.path("questions")).hasSize(1);
            assertThat(state.at("/questions/0/yes").asInt()).isOne();
            assertThat(state.path("skipped").asInt()).isZero();
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\"format\":1 | \"format\":3 | is from a newer release",
                "\"skip\" | \"skipped\" | is damaged in line 5",
                "\"titled\":true | \"titled\":null | is damaged in line 4",
                ",\"sheet\":\"b\" | '' | is damaged in line 5"
            })
    void aFileThatCannotBeReadIsLeftAlone(String sound, String broken, String message) throws IOException {
        String text = FORMAT_1.replace(sound, broken);
        Files.writeString(answers, text);

        assertThat(Run.of("label", sheets, "--out", models).err()).contains(message);
        assertThat(answers).hasContent(text);
    }

    @Test
    void detectorsWithoutTheirAnswersAreNotOverwritten() throws IOException {
        Files.writeString(models.resolve("sheet-learned.json"), "{\"format\":1,\"model\":[]}");

        assertThat(Run.of("label", sheets, "--out", models).err()).contains("would be lost");
    }
}
