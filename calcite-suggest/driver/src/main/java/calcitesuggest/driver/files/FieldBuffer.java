package calcitesuggest.driver.files;

import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.RecordType;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Receives one record after another from FastCSV, into the same arrays. */
final class FieldBuffer extends CsvCallbackHandler<FieldBuffer> {
    /** DuckDB takes lines of 2 MB. */
    private static final int PLAIN_ROW_CHARACTERS = 300_000;

    private static final int SHORT_FIELD = 16;

    private final String file;
    private final int maxFields;
    private final boolean trims;
    private final boolean skipsEmpty;
    private char[] chars = new char[1024];
    /** Field i lies between bounds i and i + 1. */
    private int[] bounds = new int[64];

    long line;
    int size;
    int filled;
    int extent;
    boolean isPlain = true;
    private int firstSize;

    FieldBuffer(String file, Dialect dialect, int maxFields) {
        this.file = file;
        this.maxFields = maxFields;
        this.trims = dialect.quirk() == Dialect.Quirk.PADDED;
        this.skipsEmpty = dialect.isSpaceSeparated();
    }

    @Override
    protected void beginRecord(long startingLine) {
        line = startingLine;
        size = 0;
        filled = 0;
        extent = 0;
    }

    @Override
    protected void addField(char[] source, int offset, int length, boolean quoted) {
        int from = offset;
        int to = offset + length;
        while (from < to && source[from] <= ' ') {
            from++;
        }
        boolean blank = from == to;
        isPlain &= from == offset || (!blank && source[from] != '"');
        if (trims && !quoted) {
            while (from < to && source[to - 1] <= ' ') {
                to--;
            }
        } else {
            from = offset;
        }
        if (blank && !quoted && skipsEmpty) {
            return;
        }
        int start = bounds[size];
        if (size + 1 == bounds.length || start + length > chars.length || length > Limits.CELL_CHARACTERS) {
            grow(length);
        }
        // Copies of one length take half the time, since the processor foresees their branches.
        boolean isShort =
                to - from <= SHORT_FIELD && from + SHORT_FIELD <= source.length && start + SHORT_FIELD <= chars.length;
        if (isShort) {
            System.arraycopy(source, from, chars, start, SHORT_FIELD);
        } else {
            System.arraycopy(source, from, chars, start, to - from);
        }
        bounds[++size] = start + to - from;
        if (!blank) {
            filled++;
            extent = size;
        }
    }

    private void grow(int length) {
        String place = "Line " + line + " of " + file;
        if (size == maxFields) {
            throw Limits.exceeded(place, maxFields, "columns");
        }
        if (length > Limits.CELL_CHARACTERS) {
            throw Limits.exceeded(place, Limits.CELL_CHARACTERS, "characters in one cell");
        }
        if (bounds[size] + length > Limits.ROW_CHARACTERS) {
            throw Limits.exceeded(place, Limits.ROW_CHARACTERS, "characters");
        }
        bounds = Arrays.copyOf(bounds, Math.min(maxFields + 1, Math.max(bounds.length, 2 * (size + 1))));
        chars = Arrays.copyOf(
                chars, Math.min(Limits.ROW_CHARACTERS, Math.max(chars.length, 2 * (bounds[size] + length))));
    }

    @Override
    protected void setEmpty() {
        size = 0;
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
        return size;
    }

    @Override
    protected FieldBuffer buildRecord() {
        firstSize = firstSize == 0 ? size : firstSize;
        isPlain &= size == firstSize && bounds[size] < PLAIN_ROW_CHARACTERS;
        return this;
    }

    void addTo(TypingQueue typer) {
        typer.add(chars, bounds, extent);
    }

    boolean startsWith(String firstCell) {
        boolean same = size > 0 && bounds[1] == firstCell.length();
        for (int i = 0; same && i < bounds[1]; i++) {
            same = chars[i] == firstCell.charAt(i);
        }
        return same;
    }

    @Nullable
    Object[] cells() {
        @Nullable Object[] cells = new Object[size];
        for (int i = 0; i < size; i++) {
            cells[i] = bounds[i] == bounds[i + 1] ? null : new String(chars, bounds[i], bounds[i + 1] - bounds[i]);
        }
        return cells;
    }
}
