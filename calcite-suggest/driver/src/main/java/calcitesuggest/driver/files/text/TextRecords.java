package calcitesuggest.driver.files.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import calcitesuggest.Cancellation;
import calcitesuggest.driver.files.base.Parsers;
import calcitesuggest.driver.files.scan.KeptRow;
import calcitesuggest.driver.files.scan.Records;
import calcitesuggest.typing.TableTyper;
import com.google.common.base.CharMatcher;
import com.google.common.util.concurrent.MoreExecutors;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The records of delimited text. In a long file, another thread parses the next batches while the caller works through
 * this one, since typing a record costs about as much as parsing it.
 */
final class TextRecords implements Records {
    /** Batches start small, for callers that want only the first lines. */
    private static final int FIRST_BATCH = 1 << 10;

    private static final int FULL_BATCH = 1 << 18;

    private static final int LONG_BYTES = 4 << 20;
    private static final int BATCHES_AHEAD = 8;

    /** DuckDB takes lines of 2 MB. */
    private static final int PLAIN_ROW_BYTES = 300_000;

    private final UntypedRows untyped = new UntypedRows();
    private final Executor inTurn = MoreExecutors.newSequentialExecutor(Parsers.POOL);
    private final Deque<CompletableFuture<FilledFields>> ahead = new ArrayDeque<>();
    private final RecordBatch.Source parser;
    private RecordBatch batch = RecordBatch.EMPTY;
    private FilledFields fields = new FilledFields(batch);

    private int batchSize = FIRST_BATCH;
    private int nextRow;
    private int firstBound;
    private int size;
    private long line;
    private int firstSize;
    private boolean isPlain = true;
    private boolean isLong;
    private boolean hasGuards;

    TextRecords(Reader text, Dialect dialect, String file, int maxFields) {
        this(new BatchParser(text, dialect, file, maxFields));
    }

    TextRecords(RecordBatch.Source parser) {
        this.parser = parser;
    }

    @Override
    public boolean next() {
        while (nextRow == batch.rows()) {
            untyped.type(batch);
            if (batch.failure() != null) {
                throw batch.failure();
            }
            if (batch.isLast()) {
                return false;
            }
            nextBatch();
        }
        firstBound = nextRow == 0 ? 0 : batch.ends()[nextRow - 1];
        size = (batch.ends()[nextRow] - firstBound) / 2;
        line = batch.lines()[nextRow++];
        firstSize = firstSize == 0 ? size : firstSize;
        isPlain &= size == firstSize && (size == 0 || end(size - 1) - start(0) < PLAIN_ROW_BYTES);
        return true;
    }

    private void nextBatch() {
        Cancellation.poll();
        fields = ahead.isEmpty() ? parse(batchSize) : ahead.remove().join();
        batch = fields.batch;
        isPlain &= !fields.hasDoubtfulSpace;
        hasGuards |= batch.hasGuards();
        nextRow = 0;
        // The parser may have started over.
        while (nextRow < batch.rows() && batch.lines()[nextRow] <= line) {
            nextRow++;
        }
        batchSize = Math.min(FULL_BATCH, 2 * batchSize);
        while (batchSize == FULL_BATCH && !batch.isLast() && ahead.size() < BATCHES_AHEAD) {
            ahead.add(CompletableFuture.supplyAsync(() -> parse(FULL_BATCH), inTurn));
        }
    }

    private FilledFields parse(int length) {
        return new FilledFields(parser.next(length));
    }

    /** Whether any reader of CSV would split the records so far as this one did, and all into as many fields. */
    boolean isPlain() {
        return isPlain && !hasGuards;
    }

    TextRecords ofFile(long bytes) {
        isLong = bytes > LONG_BYTES;
        return this;
    }

    @Override
    public boolean isCostlyToReread() {
        return isLong;
    }

    /** Whether a {@link FormulaGuard} was taken off some cell. */
    boolean hasGuards() {
        return hasGuards;
    }

    @Override
    public long number() {
        return line;
    }

    @Override
    public int filled() {
        return fields.counts[nextRow - 1];
    }

    @Override
    public int extent() {
        return fields.extents[nextRow - 1];
    }

    private int start(int field) {
        return batch.bounds()[firstBound + 2 * field];
    }

    private int end(int field) {
        return batch.bounds()[firstBound + 2 * field + 1];
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public int lines() {
        if (nextRow < batch.rows()) {
            return (int) (batch.lines()[nextRow] - line);
        }
        return 1
                + IntStream.range(0, size)
                        .map(field -> CharMatcher.is('\n').countIn(cell(field)))
                        .sum();
    }

    @Override
    public boolean startsWithDigit() {
        byte first = size == 0 || start(0) == end(0) ? 0 : batch.text()[start(0)];
        return first < 0 ? Records.super.startsWithDigit() : first >= '0' && first <= '9';
    }

    @Override
    public String firstCell() {
        return size == 0 ? "" : cell(0);
    }

    @Override
    public boolean startsWith(String firstCell) {
        if (size == 0 || end(0) - start(0) < firstCell.length()) {
            return false;
        }
        byte first = batch.text()[start(0)];
        return (first < 0 || firstCell.isEmpty() || first == firstCell.charAt(0)) && cell(0).equals(firstCell);
    }

    private String cell(int field) {
        return new String(batch.text(), start(field), end(field) - start(field), UTF_8);
    }

    @Override
    public @Nullable Object[] cells() {
        @Nullable Object[] cells = new Object[size];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = start(i) == end(i) ? null : cell(i);
        }
        return cells;
    }

    @Override
    public KeptRow kept() {
        return new PackedRow(batch, firstBound, size);
    }

    @Override
    public void addTo(TableTyper typer) {
        untyped.add(typer, batch, firstBound, size);
    }

    @Override
    public void close() {
        ahead.forEach(parsing -> parsing.exceptionally(failure -> fields).join());
        parser.close();
    }
}
