package calcitesuggest.flatten;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads JSON one level at a time. A value is null, a Boolean, Long, BigDecimal, Double or String, or {@link Nested}
 * text that is opened only when needed, so a document costs little more memory than its text.
 */
public final class Json {
    public static final int MAX_DEPTH = 200;
    public static final int MAX_STRING = 4_000_000;

    /** Fewer on a small heap: such a text is held several times over while it grows. */
    public static final int MAX_NESTED =
            (int) Math.min(100_000_000, Runtime.getRuntime().maxMemory() / 10_000_000 * 1_000_000);

    private static final int MAX_SCALE = 300;
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(MAX_DEPTH)
                    .maxStringLength(MAX_STRING)
                    .build())
            .build();

    /** An array or object, as its text. */
    public record Nested(String text) {
        public boolean isArray() {
            return text.charAt(0) == '[';
        }

        /** An array's items. */
        public List<@Nullable Object> items() {
            try (JsonParser parser = FACTORY.createParser(text)) {
                List<@Nullable Object> items = new ArrayList<>();
                parser.nextToken();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    items.add(value(parser));
                }
                return items;
            } catch (IOException e) {
                throw new SuggestException(Code.INTERNAL, "JSON that was checked did not parse.", e);
            }
        }

        /** An object's members. */
        public Map<String, @Nullable Object> members() {
            try (JsonParser parser = FACTORY.createParser(text)) {
                parser.nextToken();
                return Json.members(parser);
            } catch (IOException e) {
                throw new SuggestException(Code.INTERNAL, "JSON that was checked did not parse.", e);
            }
        }
    }

    private Json() {}

    public static JsonParser parser(Reader text) throws IOException {
        return FACTORY.createParser(text);
    }

    /** The members of the object at whose start the parser stands. A repeated key is numbered, so nothing is lost. */
    public static Map<String, @Nullable Object> members(JsonParser parser) throws IOException {
        parser.nextToken();
        return withRest(new LinkedHashMap<>(), parser);
    }

    /** Adds an object's further members. The parser stands at the next key, or at the object's end. */
    public static Map<String, @Nullable Object> withRest(Map<String, @Nullable Object> members, JsonParser parser)
            throws IOException {
        Map<String, Integer> repeats = new LinkedHashMap<>();
        for (String key = parser.hasToken(JsonToken.FIELD_NAME) ? parser.currentName() : null;
                key != null;
                key = parser.nextFieldName()) {
            String free = key;
            while (members.containsKey(free)) {
                free = key + "_" + (repeats.merge(key, 1, Integer::sum) + 1);
            }
            parser.nextToken();
            members.put(free, value(parser));
        }
        return members;
    }

    /** The value at whose start the parser stands. */
    public static @Nullable Object value(JsonParser parser) throws IOException {
        return switch (parser.currentToken()) {
            case START_ARRAY, START_OBJECT -> nested(parser);
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number(parser);
            case VALUE_NULL -> null;
            default -> parser.getText();
        };
    }

    private static @Nullable Object number(JsonParser parser) throws IOException {
        if (parser.isNaN()) {
            return Double.isNaN(parser.getDoubleValue()) ? null : parser.getDoubleValue();
        }
        if (parser.isExpectedNumberIntToken() && parser.getNumberType() != JsonParser.NumberType.BIG_INTEGER) {
            return parser.getLongValue();
        }
        try {
            BigDecimal number = parser.getDecimalValue();
            return Math.abs((long) number.scale()) + number.precision() > MAX_SCALE ? parser.getText() : number;
        } catch (NumberFormatException beyondAnyNumber) {
            return parser.getText();
        }
    }

    private static Nested nested(JsonParser parser) throws IOException {
        StringWriter text = new StringWriter();
        try (JsonGenerator copy = FACTORY.createGenerator(text)) {
            int depth = 0;
            do {
                JsonToken token = parser.currentToken();
                depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
                if (token.isNumeric()) {
                    copy.writeNumber(parser.getText());
                } else {
                    copy.copyCurrentEvent(parser);
                }
                if (text.getBuffer().length() > MAX_NESTED) {
                    throw new StreamConstraintsException("One nested value is too long");
                }
            } while (depth > 0 && parser.nextToken() != null);
        }
        return new Nested(text.toString());
    }

    /** Whether a cell starts and ends as an array or object does. */
    static boolean looksNested(@Nullable Object cell) {
        String text = cell instanceof String string ? string.strip() : "";
        return (text.startsWith("{") && text.endsWith("}")) || (text.startsWith("[") && text.endsWith("]"));
    }

    /** A table's cell as a JSON value: nested if it holds an array or object, and else as it is. */
    static @Nullable Object ofCell(@Nullable Object cell) {
        if (!(cell instanceof String text) || !looksNested(text)) {
            return cell;
        }
        try (JsonParser parser = FACTORY.createParser(text)) {
            parser.nextToken();
            parser.skipChildren();
            return parser.nextToken() == null ? new Nested(text.strip()) : cell;
        } catch (IOException notJson) {
            return cell;
        }
    }

    /** A value as a table's cell. */
    public static @Nullable Object toCell(@Nullable Object value) {
        return value instanceof Nested nested ? nested.text() : value;
    }

    static boolean isArray(@Nullable Object value) {
        return value instanceof Nested nested && nested.isArray();
    }

    static boolean isObject(@Nullable Object value) {
        return value instanceof Nested nested && !nested.isArray();
    }
}
