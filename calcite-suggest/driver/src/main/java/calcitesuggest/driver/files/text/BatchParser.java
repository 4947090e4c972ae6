package calcitesuggest.driver.files.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import calcitesuggest.SuggestException;
import calcitesuggest.driver.files.base.BadFile;
import calcitesuggest.driver.files.base.Limits;
import calcitesuggest.driver.files.text.Dialect.Quirk;
import calcitesuggest.typing.TableTyper;
import com.google.common.primitives.Chars;
import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.reader.RecordType;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CodingErrorAction;
import java.util.Arrays;
import java.util.Iterator;
import java.util.function.BiFunction;

/**
 * Fills batches of records from FastCSV. Their fields are positions in one array, so that no field costs a string.
 */
final class BatchParser extends CsvCallbackHandler<BatchParser> implements RecordBatch.Source {
    /** What a row counts for in the size of a batch, beside its characters and bounds. */
    private static final int ROW_SIZE = 16;

    private static final int MAX_BYTES_A_CHAR = 3;

    private final String file;
    private final int maxFields;
    private final boolean trims;
    private final boolean skipsEmpty;

    /** Whether FastCSV has all the text in its buffer, from which fields then need not be copied. */
    private final boolean isWhole;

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
    private boolean hasGuards;

    /** The current record: where it starts in the file and among the bounds, and how long it is so far. */
    private long line;

    private int rowCharacters;
    private int firstBound;

    BatchParser(Reader text, Dialect dialect, String file, int maxFields) {
        this(dialect, file, maxFields, false, (csv, handler) -> csv.build(handler, standard(text, dialect)));
    }

    private static Reader standard(Reader text, Dialect dialect) {
        return switch (dialect.quirk()) {
            case BACKSLASH -> new BackslashReader(text, dialect.quote());
            case STRAY_QUOTES -> new StrayQuoteReader(text, dialect);
            case NONE, PADDED -> text;
        };
    }

    /** All the records of a text that has no quirk. */
    static RecordBatch all(String text, Dialect dialect, String file) {
        try (BatchParser parser =
                new BatchParser(dialect, file, Limits.COLUMNS, true, (csv, handler) -> csv.build(handler, text))) {
            parser.boundCount = text.length() / 3;
            parser.rows = text.length() / (2 * ROW_SIZE);
            return parser.next(Integer.MAX_VALUE);
        }
    }

    private BatchParser(
            Dialect dialect,
            String file,
            int maxFields,
            boolean isWhole,
            BiFunction<CsvReader.CsvReaderBuilder, BatchParser, CsvReader<BatchParser>> opener) {
        this.file = file;
        this.maxFields = maxFields;
        this.isWhole = isWhole;
        this.trims = dialect.quirk() == Quirk.PADDED;
        this.skipsEmpty = dialect.isSpaceSeparated();
        CsvReader.CsvReaderBuilder settings = CsvReader.builder()
                .fieldSeparator(dialect.delimiter())
                .quoteCharacter(dialect.quote())
                .trimWhitespacesAroundQuotes(trims)
                .skipEmptyLines(false)
                .allowUnclosedQuote(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .maxBufferSize(2 * Limits.CELL_CHARACTERS);
        this.csv = opener.apply(settings, this);
        this.records = csv.iterator();
    }

    @Override
    public RecordBatch next(int size) {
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
        return new RecordBatch(toUtf8(), bounds, lines, ends, rows, hasGuards, hasEnded, failure);
    }

    /** The batch's text, with its bounds moved to match. */
    private byte[] toUtf8() {
        byte[] bytes = new byte[charCount + TableTyper.SPARE_BYTES];
        CharBuffer text = CharBuffer.wrap(chars, 0, charCount);
        CharsetEncoder encoder = UTF_8.newEncoder();
        // Only ASCII fits into as many bytes.
        if (encoder.encode(text, ByteBuffer.wrap(bytes, 0, charCount), true).isUnderflow()) {
            return bytes;
        }
        ByteBuffer wider = ByteBuffer.allocate(MAX_BYTES_A_CHAR * charCount + TableTyper.SPARE_BYTES);
        encoder.onMalformedInput(CodingErrorAction.REPLACE);
        for (int at = 0; at < boundCount; at += 2) {
            text.limit(bounds[at + 1]).position(bounds[at]);
            bounds[at] = wider.position();
            encoder.encode(text, wider, true);
            bounds[at + 1] = wider.position();
        }
        return wider.array();
    }

    /** The arrays are new, since it is slower to write where another core has just read. */
    private void startBatch() {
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
        if (isWhole) {
            // A write of a reference costs more than this test.
            if (chars != source) {
                chars = source;
            }
            charCount = offset + length;
        } else {
            chars = Chars.ensureCapacity(chars, charCount + length, charCount);
            System.arraycopy(source, offset, chars, charCount, length);
            charCount += length;
        }
        note(charCount - length, length);
    }

    private void note(int start, int length) {
        int at = boundCount;
        if (at == bounds.length || length > Limits.CELL_CHARACTERS) {
            checkLimits(length);
            bounds = Arrays.copyOf(bounds, 2 * at + 2);
        }
        bounds[at] = start;
        bounds[at + 1] = charCount;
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
