package calcitesuggest.cli.output;

import calcitesuggest.table.Values;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategies;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * CSV with a header.
 *
 * @param raw whether to leave text that a spreadsheet would run as a formula; otherwise an apostrophe goes before it
 */
public record CsvPrinter(boolean raw) implements Printer {
    private static final Pattern FORMULA = Pattern.compile("\\s*[-=+@].+|[\\t\\r].*", Pattern.DOTALL);
    private static final Pattern NUMBER = Pattern.compile("[-+][0-9.,]+(?:[eE][-+]?[0-9]+)?%?");

    @Override
    public void print(Rows result, Writer out) throws IOException {
        if (result.columns().isEmpty()) {
            return;
        }
        // In a single column, a bare empty line would be skipped by most readers.
        QuoteStrategy quoting = result.columns().size() == 1 ? QuoteStrategies.EMPTY : QuoteStrategies.REQUIRED;
        CsvWriter csv = CsvWriter.builder()
                .lineDelimiter(LineDelimiter.LF)
                .quoteStrategy(quoting)
                .build(out);
        csv.writeRecord(result.names().stream().map(this::cell).toList());
        result.rows()
                .forEachRemaining(row ->
                        csv.writeRecord(Arrays.stream(row).map(this::cell).toList()));
        csv.flush();
    }

    private String cell(@Nullable Object value) {
        if (value instanceof String text) {
            return !raw
                            && FORMULA.matcher(text).matches()
                            && !NUMBER.matcher(text).matches()
                    ? "'" + text
                    : text;
        }
        return value == null ? "" : Values.text(value);
    }
}
