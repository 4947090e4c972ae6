package calcitesuggest.web.page;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;

/**
 * Something that a page may ask of its server, by a POST of JSON.
 *
 * @param request the record that the JSON is read as
 */
public record Call<T>(Class<T> request, Answerer<T> answerer) {
    /** Gives a {@link Download}, or anything that can be written as JSON. */
    @FunctionalInterface
    public interface Answerer<T> {
        Object answer(T request) throws IOException, SQLException;
    }

    /** The request of a call that needs to be told nothing. */
    public record Nothing() {}

    /**
     * A file in a temporary folder of its own, which is deleted once the file is sent.
     *
     * @param notes what the user should know about it
     */
    public record Download(Path file, List<String> notes) {}

    Object answer(ObjectMapper json, byte[] body) throws IOException, SQLException {
        return answerer.answer(json.readValue(body, request));
    }
}
