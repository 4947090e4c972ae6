package calcitesuggest.driver.files.text;

import calcitesuggest.driver.files.base.Limits;
import calcitesuggest.driver.files.base.LineBlocks;
import java.io.Reader;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The records of long delimited text, a batch for each of its {@link LineBlocks}. */
final class CsvBlocks implements RecordBatch.Source {
    private final Supplier<Reader> text;
    private final Dialect dialect;
    private final String file;
    private final LineBlocks<RecordBatch> blocks;
    private @Nullable BatchParser fromStart;
    private long linesBefore;

    CsvBlocks(Supplier<Reader> text, Dialect dialect, String file) {
        this.text = text;
        this.dialect = dialect;
        this.file = file;
        this.blocks = new LineBlocks<>(text.get(), this::parse);
    }

    /** With one record more, whose line says how many the block has. */
    private Optional<RecordBatch> parse(String lines) {
        return Optional.of(BatchParser.all(lines + "-", dialect, file)).filter(batch -> batch.failure() == null);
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
            fromStart = new BatchParser(text.get(), dialect, file, Limits.COLUMNS);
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
