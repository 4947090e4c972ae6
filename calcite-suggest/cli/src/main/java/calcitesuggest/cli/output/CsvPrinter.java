package calcitesuggest.cli.output;

import calcitesuggest.driver.files.text.FormulaGuard;
import calcitesuggest.table.Values;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategies;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * CSV with a header.
 *
 * @param raw whether to leave text that a spreadsheet would run as a formula; otherwise an apostrophe goes before it
 */
public record CsvPrinter(boolean raw) implements Printer {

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
            return !raw && FormulaGuard.isNeeded(text) ? FormulaGuard.MARK + text : text;
        }
        return value == null ? "" : Values.text(value);
    }
}
