package calcitesuggest.learn;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.model.Models;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.TreeMap;

/** Models fresh from training, held in memory until all are done. */
public final class TrainedModels {
    private final Map<String, byte[]> documents = new TreeMap<>();

    /** Adds a model: a record, a map or a JSON tree. */
    public void put(String name, Object model) {
        documents.put(name, Models.document(model));
    }

    /** The models so far as recommenders load them, with the shipped ones standing in for the rest. */
    public Models models() {
        return Models.shippedWith(documents);
    }

    public void writeTo(Path folder) {
        try {
            Files.createDirectories(folder);
            for (Map.Entry<String, byte[]> document : documents.entrySet()) {
                Path partial = Files.write(folder.resolve(document.getKey() + ".partial"), document.getValue());
                Files.move(partial, folder.resolve(Models.fileName(document.getKey())), StandardCopyOption.ATOMIC_MOVE);
            }
        } catch (IOException e) {
            throw new SuggestException(Code.BAD_FILE, "Cannot write the models to " + folder + ": " + e, e);
        }
    }
}
