package calcitesuggest.model;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A set of named models, each a JSON document of the form {@code {"format": 1, "model": ...}}. */
public final class Models {
    public static final Store SHIPPED_STORE =
            file -> Models.class.getResourceAsStream("/calcitesuggest/models/" + file);

    private static final int FORMAT = 1;
    private static final ObjectMapper JSON = new ObjectMapper()
            .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
            .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES);
    private static final Models SHIPPED = new Models(SHIPPED_STORE);

    /** Where the documents are. */
    @FunctionalInterface
    public interface Store {
        /** The document's bytes, or null if there is none. */
        @Nullable
        InputStream open(String fileName) throws IOException;
    }

    private final Store store;
    private final Map<Class<?>, Object> recommenders = new ConcurrentHashMap<>();

    public Models(Store store) {
        this.store = store;
    }

    public static Models shipped() {
        return SHIPPED;
    }

    /** The shipped models, but for those that these documents, by model name, stand in for. */
    public static Models shippedWith(Map<String, byte[]> documents) {
        Map<String, byte[]> files = new HashMap<>();
        documents.forEach((name, bytes) -> files.put(fileName(name), bytes));
        return new Models(
                file -> files.containsKey(file) ? new ByteArrayInputStream(files.get(file)) : SHIPPED_STORE.open(file));
    }

    /** The one recommender of a class that rests on these models, loaded on first use. */
    public <R> R recommender(Class<R> type, Function<Models, R> loader) {
        // Not computeIfAbsent: one recommender may load another.
        Object known = recommenders.get(type);
        if (known == null) {
            known = loader.apply(this);
            recommenders.put(type, known);
        }
        return type.cast(known);
    }

    public <T> BoostedTrees<T> trees(String name, List<Feature<T>> features) {
        return new BoostedTrees<>(read(name, JsonNode.class), features);
    }

    /** Whether there is such a model. Only those that are not shipped may be missing. */
    public boolean has(String name) {
        try (InputStream bytes = store.open(fileName(name))) {
            return bytes != null;
        } catch (IOException e) {
            throw new SuggestException(Code.BAD_MODEL, "The model " + fileName(name) + " is damaged.", e);
        }
    }

    public <T> T read(String name, Class<T> type) {
        try (InputStream bytes = store.open(fileName(name))) {
            if (bytes == null) {
                throw new SuggestException(Code.BAD_MODEL, "The model " + fileName(name) + " is missing.");
            }
            JsonNode document = JSON.readTree(bytes);
            int format = document.path("format").asInt();
            if (format > FORMAT) {
                throw new SuggestException(
                        Code.BAD_MODEL,
                        "The model " + fileName(name) + " is from a newer release: upgrade, or train it again.");
            }
            if (format != FORMAT || !document.hasNonNull("model")) {
                throw new SuggestException(Code.BAD_MODEL, "The model " + fileName(name) + " is damaged.");
            }
            return convert(document.path("model"), type);
        } catch (IOException e) {
            throw new SuggestException(Code.BAD_MODEL, "The model " + fileName(name) + " is damaged.", e);
        }
    }

    public static String fileName(String name) {
        return name + ".json";
    }

    /** The document that {@link #read} turns back into this model: a record, a map or a JSON tree. */
    public static byte[] document(Object model) {
        try {
            return JSON.writeValueAsBytes(Map.of("format", FORMAT, "model", model));
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException(e);
        }
    }

    static <T> T convert(JsonNode node, Class<T> type) {
        try {
            T value = JSON.treeToValue(node, type);
            if (value == null) {
                throw new SuggestException(Code.BAD_MODEL, "A model is damaged: part of it is missing.");
            }
            return value;
        } catch (JsonProcessingException e) {
            throw new SuggestException(Code.BAD_MODEL, "A model is damaged: " + e.getOriginalMessage(), e);
        }
    }
}
