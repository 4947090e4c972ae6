package calcitesuggest.cli.label;

import static calcitesuggest.cli.label.Served.location;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import calcitesuggest.cli.Run;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LabelTest {
    @TempDir
    Path folder;

    private Path sheets;
    private Path models;

    @BeforeEach
    void writeSheets() throws IOException {
        sheets = MadeSheets.writeTo(folder.resolve("sheets"), 45);
        models = folder.resolve("models");
    }

    private String query(Path data, String sql) {
        Run run = Run.of("--data", data, "--models", models, "--format", "csv", "-e", sql);
        assertThat(run.status()).as(run.err()).isZero();
        return run.out();
    }

    @Test
    void aPropertyAddedMidwayIsReportedForNewSheets() throws Exception {
        try (Served page = Served.inThread(sheets, "--out", models)) {
            String shown = location(page.answer(3));
            JsonNode state = page.post("property", Map.of("property", "titled", "rule", "rows_above_header > 0"));
            assertThat(location(state)).isEqualTo(shown);
            assertThat(state.at("/questions/5/no").asInt())
                    .as("earlier sheets are unknown")
                    .isZero();
            page.answer(12);
        }
        Path unseen = Files.createDirectory(folder.resolve("unseen"));
        Files.writeString(unseen.resolve("a.csv"), MadeSheets.text(101, false, true));
        Files.writeString(unseen.resolve("b.csv"), MadeSheets.text(102, true, false));

        assertThat(query(unseen, "SELECT property, reason FROM SHEET_PROPERTIES(a) WHERE detected"))
                .contains("titled,", "rows_above_header is 2")
                .doesNotContain("agg_row");
        assertThat(query(unseen, "SELECT property FROM SHEET_PROPERTIES(b) WHERE detected")
                        .lines())
                .containsExactly("property", "agg_row");
        assertThat(Run.of("survey", unseen, "--models", models).out()).containsPattern("titled +1  50%");
    }

    @Test
    void answersOverruleTheShippedDetectorAndTheRule() throws Exception {
        Path data = Files.createDirectory(folder.resolve("data"));
        Files.writeString(data.resolve("t.csv"), MadeSheets.text(103, true, false));
        String sql = "SELECT detected FROM SHEET_PROPERTIES(t) WHERE property = 'agg_row'";
        try (Served page = Served.inThread(sheets, "--out", models, "--property", "agg_row")) {
            assertThat(query(data, sql)).containsIgnoringCase("true");
            for (int i = 0; i < 25; i++) {
                JsonNode state = page.state();
                page.post(
                        "answer",
                        Map.of(
                                "sheet",
                                state.at("/sheet/id"),
                                "answers",
                                Map.of("agg_row", !location(state).contains("agg_row"))));
            }
            assertThat(query(data, sql)).containsIgnoringCase("false");
        }
    }

    @Test
    void theSavedDetectorScoresAsThePageDoes() throws Exception {
        try (Served page = Served.inThread(sheets, "--out", models)) {
            JsonNode state = page.answer(6);
            Path file = Files.copy(sheets.resolve(location(state)), folder.resolve("t.csv"));
            String score = query(file, "SELECT score FROM SHEET_PROPERTIES(t) WHERE property = 'agg_row'");

            assertThat(Double.parseDouble(score.lines().toList().get(1)))
                    .isCloseTo(state.at("/questions/0/guess/score").asDouble(), within(0.001));
        }
    }

    @Test
    void fromScratchItAsksAtRandomFirstAndSaysWhenToStop() throws Exception {
        try (Served page = Served.inThread(sheets, "--out", models, "--from-scratch", "--property", "agg_row")) {
            assertThat(page.answer(9).path("isRandom").asBoolean()).isTrue();
            assertThat(page.answer(1).path("isRandom").asBoolean()).isFalse();
            assertThat(page.answer(19).path("mayStop").asBoolean()).isFalse();
            JsonNode state = page.answer(1);
            assertThat(state.path("mayStop").asBoolean()).isTrue();
            assertThat(state.path("curve")).hasSize(30);
            assertThat(page.answer(15).path("sheet").isNull()).isTrue();
        }
    }

    @Test
    void undoTakesBackAnswersAndSkips() throws Exception {
        try (Served page = Served.inThread(sheets, "--out", models)) {
            JsonNode first = page.answer(2);
            byte[] detectors = Files.readAllBytes(models.resolve("sheet-learned.json"));
            JsonNode second = page.answer(1);
            JsonNode third = page.post("skip", Map.of("sheet", second.at("/sheet/id")));
            assertThat(location(third)).isNotIn(location(first), location(second));

            assertThat(page.post("undo", Map.of())).isEqualTo(second);
            JsonNode again = page.post("undo", Map.of());
            assertThat(location(again)).isEqualTo(location(first));
            assertThat(again.at("/questions/0/guess/answer").isBoolean()).isTrue();
            assertThat(again.path("curve")).isEqualTo(first.path("curve"));
            assertThat(models.resolve("sheet-learned.json")).hasBinaryContent(detectors);
        }
    }

    @Test
    void badCallsChangeNothing() throws Exception {
        try (Served page = Served.inThread(sheets, "--out", models, "--property", "agg_row")) {
            JsonNode before = page.state();
            JsonNode id = before.at("/sheet/id");

            assertThat(page.post("undo", Map.of()).toString()).contains("nothing to undo");
            assertThat(page.post("skip", Map.of("sheet", "another")).toString()).contains("no longer");
            assertThat(page.post("answer", Map.of("sheet", id)).toString()).contains("cannot be read");
            assertThat(page.post("answer", Map.of("sheet", id, "answers", Map.of()))
                            .toString())
                    .contains("for each of agg_row");
            assertThat(page.post("property", Map.of("property", "../x", "rule", ""))
                            .toString())
                    .contains("cannot name a property");
            assertThat(page.post("property", Map.of("property", "x", "rule", "1 / CAST(sections AS INT) > 0"))
                            .toString())
                    .contains("cannot be worked out");
            assertThat(page.state()).isEqualTo(before);
        }
    }

    @Test
    void aStalePageChangesNothing() throws Exception {
        try (Served page = Served.inThread(sheets, "--out", models)) {
            JsonNode seen = page.answer(1).path("version");
            page.post("property", Map.of("property", "titled", "rule", "rows_above_header > 0"));
            JsonNode before = page.answer(1);

            assertThat(page.post("undo", Map.of("version", seen)).toString()).contains("Another tab");
            assertThat(page.post("property", Map.of("version", seen, "property", "titled", "rule", ""))
                            .toString())
                    .contains("Another tab");
            assertThat(page.state()).isEqualTo(before);
        }
    }

    @Test
    void undoingTwoSheetsKeepsTheAnswersOfBoth() throws Exception {
        String later;
        try (Served page = Served.inThread(sheets, "--out", models, "--property", "agg_row")) {
            JsonNode second = page.answer(1);
            later = location(second);
            page.post(
                    "answer",
                    Map.of("sheet", second.at("/sheet/id"), "answers", Map.of("agg_row", !later.contains("agg_row"))));
            page.post("undo", Map.of());
            page.post("undo", Map.of());
        }
        try (Served page = Served.inThread(sheets, "--out", models)) {
            JsonNode state = page.answer(1);
            assertThat(location(state)).isEqualTo(later);
            assertThat(state.at("/questions/0/guess/answer").toString())
                    .isEqualTo(String.valueOf(!later.contains("agg_row")));
        }
    }

    @Test
    void aSkippedSheetReturnsOnRequestAndAtTheEnd() throws Exception {
        try (Served page = Served.inThread(MadeSheets.writeTo(folder.resolve("few"), 3), "--out", models)) {
            JsonNode skipped = page.state().at("/sheet/id");
            assertThat(page.post("skip", Map.of("sheet", skipped)).at("/sheet/id"))
                    .isNotEqualTo(skipped);
            assertThat(page.post("revisit", Map.of()).at("/sheet/id")).isEqualTo(skipped);
            page.post("skip", Map.of("sheet", skipped));

            JsonNode last = page.answer(2);
            assertThat(last.at("/sheet/id")).isEqualTo(skipped);
            assertThat(last.at("/sheet/wasSkipped").asBoolean()).isTrue();
            assertThat(page.answer(1).path("skipped").asInt()).isZero();
        }
    }

    @Test
    void aRenamedPropertyKeepsItsAnswersAndARemovedOneGoes() throws Exception {
        JsonNode before;
        try (Served page = Served.inThread(sheets, "--out", models, "--rule", "titled=rows_above_header > 0")) {
            JsonNode titled = page.answer(6).at("/questions/5");
            assertThat(page.post("rename", Map.of("property", "titled", "name", "agg_row", "rule", ""))
                            .toString())
                    .contains("already");
            assertThat(page.post("rename", Map.of("property", "agg_row", "name", "sums", "rule", ""))
                            .toString())
                    .contains("by that name");
            page.post("rename", Map.of("property", "titled", "name", "has_title", "rule", "rows_above_header > 0"));
            before = page.post("remove", Map.of("property", "crosstab"));

            assertThat(before.findValuesAsText("property"))
                    .containsExactly("agg_row", "agg_col", "hier_data", "hier_head", "has_title");
            assertThat(before.at("/questions/4/yes")).isEqualTo(titled.path("yes"));
            assertThat(before.at("/questions/4/guess/score")).isEqualTo(titled.at("/guess/score"));
        }
        assertThat(models.resolve("sheet-learned.json"))
                .content()
                .contains("has_title")
                .doesNotContain("\"titled\"", "\"crosstab\"");
        assertThat(models.resolve("answers.jsonl")).content().startsWith("{\"format\":2}\n");
        try (Served page = Served.inThread(sheets, "--out", models)) {
            assertThat(page.state().path("questions").findValuesAsText("no"))
                    .isEqualTo(before.path("questions").findValuesAsText("no"));
            assertThat(page.state().path("version")).isEqualTo(before.path("version"));
        }
    }

    @Test
    void badOptionsFailBeforeAnythingIsWritten() {
        assertThat(Run.of("label", sheets, "--out", models, "--rule", "agg_row=data_has_totl OR sections = 1")
                        .err())
                .contains("column 1.", "Did you mean data_has_total", "\n  ^^^^^^^^^^^^^");
        assertThat(Run.of("label", sheets, "--out", models, "--property", "Two words")
                        .err())
                .contains("cannot name a property");
        assertThat(Run.of("label", sheets, "--out", models, "--port", 70000).err())
                .contains("Cannot listen on port 70000");
        assertThat(Run.of("label", folder.resolve("typo"), "--out", models).err())
                .contains("There is no folder");
        assertThat(models).doesNotExist();
    }

    @Test
    void sheetsWithoutATableAreNotAskedAbout() throws Exception {
        Path few = MadeSheets.writeTo(folder.resolve("few"), 2);
        Files.writeString(few.resolve("empty.csv"), "");
        Files.writeString(few.resolve("ruling.csv"), "-----,-----\n");

        try (Served page = Served.inThread(few, "--out", models)) {
            assertThat(page.state().path("poolSize").asInt()).isEqualTo(2);
        }
    }

    @Test
    void needsASheet() throws IOException {
        Path empty = Files.createDirectory(folder.resolve("empty"));
        Files.writeString(empty.resolve("broken.xlsx"), "PK\u0003\u0004 and no more");

        assertThat(Run.of("label", empty, "--out", models).err()).contains("holds no workbook", "broken.xlsx");
    }
}
