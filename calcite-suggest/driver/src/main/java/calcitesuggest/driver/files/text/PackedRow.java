package calcitesuggest.driver.files.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import calcitesuggest.driver.files.scan.KeptRow;
import org.jspecify.annotations.Nullable;

/** The cells of a record in one array of UTF-8, which is quick to make and to store. */
final class PackedRow implements KeptRow {
    private static final long serialVersionUID = 1;

    /** It follows each cell, and no cell has it. */
    private static final byte END = -1;

    private final byte[] bytes;
    private final int size;

    PackedRow(RecordBatch batch, int firstBound, int size) {
        int[] bounds = batch.bounds();
        int endBound = firstBound + 2 * size;
        int length = size;
        for (int bound = firstBound; bound < endBound; bound += 2) {
            length += bounds[bound + 1] - bounds[bound];
        }
        this.size = size;
        this.bytes = new byte[length];
        for (int bound = firstBound, at = 0; bound < endBound; bound += 2) {
            System.arraycopy(batch.text(), bounds[bound], bytes, at, bounds[bound + 1] - bounds[bound]);
            at += bounds[bound + 1] - bounds[bound];
            bytes[at++] = END;
        }
    }

    @Override
    public @Nullable Object[] cells() {
        @Nullable Object[] cells = new Object[size];
        for (int at = 0, start = 0, cell = 0; at < bytes.length; at++) {
            if (bytes[at] == END) {
                cells[cell++] = at == start ? null : new String(bytes, start, at - start, UTF_8);
                start = at + 1;
            }
        }
        return cells;
    }

    @Override
    public long characters() {
        int length = 0;
        for (byte each : bytes) {
            // Bytes that go on with a character count for none, and the first of four for two.
            length += each >= 0 ? 1 : each < (byte) 0xC0 || each == END ? 0 : each < (byte) 0xF0 ? 1 : 2;
        }
        return length;
    }
}
