package calcitesuggest.driver.files.text;

import calcitesuggest.driver.files.base.LineBlocks;
import java.io.Reader;
import java.io.StringReader;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.commons.io.input.SequenceReader;
import org.jspecify.annotations.Nullable;

/** The records of long delimited text, a batch for each of its {@link LineBlocks}. */
final class CsvBlocks implements RecordBatch.Source {
    private final Supplier<Reader> text;
    private final Function<Reader, BatchParser> parsers;
    private final LineBlocks<RecordBatch> blocks;
    private @Nullable BatchParser fromStart;
    private long linesBefore;

    CsvBlocks(Supplier<Reader> text, Function<Reader, BatchParser> parsers) {
        this.text = text;
        this.parsers = parsers;
        this.blocks = new LineBlocks<>(text.get(), this::parse);
    }

    /** With one record more, whose line says how many the block has. */
    private Optional<RecordBatch> parse(Reader lines) {
        try (BatchParser parser = parsers.apply(new SequenceReader(lines, new StringReader("-")))) {
            return Optional.of(parser.all(LineBlocks.SIZE)).filter(batch -> batch.failure() == null);
        }
    }

    @Override
    public RecordBatch next(int size) {
        if (fromStart == null) {
            Optional<RecordBatch> block =
                    blocks.hasNext() ? blocks.next().map(this::placed) : Optional.of(RecordBatch.END);
            if (block.isPresent()) {
                return block.get();
            }
            blocks.close();
            fromStart = parsers.apply(text.get());
        }
        return fromStart.next(size);
    }

    private RecordBatch placed(RecordBatch block) {
        int rows = block.rows() - 1;
        long[] lines = block.lines();
        Arrays.setAll(lines, row -> linesBefore + lines[row]);
        linesBefore = lines[rows] - 1;
        return new RecordBatch(block.text(), block.bounds(), lines, block.ends(), rows, block.hasGuards(), false, null);
    }

    @Override
    public void close() {
        blocks.close();
        if (fromStart != null) {
            fromStart.close();
        }
    }
}
