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
import com.fasterxml.jackson.core.io.SerializedString;
import com.google.common.collect.AbstractIterator;
import com.google.common.collect.Streams;
import java.io.IOException;
import java.io.Reader;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The top-level records of a JSON file: the items of its array, its lines, or its one object. */
final class JsonRecords extends AbstractIterator<JsonRecord> {
    private static final int ROWS_COMPARED = 3;
    private static final int HEAD = 200;

    private final String file;
    private final JsonParser parser;
    private final boolean opensArrays;
    private final JsonSurvey survey;
    private Iterator<JsonRecord> waiting = Collections.emptyIterator();

    /** The keys of an earlier object. It is quicker to confirm a key than to read it. */
    private List<String> usualKeys = List.of();

    private SerializedString[] spelledKeys = {};
    private long unusualObjects;

    JsonRecords(String file, Reader text, boolean opensArrays, JsonSurvey survey) {
        this.survey = survey;
        this.file = file;
        this.opensArrays = opensArrays;
        try {
            this.parser = survey.watch(Json.parser(text));
        } catch (IOException e) {
            throw BadFile.of(file, "its start", e);
        }
    }

    /** In JSON Lines an array of plain values is a record; any other array holds the records. */
    static boolean opensArrays(TextFile text) {
        return !text.path().toString().matches("(?is).*\\.(jsonl|ndjson)(\\.gz)?")
                || text.head(HEAD).matches("(?s)\\s*\\[\\s*\\{.*");
    }

    /** The caller closes the stream. */
    static Stream<JsonRecord> stream(TextFile text, JsonSurvey survey) {
        boolean opensArrays = opensArrays(text);
        return new JsonRecords(text.path().toString(), text.open(), opensArrays, survey).stream();
    }

    Stream<JsonRecord> stream() {
        return Streams.stream(this).onClose(this::close);
    }

    /** Whether the records are arrays of plain values, as the rows of a sheet are. */
    static boolean startsWithRowsOfCells(TextFile text) {
        if (text.head(HEAD).stripLeading().startsWith("{")) {
            return false;
        }
        try (Stream<JsonRecord> records = stream(text, new JsonSurvey())) {
            List<JsonRecord> first = records.limit(ROWS_COMPARED).toList();
            return !first.isEmpty()
                    && first.stream()
                            .allMatch(record -> record.keys().size() == 1
                                    && record.value() instanceof Json.Nested array
                                    && array.isArray()
                                    && array.items().stream().noneMatch(Json.Nested.class::isInstance));
        }
    }

    @Override
    protected @Nullable JsonRecord computeNext() {
        try {
            while (!waiting.hasNext()) {
                JsonToken token = parser.nextToken();
                if (token == null) {
                    return endOfData();
                }
                boolean isOuterArray = token == JsonToken.START_ARRAY
                        && opensArrays
                        && parser.getParsingContext().getParent().inRoot();
                if (token == JsonToken.START_OBJECT) {
                    JsonRecord object = object();
                    if (object.keys().size() <= Limits.COLUMNS
                            || !parser.getParsingContext().inRoot()) {
                        return object;
                    }
                    survey.isPlain = false;
                    waiting = object.members().iterator();
                } else if (isOuterArray) {
                    survey.isArray = true;
                } else if (token != JsonToken.END_ARRAY && token != JsonToken.VALUE_NULL) {
                    survey.isPlain = false;
                    return JsonRecord.of(Json.value(parser));
                }
            }
            return waiting.next();
        } catch (IOException e) {
            throw explain(e);
        }
    }

    private JsonRecord object() throws IOException {
        @Nullable Object[] values = new Object[spelledKeys.length];
        int count = 0;
        while (count < values.length && parser.nextFieldName(spelledKeys[count])) {
            parser.nextToken();
            values[count++] = Json.value(parser);
        }
        if (count == values.length && parser.nextToken() == JsonToken.END_OBJECT) {
            return new JsonRecord(usualKeys, values);
        }
        Map<String, @Nullable Object> members = new LinkedHashMap<>();
        for (int i = 0; i < count; i++) {
            members.put(usualKeys.get(i), values[i]);
        }
        List<String> keys = List.copyOf(Json.withRest(members, parser).keySet());
        // Ever more rarely, since the keys may differ all the time.
        if (Long.bitCount(++unusualObjects) == 1 && keys.size() <= Limits.COLUMNS) {
            usualKeys = keys;
            spelledKeys = keys.stream().map(SerializedString::new).toArray(SerializedString[]::new);
        }
        return new JsonRecord(keys, members.values().toArray());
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
