package calcitesuggest.driver;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.model.Models;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/** A user's own models, which stand in for the shipped ones of the same name. */
public final class ModelFolder {
    private ModelFolder() {}

    /** Reads the whole folder now, so that a bad file fails early and a later training changes nothing in use. */
    public static Models open(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new SuggestException(Code.BAD_MODEL, "There is no folder of models at " + folder + ".");
        }
        Map<String, byte[]> documents = documents(folder);
        if (documents.isEmpty()) {
            throw new SuggestException(Code.BAD_MODEL, folder + " holds no models. `suggest train` writes them.");
        }
        Models models = Models.shippedWith(documents);
        try {
            documents.keySet().forEach(name -> models.read(name, JsonNode.class));
        } catch (SuggestException e) {
            throw new SuggestException(e.code(), "Cannot use the models in " + folder + ". " + e.getMessage(), e);
        }
        return models;
    }

    /** Each model's bytes, by its name. */
    public static Map<String, byte[]> documents(Path folder) {
        Map<String, byte[]> documents = new TreeMap<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, Models.fileName("[!.]*"))) {
            for (Path file : files) {
                documents.put(MoreFiles.getNameWithoutExtension(file), Files.readAllBytes(file));
            }
        } catch (IOException e) {
            throw new SuggestException(Code.BAD_MODEL, "Cannot read the models in " + folder + ": " + e, e);
        }
        return documents;
    }
}
