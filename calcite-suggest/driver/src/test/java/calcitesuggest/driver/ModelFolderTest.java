package calcitesuggest.driver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import calcitesuggest.model.Calibration;
import calcitesuggest.model.Feature;
import calcitesuggest.model.Models;
import calcitesuggest.sheets.properties.PropertyDetector;
import calcitesuggest.sheets.properties.TableFeatures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelFolderTest {
    private static final String STUMP = """
            {"format": 1, "model": {"learner": {"feature_names": ["x"], "learner_model_param": {"base_score": "[0]"},
              "gradient_booster": {"model": {"trees": [{"left_children": [1, -1, -1], "right_children": [2, -1, -1],
                "split_indices": [0, 0, 0], "default_left": [0, 0, 0], "loss_changes": [1, 0, 0],
                "split_conditions": [5, -1, 1]}]}}}}}""";
    private static final List<Feature<Double>> FEATURES = List.of(Feature.number("x", "x", x -> x));

    @TempDir
    Path folder;

    @Test
    void aFoldersModelsAreRead() throws IOException {
        Files.writeString(folder.resolve("stump.json"), STUMP);
        assertThat(ModelFolder.open(folder).trees("stump", FEATURES).margin(7.0))
                .isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{\"format\": 1, \"mod | join.json is damaged",
                "'' | join.json is damaged",
                "{\"format\": 1} | join.json is damaged",
                "{\"format\": 2, \"model\": {}} | join.json is from a newer release"
            })
    void aBadFileFailsTheConnection(String text, String message) throws IOException {
        Files.writeString(folder.resolve("join.json"), text);
        assertThatThrownBy(() -> DriverManager.getConnection("jdbc:suggest:models=" + folder))
                .hasMessageContainingAll(folder.toString(), message);
    }

    @Test
    void learnedDetectorsOfFormat1AreRead() throws IOException {
        String learned = """
                {"format": 1, "model": [{"property": "titled", "treeWeight": 0, "intercept": 1,
                  "terms": [{"feature": "rows_above_header", "centre": 0.5, "weight": 2}]}]}""";
        Files.writeString(folder.resolve("sheet-learned.json"), learned);
        assertThat(PropertyDetector.of(ModelFolder.open(folder)).probability("titled", TableFeatures.of(Map.of())))
                .isEqualTo(0.5);

        Files.writeString(folder.resolve("sheet-learned.json"), learned.replace("rows_above_header", "other"));
        assertThatThrownBy(() -> PropertyDetector.of(ModelFolder.open(folder)))
                .hasMessageContaining("unknown feature, other");
    }

    @Test
    void aFolderWithoutModelsIsRefused() {
        assertThatThrownBy(() -> ModelFolder.open(folder)).hasMessageContaining("holds no models");
        assertThatThrownBy(() -> ModelFolder.open(folder.resolve("typo"))).hasMessageContaining("There is no folder");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"[1, -1, -1] | [0, -1, -1]", "[2, -1, -1] | [9, -1, -1]", "[5, -1, 1] | [5]", "[0]\" | x\""})
    void brokenTreesAreRefused(String sound, String broken) throws IOException {
        Files.writeString(folder.resolve("stump.json"), STUMP.replace(sound, broken));
        assertThatThrownBy(() -> ModelFolder.open(folder).trees("stump", FEATURES))
                .hasMessageContaining("damaged");
    }

    @Test
    void aModelThatLacksAPartIsRefused() throws IOException {
        Files.writeString(folder.resolve("scale.json"), "{\"format\": 1, \"model\": {\"slope\": 2}}");
        Models models = ModelFolder.open(folder);
        assertThatThrownBy(() -> models.read("scale", Calibration.class)).hasMessageContaining("damaged");
    }
}
