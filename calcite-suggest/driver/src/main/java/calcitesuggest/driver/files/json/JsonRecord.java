package calcitesuggest.driver.files.json;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The members of one object. Objects with the same keys may share the list of them. */
@SuppressWarnings("ArrayRecordComponent") // records are never compared
record JsonRecord(List<String> keys, @Nullable Object[] values) {
    /** The column for records that are not objects. */
    private static final String VALUE = "value";

    private static final List<String> OF_VALUE = List.of(VALUE);
    private static final List<String> OF_MEMBER = List.of("key", VALUE);

    /** Of something other than an object. */
    static JsonRecord of(@Nullable Object value) {
        return new JsonRecord(OF_VALUE, new Object[] {value});
    }

    /** What stands in that column. */
    @Nullable
    Object value() {
        return keys.contains(VALUE) ? values[keys.indexOf(VALUE)] : null;
    }

    /** A document with more members than a table may have columns is keyed by id: each member is a record. */
    Stream<JsonRecord> members() {
        return IntStream.range(0, values.length)
                .mapToObj(at -> new JsonRecord(OF_MEMBER, new Object[] {keys.get(at), values[at]}));
    }
}
