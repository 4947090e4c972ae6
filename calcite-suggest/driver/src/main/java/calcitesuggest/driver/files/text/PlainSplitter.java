package calcitesuggest.driver.files.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import calcitesuggest.driver.files.base.Limits;
import calcitesuggest.typing.TableTyper;
import com.google.common.base.Utf8;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.Supplier;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds the fields of well-formed CSV among its bytes, without decoding or copying them. After Langdale and Lemire,
 * "Parsing gigabytes of JSON per second" (2019), a first pass without branches marks the bytes that may end a field.
 * That is more than twice as fast as a parser. It judges nothing: at any flaw, the parser starts over in its place.
 */
final class PlainSplitter implements RecordBatch.Source {
    private static final byte QUOTE = '"';

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long ONES = 0x0101010101010101L;
    private static final long LOW_BITS = 0x7F * ONES;
    private static final long TOP_BYTE = 0xFFL << 56;

    /** The bits in which a quote and an apostrophe differ. */
    private static final long QUOTE_BITS = ('"' ^ '\'') * ONES;

    /** Multiplying by it gathers the high bit of each byte in the top byte. */
    private static final long GATHER = 0x0002040810204081L;

    /** Far below the limits for cells and rows. */
    private static final int MAX_ROW_BYTES = 1 << 20;

    private final IOSupplier<InputStream> opener;
    private final Supplier<? extends RecordBatch.Source> fallback;
    private final byte delimiter;

    private @Nullable InputStream input;
    private RecordBatch.@Nullable Source parser;
    private boolean hasEnded;

    /** The start of a record that the last block cut off. */
    private byte[] rest = {};

    /** A bit for each byte of the current block that may be a delimiter, a line break, a quote or a guard. */
    private long[] marks = {};

    private boolean isAscii;

    /** The rows of the current block, and where the next starts. */
    private int rows;

    private int[] ends = {};
    private long[] lines = {};
    private int rowStart;
    private long rowLine = 1;

    /** The first bounds of the fields that have doubled quotes, or may have a guard. */
    private final BitSet escaped = new BitSet();

    PlainSplitter(IOSupplier<InputStream> utf8, char delimiter, Supplier<? extends RecordBatch.Source> fallback) {
        this.opener = utf8;
        this.fallback = fallback;
        this.delimiter = (byte) delimiter;
    }

    @Override
    public RecordBatch next(int size) {
        if (parser == null) {
            RecordBatch batch = hasEnded ? RecordBatch.EMPTY : read(size);
            if (batch != null) {
                return batch;
            }
            close();
            parser = fallback.get();
        }
        return parser.next(size);
    }

    /** Null at a flaw. */
    private @Nullable RecordBatch read(int size) {
        byte[] text = Arrays.copyOf(rest, rest.length + size + Long.SIZE + TableTyper.SPARE_BYTES);
        int length = rest.length;
        try {
            input = input == null ? opener.get() : input;
            length += input.readNBytes(text, length, size);
        } catch (IOException e) {
            return null;
        }
        hasEnded = length < rest.length + size;
        if (hasEnded && length > 0 && text[length - 1] != '\n') {
            text[length++] = '\n';
        }
        int[] bounds = new int[2 * findMarks(text, length)];
        ends = new int[rows + rows / 16 + 1];
        lines = new long[ends.length];
        rows = 0;
        rowStart = 0;
        escaped.clear();
        if (!split(text, length, bounds)
                || length - rowStart > (hasEnded ? 0 : MAX_ROW_BYTES)
                || !(isAscii || Utf8.isWellFormed(text, 0, rowStart))) {
            return null;
        }
        rest = Arrays.copyOfRange(text, rowStart, length);
        boolean hasGuards = unescape(text, bounds, firstBound());
        return new RecordBatch(text, bounds, lines, ends, rows, hasGuards, hasEnded, null);
    }

