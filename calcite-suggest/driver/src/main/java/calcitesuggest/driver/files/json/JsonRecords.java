package calcitesuggest.driver.files.json;

import calcitesuggest.SuggestException;
import calcitesuggest.driver.files.base.BadFile;
import calcitesuggest.driver.files.base.Limits;
import calcitesuggest.driver.files.text.TextFile;
import calcitesuggest.flatten.Json;
import calcitesuggest.text.Phrases;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.google.common.collect.AbstractIterator;
import com.google.common.collect.Streams;
import java.io.IOException;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The top-level records of a JSON file: the items of its array, its lines, or its one object. */
final class JsonRecords extends AbstractIterator<Map<String, @Nullable Object>> {
    /** The column for records that are not objects. */
    static final String VALUE = "value";

    private static final int ROWS_COMPARED = 3;
    private static final int HEAD = 200;

    private final String file;
    private final JsonParser parser;
    private final boolean opensArrays;
    private final JsonSurvey survey;
    private Iterator<Map<String, @Nullable Object>> waiting = Collections.emptyIterator();

    private JsonRecords(TextFile text, JsonSurvey survey) throws IOException {
        this.survey = survey;
        this.file = text.path().toString();
        // In JSON Lines an array of plain values is a record; any other array holds the records.
        this.opensArrays = !file.matches("(?is).*\\.(jsonl|ndjson)(\\.gz)?")
                || text.head(HEAD).matches("(?s)\\s*\\[\\s*\\{.*");
        this.parser = survey.watch(Json.parser(text.open()));
    }

    /** The caller closes the stream. */
    static Stream<Map<String, @Nullable Object>> stream(TextFile text, JsonSurvey survey) {
        try {
            JsonRecords records = new JsonRecords(text, survey);
            return Streams.stream(records).onClose(records::close);
        } catch (IOException e) {
            throw BadFile.of(text.path().toString(), "its start", e);
        }
    }

    /** Whether the records are arrays of plain values, as the rows of a sheet are. */
    static boolean startsWithRowsOfCells(TextFile text) {
        if (text.head(HEAD).stripLeading().startsWith("{")) {
            return false;
        }
        try (Stream<Map<String, @Nullable Object>> records = stream(text, new JsonSurvey())) {
            List<Map<String, @Nullable Object>> first =
                    records.limit(ROWS_COMPARED).toList();
            return !first.isEmpty()
                    && first.stream()
                            .allMatch(record -> record.size() == 1
                                    && record.get(VALUE) instanceof Json.Nested array
                                    && array.isArray()
                                    && array.items().stream().noneMatch(Json.Nested.class::isInstance));
        }
    }

    @Override
    protected @Nullable Map<String, @Nullable Object> computeNext() {
        try {
            while (!waiting.hasNext()) {
                JsonToken token = parser.nextToken();
                if (token == null) {
                    return endOfData();
                }
                boolean isOuterArray = token == JsonToken.START_ARRAY
                        && opensArrays
                        && parser.getParsingContext().getParent().inRoot();
                survey.isArray |= isOuterArray;
                if (token == JsonToken.START_OBJECT) {
                    Map<String, @Nullable Object> object = Json.members(parser);
                    if (object.size() <= Limits.COLUMNS
                            || !parser.getParsingContext().inRoot()) {
                        return object;
                    }
                    survey.isPlain = false;
                    waiting = recordsOf(object).iterator();
                } else if (!isOuterArray && token != JsonToken.END_ARRAY && token != JsonToken.VALUE_NULL) {
                    survey.isPlain = false;
                    return Collections.singletonMap(VALUE, Json.value(parser));
                }
            }
            return waiting.next();
        } catch (IOException e) {
            throw explain(e);
        }
    }

    /** A document with more members than a table may have columns is keyed by id: each member is a record. */
    private static Stream<Map<String, @Nullable Object>> recordsOf(Map<String, @Nullable Object> object) {
        return object.entrySet().stream().map(member -> {
            Map<String, @Nullable Object> record = new LinkedHashMap<>();
            record.put("key", member.getKey());
            record.put(VALUE, member.getValue());
            return record;
        });
    }

    private SuggestException explain(IOException failure) {
        JsonLocation at = parser.currentLocation();
        String place = "line " + at.getLineNr() + ", column " + at.getColumnNr();
        if (failure instanceof StreamConstraintsException) {
            return new SuggestException(
                    SuggestException.Code.LIMIT_EXCEEDED,
                    "At " + place + ", " + file + " passes a limit for JSON: " + Json.MAX_DEPTH + " levels, "
                            + Phrases.number(Json.MAX_STRING) + " characters in a string, or "
                            + Phrases.number(Json.MAX_NESTED) + " in one nested value.",
                    failure);
        }
        if (failure instanceof JsonProcessingException syntax) {
            String problem = syntax.getOriginalMessage().startsWith("Unexpected end")
                    ? "it ends in the middle of a value. Copy or download it again"
                    : "it is not JSON there ("
                            + syntax.getOriginalMessage().split("[:(]", 2)[0].strip()
                            + "). Mend that place, or export it again";
            return BadFile.of(file, place, problem, failure);
        }
        return BadFile.of(file, place, failure);
    }

    private void close() {
        try {
            parser.close();
        } catch (IOException e) {
            throw explain(e);
        }
    }
}
