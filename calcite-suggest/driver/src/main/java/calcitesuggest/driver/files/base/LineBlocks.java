package calcitesuggest.driver.files.base;

import calcitesuggest.Cancellation;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.ArrayUtils;

/**
 * Cuts a long text into blocks of whole lines, which several threads parse at once. A block gives nothing if it was cut
 * inside a value, or has a flaw. The caller then starts over with one parser, which gives the rest or the failure.
 */
public final class LineBlocks<T> implements AutoCloseable {
    /** In characters. */
    public static final int SIZE = 1 << 17;

    private static final int AHEAD = 8;

    private final Reader text;
    private final Function<String, Optional<T>> parser;
    private final Deque<CompletableFuture<Optional<T>>> ahead = new ArrayDeque<>();

    private final char[] block = new char[SIZE];

    /** How much of it is the start of a line that the last block cut off. */
    private int rest;

    private boolean hasBegun;
    private boolean hasEnded;

    /** Every block that the parser gets ends in a line feed. */
    public LineBlocks(Reader text, Function<String, Optional<T>> parser) {
        this.text = text;
        this.parser = parser;
    }

    public boolean hasNext() {
        Cancellation.poll();
        // The first block shows whether the text can be cut at all.
        while (!hasEnded && ahead.size() < (hasBegun ? AHEAD : 1)) {
            readBlock();
        }
        hasBegun = true;
        return !ahead.isEmpty();
    }

    public Optional<T> next() {
        return ahead.remove().join();
    }

    private void readBlock() {
        int length;
        try {
            length = rest + IOUtils.read(text, block, rest, SIZE - rest);
        } catch (IOException e) {
            giveUp();
            return;
        }
        hasEnded = length < SIZE;
        if (hasEnded && length > 0 && block[length - 1] != '\n') {
            block[length++] = '\n';
        }
        int end = ArrayUtils.lastIndexOf(block, '\n', length - 1) + 1;
        String lines = new String(block, 0, end);
        rest = length - end;
        System.arraycopy(block, end, block, 0, rest);
        if (end > 0) {
            ahead.add(CompletableFuture.supplyAsync(() -> parser.apply(lines), Parsers.POOL));
        } else if (!hasEnded) {
            giveUp();
        }
    }

    private void giveUp() {
        hasEnded = true;
        ahead.add(CompletableFuture.completedFuture(Optional.empty()));
    }

    @Override
    public void close() {
        hasEnded = true;
        ahead.clear();
        IOUtils.closeQuietly(text);
    }
}