    /** Returns how many there are. */
    private int findMarks(byte[] text, int length) {
        marks = new long[length / Long.SIZE + 1];
        long delimiters = delimiter * ONES;
        long all = 0;
        int count = 0;
        for (int i = 0; i < marks.length; i++) {
            long found = 0;
            for (int at = 0; at < Long.SIZE; at += Long.BYTES) {
                long word = (long) LONGS.get(text, i * Long.SIZE + at);
                long low = word & LOW_BITS;
                // The high bit of a byte ends up clear if it is the delimiter, one of "#&' or no more than a return.
                long others = ((low ^ delimiters) + LOW_BITS)
                        & (((low | QUOTE_BITS) ^ ('\'' * ONES)) + LOW_BITS)
                        & (low + (0x7F - '\r') * ONES);
                found = (found >>> Byte.SIZE) | ((~(others | word | LOW_BITS) * GATHER) & TOP_BYTE);
                all |= word;
            }
            marks[i] = found;
            count += Long.bitCount(found);
        }
        isAscii = (all & ~LOW_BITS) == 0;
        return count;
    }

    /** False at a flaw. */
    private boolean split(byte[] text, int length, int[] bounds) {
        long line = rowLine;
        int bound = 0;
        int start = 0;
        int quotes = 0;
        boolean isInside = false;
        for (int i = 0; i < marks.length; i++) {
            for (long left = marks[i]; left != 0; left &= left - 1) {
                int at = i * Long.SIZE + Long.numberOfTrailingZeros(left);
                byte mark = text[at];
                boolean endsLine =
                        mark != delimiter && (mark == '\n' || (mark == '\r' && standsAlone(text, at, length)));
                line += endsLine ? 1 : 0;
                if ((mark == delimiter || endsLine) && !isInside) {
                    int end = mark == '\n' && at > start && text[at - 1] == '\r' ? at - 1 : at;
                    bounds[bound++] = start + quotes;
                    bounds[bound++] = end - quotes;
                    if (endsLine) {
                        // An empty line has no field.
                        bound -= end == rowStart ? 2 : 0;
                        if (!endRow(bound, at + 1, line)) {
                            return false;
                        }
                    }
                    start = at + 1;
                    quotes = 0;
                } else if (mark == QUOTE && (at == start || quotes > 0)) {
                    isInside = !isInside;
                    quotes = 1;
                    if (!isInside && at + 1 < length && !mayFollowQuote(text[at + 1], bound)) {
                        return false;
                    }
                } else if (mark == FormulaGuard.MARK && at == start + quotes) {
                    escaped.set(bound);
                }
            }
        }
        return true;
    }

    /** After a return at the end of a block, a line feed may yet follow. */
    private static boolean standsAlone(byte[] text, int at, int length) {
        return at + 1 < length && text[at + 1] != '\n';
    }

    private boolean mayFollowQuote(byte next, int bound) {
        if (next == QUOTE) {
            escaped.set(bound);
        }
        return next == delimiter || next == '\n' || next == '\r' || next == QUOTE;
    }

    private int firstBound() {
        return rows == 0 ? 0 : ends[rows - 1];
    }

    private boolean endRow(int endBound, int nextStart, long nextLine) {
        int fields = (endBound - firstBound()) / 2;
        if (rows == ends.length) {
            ends = Arrays.copyOf(ends, 2 * rows);
            lines = Arrays.copyOf(lines, 2 * rows);
        }
        lines[rows] = rowLine;
        ends[rows++] = endBound;
        rowStart = nextStart;
        rowLine = nextLine;
        return fields <= Limits.COLUMNS;
    }

    /** Takes off the second of doubled quotes, and the guards of formulas. It says whether there were guards. */
    private boolean unescape(byte[] text, int[] bounds, int endBound) {
        boolean hasGuards = false;
        for (int bound = escaped.nextSetBit(0); bound >= 0 && bound < endBound; bound = escaped.nextSetBit(bound + 1)) {
            int from = bounds[bound];
            int to = bounds[bound + 1];
            // Any other field ends at a delimiter or a line break.
            if (text[to] == QUOTE) {
                int kept = from;
                for (int at = from; at < to; at += text[kept - 1] == QUOTE ? 2 : 1) {
                    text[kept++] = text[at];
                }
                bounds[bound + 1] = to = kept;
            }
            if (text[from] == FormulaGuard.MARK && FormulaGuard.isNeeded(new String(text, from, to - from, UTF_8))) {
                hasGuards = true;
                bounds[bound]++;
            }
        }
        return hasGuards;
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(input);
        if (parser != null) {
            parser.close();
        }
    }
}
