package calcitesuggest.cli.label;

import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.cli.PageProcess;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.ObjectArrays;
import java.io.IOException;
import java.net.URI;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** A running {@code suggest label}, and the calls that its page makes. */
record Served(PageProcess process) implements AutoCloseable {
    static Served inThread(Object... arguments) throws IOException {
        return new Served(PageProcess.inThread(ObjectArrays.concat("label", arguments)));
    }

    /** Closing it sends SIGKILL. */
    static Served inProcess(Object... arguments) throws IOException {
        return new Served(PageProcess.inProcess(ObjectArrays.concat("label", arguments)));
    }

    URI address() {
        return process.address();
    }

    JsonNode state() throws IOException, InterruptedException {
        return process.post("state", Map.of());
    }

    /** The new state, or an error. The call is from a page that is up to date, unless it states a version. */
    JsonNode post(String call, Map<String, ?> body) throws IOException, InterruptedException {
        Map<String, Object> request = new HashMap<>(body);
        request.putIfAbsent("version", state().path("version"));
        return process.post(call, request);
    }

    /** Answers for so many of the {@link MadeSheets} truthfully, and returns the state after the last. */
    JsonNode answer(int sheets) throws IOException, InterruptedException {
        JsonNode state = state();
        for (int i = 0; i < sheets; i++) {
            Map<String, Boolean> answers = new LinkedHashMap<>();
            for (JsonNode property : state.path("questions").findValues("property")) {
                answers.put(property.asText(), location(state).contains(property.asText()));
            }
            state = post("answer", Map.of("sheet", state.at("/sheet/id"), "answers", answers));
            assertThat(state.path("error").asText()).isEmpty();
        }
        return state;
    }

    static String location(JsonNode state) {
        return state.at("/sheet/location").asText();
    }

    @Override
    public void close() {
        process.close();
    }
}
