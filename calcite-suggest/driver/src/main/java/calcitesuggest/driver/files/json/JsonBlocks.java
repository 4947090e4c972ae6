package calcitesuggest.driver.files.json;

import calcitesuggest.Cancellation;
import calcitesuggest.SuggestException;
import calcitesuggest.driver.files.base.Parsers;
import calcitesuggest.driver.files.text.TextFile;
import com.google.common.collect.AbstractIterator;
import com.google.common.collect.Iterators;
import com.google.common.collect.Streams;
import java.io.CharArrayReader;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/**
 * The records of a long JSON file, from blocks of whole lines that several threads parse at once. A block that is no JSON
 * by itself was cut inside a value, or has a flaw. One parser then starts over, and gives the rest or the failure.
 */
final class JsonBlocks extends AbstractIterator<Iterator<JsonRecord>> {
    private static final int BLOCK = 1 << 17;
    private static final int BLOCKS_AHEAD = 8;

    private record Block(List<JsonRecord> records, JsonSurvey survey) {}

    private final TextFile file;
    private final JsonSurvey survey;
    private final boolean opensArrays;
    private final Reader text;
    private final Deque<CompletableFuture<Optional<Block>>> ahead = new ArrayDeque<>();
    private Stream<JsonRecord> fromStart = Stream.empty();

    /** The start of a line that the last block cut off. */
    private char[] rest = {};

    private boolean hasEnded;
    private long records;

    private JsonBlocks(TextFile file, JsonSurvey survey) {
        this.file = file;
        this.survey = survey;
        this.opensArrays = JsonRecords.opensArrays(file);
        this.text = file.open();
    }

    /** The caller closes the stream. */
    static Stream<JsonRecord> stream(TextFile file, JsonSurvey survey) {
        if (file.path().toFile().length() <= BLOCK) {
            return JsonRecords.stream(file, survey);
        }
        JsonBlocks blocks = new JsonBlocks(file, survey);
        return Streams.stream(Iterators.concat(blocks)).onClose(blocks::close);
    }

    @Override
    protected @Nullable Iterator<JsonRecord> computeNext() {
        Cancellation.poll();
        // One block shows whether the file is a single document.
        while (!hasEnded && ahead.size() < (records == 0 ? 1 : BLOCKS_AHEAD)) {
            ahead.add(nextBlock());
        }
        if (ahead.isEmpty()) {
            return endOfData();
        }
        Optional<Block> block = ahead.remove().join();
        if (block.isPresent()) {
            survey.add(block.get().survey());
            records += block.get().records().size();
            return block.get().records().iterator();
        }
        close();
        fromStart = JsonRecords.stream(file, survey);
        return fromStart.skip(records).iterator();
    }

    private CompletableFuture<Optional<Block>> nextBlock() {
        char[] block = Arrays.copyOf(rest, BLOCK);
        int end = 0;
        try {
            int length = rest.length + IOUtils.read(text, block, rest.length, BLOCK - rest.length);
            hasEnded = length < BLOCK;
            end = hasEnded ? length : ArrayUtils.lastIndexOf(block, '\n') + 1;
            rest = Arrays.copyOfRange(block, end, length);
        } catch (IOException e) {
            hasEnded = false;
        }
        Reader lines = new CharArrayReader(block, 0, end);
        if (end == 0 && !hasEnded) {
            hasEnded = true;
            return CompletableFuture.completedFuture(Optional.empty());
        }
        return CompletableFuture.supplyAsync(() -> parse(lines), Parsers.POOL);
    }

    private Optional<Block> parse(Reader lines) {
        JsonSurvey own = new JsonSurvey();
        try (Stream<JsonRecord> parsed = new JsonRecords("", lines, opensArrays, own).stream()) {
            return Optional.of(new Block(parsed.toList(), own));
        } catch (SuggestException e) {
            return Optional.empty();
        }
    }

    private void close() {
        hasEnded = true;
        ahead.clear();
        IOUtils.closeQuietly(text);
        fromStart.close();
    }
}
