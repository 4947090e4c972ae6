package calcitesuggest.driver.files.text;

import calcitesuggest.SuggestException;
import org.jspecify.annotations.Nullable;

/**
 * Some parsed records, as positions in a stretch of text.
 *
 * @param text UTF-8, with the spare bytes after it that a typer needs
 * @param bounds for each field, where it starts and where it ends
 * @param lines for each record, the line where it starts
 * @param ends for each record, where its bounds end
 * @param hasGuards whether a {@link FormulaGuard} was taken off some cell
 * @param failure what went wrong after the last record; a reader that stops earlier never hears of it
 */
@SuppressWarnings("ArrayRecordComponent") // batches are never compared
record RecordBatch(
        byte[] text,
        int[] bounds,
        long[] lines,
        int[] ends,
        int rows,
        boolean hasGuards,
        boolean isLast,
        @Nullable SuggestException failure) {
    static final RecordBatch EMPTY = none(false);
    static final RecordBatch END = none(true);

    private static RecordBatch none(boolean isLast) {
        return new RecordBatch(new byte[0], new int[0], new long[0], new int[0], 0, false, isLast, null);
    }

    /** Where batches come from. */
    interface Source extends AutoCloseable {
        /** The next records, of about this size. It may also start over, with the first. */
        RecordBatch next(int size);

        @Override
        void close();
    }
}
