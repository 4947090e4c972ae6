package calcitesuggest.driver.files;

import calcitesuggest.SuggestException;
import calcitesuggest.driver.files.Dialect.Quirk;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** The records of delimited text. */
final class TextRecords implements Records {
    private final String file;
    private final FieldBuffer fields;
    private final CsvReader<FieldBuffer> csv;
    private final Iterator<FieldBuffer> records;

    TextRecords(Reader text, Dialect dialect, String file, int maxFields) {
        this.file = file;
        this.fields = new FieldBuffer(file, dialect, maxFields);
        this.csv = CsvReader.builder()
                .fieldSeparator(dialect.delimiter())
                .quoteCharacter(dialect.quote())
                .trimWhitespacesAroundQuotes(dialect.quirk() == Quirk.PADDED)
                .skipEmptyLines(false)
                .allowUnclosedQuote(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .maxBufferSize(2 * Limits.CELL_CHARACTERS)
                .build(
                        fields,
                        switch (dialect.quirk()) {
                            case BACKSLASH -> new BackslashReader(text, dialect.quote());
                            case STRAY_QUOTES -> new StrayQuoteReader(text, dialect);
                            case NONE, PADDED -> text;
                        });
        this.records = csv.iterator();
    }

    @Override
    public boolean next() {
        try {
            return records.hasNext() && records.next() != null;
        } catch (UncheckedIOException e) {
            throw BadFile.of(file, "line " + fields.line, e.getCause());
        } catch (CsvParseException e) {
            throw SuggestException.findIn(e).orElseGet(() -> explain(e));
        }
    }

    private SuggestException explain(CsvParseException failure) {
        Throwable cause = failure.getCause() == null ? failure : failure.getCause();
        if (String.valueOf(cause.getMessage()).contains("buffer size")) {
            return Limits.exceeded(
                    "Line " + fields.line + " of " + file,
                    Limits.CELL_CHARACTERS,
                    "characters in one cell, or a quote that is never closed");
        }
        return BadFile.of(
                file,
                "line " + fields.line + ", field " + (fields.size + 1),
                "a quoted field is not closed properly. If the file was cut short, save it again; if its quotation"
                        + " marks are ordinary characters, use READ with quote => ''",
                failure);
    }

    /** Whether any reader of CSV would split the records so far as this one did, and all into as many fields. */
    boolean isPlain() {
        return fields.isPlain;
    }

    @Override
    public long number() {
        return fields.line;
    }

    @Override
    public int filled() {
        return fields.filled;
    }

    @Override
    public int extent() {
        return fields.extent;
    }

    @Override
    public boolean startsWith(String firstCell) {
        return fields.startsWith(firstCell);
    }

    @Override
    public @Nullable Object[] cells() {
        return fields.cells();
    }

    @Override
    public void addTo(TypingQueue typer) {
        fields.addTo(typer);
    }

    @Override
    public void close() {
        try {
            csv.close();
        } catch (IOException e) {
            throw BadFile.of(file, "its end", e);
        }
    }
}
