package calcitesuggest.driver.files.text;

import calcitesuggest.typing.TableTyper;
import org.jspecify.annotations.Nullable;

/** Neighbouring rows of one width that wait for their typer, which is faster on a column at a time. */
final class UntypedRows {
    /** Few enough to stay in the processor's cache. */
    private static final int MAX_BOUNDS = 1 << 12;

    private @Nullable TableTyper typer;
    private int firstBound;
    private int endBound;
    private int width;

    void add(TableTyper to, RecordBatch batch, int bound, int fields) {
        if (bound != endBound || fields != width || endBound - firstBound > MAX_BOUNDS) {
            type(batch);
            firstBound = bound;
            width = fields;
            typer = to;
        }
        endBound = bound + 2 * fields;
    }

    /** It must be called before the batch is left. */
    void type(RecordBatch batch) {
        if (typer != null) {
            typer.add(batch.text(), batch.bounds(), firstBound, endBound, width);
        }
        firstBound = 0;
        endBound = 0;
    }
}
