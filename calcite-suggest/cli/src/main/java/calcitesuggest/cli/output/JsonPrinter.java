package calcitesuggest.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import calcitesuggest.table.Values;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.google.common.io.FileBackedOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.time.temporal.Temporal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One line a statement: an array of objects, or an error. */
public final class JsonPrinter implements Printer {
    private static final int MEMORY_BYTES = 16 << 20;
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .build();

    @Override
    public void print(Rows result, Writer out) throws IOException {
        // The line is held back until it is whole: a failure halfway must not look like a short result.
        FileBackedOutputStream line = new FileBackedOutputStream(MEMORY_BYTES);
        try {
            try (JsonGenerator json = JSON.createGenerator(new OutputStreamWriter(line, UTF_8))) {
                write(result, json);
            }
            line.asByteSource().asCharSource(UTF_8).copyTo(out);
            out.write('\n');
        } finally {
            line.reset();
        }
    }

    private static void write(Rows result, JsonGenerator json) throws IOException {
        List<String> names = result.names();
        json.writeStartArray();
        while (result.rows().hasNext()) {
            @Nullable Object[] row = result.rows().next();
            json.writeStartObject();
            for (int i = 0; i < row.length; i++) {
                Object value = row[i];
                json.writePOJOField(names.get(i), value instanceof Temporal ? iso(value) : value);
            }
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static String iso(Object temporal) {
        return Values.text(temporal).replace(' ', 'T');
    }

    @Override
    public void printFailure(Failure failure, Writer out) throws IOException {
        try (JsonGenerator json = JSON.createGenerator(out)) {
            json.writeStartObject();
            json.writeStringField("error", failure.message());
            json.writeStringField("code", failure.code().name());
            json.writeEndObject();
        }
        out.write('\n');
    }
}
