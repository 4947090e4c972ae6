package calcitesuggest.driver.files.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import calcitesuggest.SuggestException;
import calcitesuggest.driver.files.base.BadFile;
import calcitesuggest.driver.files.base.Limits;
import calcitesuggest.driver.files.text.Dialect.Quirk;
import calcitesuggest.typing.TableTyper;
import com.google.common.base.Ascii;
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
final class BatchParser extends CsvCallbackHandler<BatchParser> implements RecordBatch.Source {
    /** What a row counts for in the size of a batch, beside its characters and bounds. */
    private static final int ROW_SIZE = 16;

    private final String file;
    private final int maxFields;
    private final boolean trims;
    private final boolean skipsEmpty;
    private final CsvReader<BatchParser> csv;
    private final Iterator<BatchParser> records;

    /** The batch that is being filled. */
    private byte[] bytes = {};

    private int[] bounds = {};
    private long[] lines = {};
    private int[] ends = {};
    private int byteCount;
    private int boundCount;
    private int rows;
    private boolean hasEnded;
    private boolean hasGuards;

    /** The current record: where it starts in the file and among the bounds, and how long it is so far. */
    private long line;

    private int rowCharacters;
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

    @Override
    public RecordBatch next(int size) {
        startBatch();
        SuggestException failure = null;
        try {
            while (!hasEnded && byteCount + boundCount + ROW_SIZE * rows < size) {
                hasEnded = !records.hasNext() || records.next() == null;
            }
        } catch (UncheckedIOException e) {
            failure = BadFile.of(file, "line " + line, e.getCause());
        } catch (CsvParseException e) {
            failure = SuggestException.findIn(e).orElseGet(() -> explain(e));
        }
        hasEnded |= failure != null;
        return new RecordBatch(bytes, bounds, lines, ends, rows, hasGuards, hasEnded, failure);
    }

    /** All the records of a text of about so many characters. */
    RecordBatch all(int characters) {
        byteCount = characters;
        boundCount = characters / 3;
        rows = characters / (2 * ROW_SIZE);
        return next(Integer.MAX_VALUE);
    }

    /** The arrays are new, since it is slower to write where another core has just read. */
    private void startBatch() {
        bytes = new byte[withRoom(byteCount)];
        bounds = new int[2 * withRoom(boundCount / 2)];
        lines = new long[withRoom(rows)];
        ends = new int[lines.length];
        byteCount = 0;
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
        rowCharacters = 0;
        firstBound = boundCount;
    }

    @Override
    protected void addField(char[] source, int offset, int length, boolean quoted) {
        if (trims || skipsEmpty) {
            addPaddedField(source, offset, length, quoted);
        } else if (FormulaGuard.isOn(source, offset, length)) {
            hasGuards = true;
            append(source, offset + 1, length - 1);
        } else {
            append(source, offset, length);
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
            append(source, trims ? from : offset, trims ? to - from : length);
        }
    }

    private void append(char[] source, int offset, int length) {
        if (rowCharacters > Limits.ROW_CHARACTERS) {
            throw exceeded(Limits.ROW_CHARACTERS, "characters");
        }
        rowCharacters += length;
        int start = byteCount;
        byte[] to = withRoomFor(length);
        int bits = 0;
        for (int i = 0; i < length; i++) {
            bits |= source[offset + i];
            to[start + i] = (byte) source[offset + i];
        }
        if (bits <= Ascii.MAX) {
            byteCount += length;
        } else {
            byte[] encoded = new String(source, offset, length).getBytes(UTF_8);
            System.arraycopy(encoded, 0, withRoomFor(encoded.length), start, encoded.length);
            byteCount += encoded.length;
        }
        note(start, length);
    }

    private byte[] withRoomFor(int length) {
        int needed = byteCount + length + TableTyper.SPARE_BYTES;
        if (needed > bytes.length) {
            bytes = Arrays.copyOf(bytes, needed + byteCount);
        }
        return bytes;
    }

    private void note(int start, int length) {
        int at = boundCount;
        if (at == bounds.length || length > Limits.CELL_CHARACTERS) {
            checkLimits(length);
            bounds = Arrays.copyOf(bounds, 2 * at + 2);
        }
        bounds[at] = start;
        bounds[at + 1] = byteCount;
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
