package calcitesuggest.harvest.trace;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;

/**
 * A table's column names as its author wrote them, and as our reader gives them: unique, on one line and never blank.
 */
public record ColumnNames(List<String> written, List<String> read) {
    /** Whether the reader finds the same columns at all. */
    public boolean correspond() {
        return written.size() == read.size();
    }

    /** Whether these inputs have every column that an answer names. */
    public static boolean cover(ObjectNode answer, List<ColumnNames> inputs) {
        return answer.propertyStream()
                .allMatch(field -> field.getValue()
                        .valueStream()
                        .map(name -> name.isArray() ? name.path(0) : name)
                        .allMatch(
                                name -> tableOf(field.getKey(), inputs).written.contains(name.asText())));
    }

    private static ColumnNames tableOf(String field, List<ColumnNames> inputs) {
        return inputs.get(field.equals("right_on") ? 1 : 0);
    }

    /** An answer in the reader's names, given those of the step's inputs. */
    public static JsonNode rename(ObjectNode answer, List<ColumnNames> inputs) {
        ObjectNode renamed = answer.deepCopy();
        renamed.forEachEntry((field, value) -> {
            if (value instanceof ArrayNode names) {
                ColumnNames table = tableOf(field, inputs);
                for (int i = 0; i < names.size(); i++) {
                    if (names.get(i) instanceof ArrayNode measure) {
                        table.rename(measure, 0);
                    } else {
                        table.rename(names, i);
                    }
                }
            }
        });
        return renamed;
    }

    private void rename(ArrayNode names, int position) {
        names.set(position, read.get(written.indexOf(names.get(position).asText())));
    }
}
