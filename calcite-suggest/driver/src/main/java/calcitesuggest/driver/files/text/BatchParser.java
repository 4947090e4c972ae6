package calcitesuggest.driver.files.text;

import calcitesuggest.SuggestException;
import calcitesuggest.driver.files.base.BadFile;
import calcitesuggest.driver.files.base.Limits;
import calcitesuggest.driver.files.text.Dialect.Quirk;
import com.google.common.primitives.Chars;
import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.reader.RecordType;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Iterator;

/**
 * Fills batches of records from FastCSV. Their fields are copied into one array, so that no field costs a string.
 */
final class BatchParser extends CsvCallbackHandler<BatchParser> implements AutoCloseable {
    /** What a row counts for in the size of a batch, beside its characters and bounds. */
    private static final int ROW_SIZE = 16;

    private final String file;
    private final int maxFields;
    private final boolean trims;
    private final boolean skipsEmpty;
    private final CsvReader<BatchParser> csv;
    private final Iterator<BatchParser> records;

    /** The batch that is being filled. */
    private char[] chars = {};

    private int[] bounds = {};
    private long[] lines = {};
    private int[] ends = {};
    private int charCount;
    private int boundCount;
    private int rows;
    private boolean hasEnded;
    private volatile boolean hasGuards;

    /** Where the current record starts: in the file, in the batch's text and among its bounds. */
    private long line;

    private int firstChar;
    private int firstBound;

    BatchParser(Reader text, Dialect dialect, String file, int maxFields) {
        this.file = file;
        this.maxFields = maxFields;
        this.trims = dialect.quirk() == Quirk.PADDED;
        this.skipsEmpty = dialect.isSpaceSeparated();
        Reader standard =
                switch (dialect.quirk()) {
                    case BACKSLASH -> new BackslashReader(text, dialect.quote());
                    case STRAY_QUOTES -> new StrayQuoteReader(text, dialect);
                    case NONE, PADDED -> text;
                };
        this.csv = CsvReader.builder()
                .fieldSeparator(dialect.delimiter())
                .quoteCharacter(dialect.quote())
                .trimWhitespacesAroundQuotes(trims)
                .skipEmptyLines(false)
                .allowUnclosedQuote(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .maxBufferSize(2 * Limits.CELL_CHARACTERS)
                .build(this, standard);
        this.records = csv.iterator();
    }

    /** The next records, of about this size. */
    RecordBatch next(int size) {
        startBatch();
        SuggestException failure = null;
        try {
            while (!hasEnded && charCount + boundCount + ROW_SIZE * rows < size) {
                hasEnded = !records.hasNext() || records.next() == null;
            }
        } catch (UncheckedIOException e) {
            failure = BadFile.of(file, "line " + line, e.getCause());
        } catch (CsvParseException e) {
            failure = SuggestException.findIn(e).orElseGet(() -> explain(e));
        }
        hasEnded |= failure != null;
        return new RecordBatch(chars, bounds, lines, ends, rows, hasEnded, failure);
    }

    boolean hasGuards() {
        return hasGuards;
    }

    /** The arrays are new, since it is slower to write where another core has just read. */
    private void startBatch() {
        chars = new char[withRoom(charCount)];
        bounds = new int[2 * withRoom(boundCount / 2)];
        lines = new long[withRoom(rows)];
        ends = new int[lines.length];
        charCount = 0;
        boundCount = 0;
        rows = 0;
    }

    private static int withRoom(int count) {
        return count + count / 16;
    }

    private SuggestException explain(CsvParseException failure) {
        Throwable cause = failure.getCause() == null ? failure : failure.getCause();
        if (String.valueOf(cause.getMessage()).contains("buffer size")) {
            return exceeded(Limits.CELL_CHARACTERS, "characters in one cell, or a quote that is never closed");
        }
        return BadFile.of(
                file,
                "line " + line + ", field " + (getFieldCount() + 1),
                "a quoted field is not closed properly. If the file was cut short, save it again; if its quotation"
                        + " marks are ordinary characters, use READ with quote => ''",
                failure);
    }

    private SuggestException exceeded(int limit, String things) {
        return Limits.exceeded("Line " + line + " of " + file, limit, things);
    }

    @Override
    protected void beginRecord(long startingLine) {
        line = startingLine;
        firstChar = charCount;
        firstBound = boundCount;
    }

    @Override
    protected void addField(char[] source, int offset, int length, boolean quoted) {
        if (trims || skipsEmpty) {
            addPaddedField(source, offset, length, quoted);
        } else if (FormulaGuard.isOn(source, offset, length)) {
            hasGuards = true;
            note(append(source, offset + 1, length - 1), length - 1);
        } else {
            note(append(source, offset, length), length);
        }
    }

    private void addPaddedField(char[] source, int offset, int length, boolean quoted) {
        int from = offset;
        int to = offset + length;
        while (!quoted && from < to && source[from] <= ' ') {
            from++;
        }
        while (!quoted && from < to && source[to - 1] <= ' ') {
            to--;
        }
        if (from < to || quoted || !skipsEmpty) {
            note(trims ? append(source, from, to - from) : append(source, offset, length), trims ? to - from : length);
        }
    }

    private int append(char[] source, int offset, int length) {
        if (charCount - firstChar > Limits.ROW_CHARACTERS) {
            throw exceeded(Limits.ROW_CHARACTERS, "characters");
        }
        chars = Chars.ensureCapacity(chars, charCount + length, charCount);
        System.arraycopy(source, offset, chars, charCount, length);
        charCount += length;
        return charCount - length;
    }

    private void note(int start, int length) {
        int at = boundCount;
        if (at == bounds.length || length > Limits.CELL_CHARACTERS) {
            checkLimits(length);
            bounds = Arrays.copyOf(bounds, 2 * at + 2);
        }
        bounds[at] = start;
        bounds[at + 1] = start + length;
        boundCount = at + 2;
    }

    private void checkLimits(int length) {
        if (getFieldCount() > maxFields) {
            throw exceeded(maxFields, "columns");
        }
        if (length > Limits.CELL_CHARACTERS) {
            throw exceeded(Limits.CELL_CHARACTERS, "characters in one cell");
        }
    }

    @Override
    protected void setEmpty() {
        // The row has no fields yet.
    }

    @Override
    protected void setComment(char[] source, int offset, int length) {
        throw new IllegalStateException("Comments are read as records.");
    }

    @Override
    protected RecordType getRecordType() {
        return RecordType.DATA;
    }

    @Override
    protected int getFieldCount() {
        return (boundCount - firstBound) / 2;
    }

    @Override
    protected BatchParser buildRecord() {
        checkLimits(0);
        if (rows == ends.length) {
            lines = Arrays.copyOf(lines, 2 * rows + 1);
            ends = Arrays.copyOf(ends, lines.length);
        }
        lines[rows] = line;
        ends[rows++] = boundCount;
        return this;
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
