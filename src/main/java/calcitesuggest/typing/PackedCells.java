package calcitesuggest.typing;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.stream.IntStream;

/** Packs the UTF-8 of cells into longs, which are hashed and compared without a loop whose end the processor must guess. */
final class PackedCells {
    /** What two longs hold. */
    static final int SHORT_BYTES = 2 * Long.BYTES;

    /** Bytes beyond a cell's end are all ones, as none is in UTF-8. */
    static final long BEYOND = -1;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long SPREAD = 0x9E3779B97F4A7C15L;
    private static final long ONES = 0x0101010101010101L;
    private static final long LOW_BITS = 0x7F * ONES;

    /** By a word's length plus eight, the bytes beyond its end. */
    private static final long[] FILLS = IntStream.rangeClosed(-Long.BYTES, SHORT_BYTES)
            .mapToLong(length -> length >= Long.BYTES ? 0 : BEYOND << (Byte.SIZE * Math.max(0, length)))
            .toArray();

    private PackedCells() {}

    /** The first eight bytes of a short stretch. */
    static long word(byte[] text, int from, int length) {
        return (long) LONGS.get(text, from) | FILLS[length + Long.BYTES];
    }

    /** The eight bytes after those. */
    static long secondWord(byte[] text, int from, int length) {
        return (long) LONGS.get(text, from + Long.BYTES) | FILLS[length];
    }

    /** The same of ASCII text, from some position on. */
    static long word(String text, int from) {
        long word = BEYOND;
        for (int at = Math.min(text.length(), from + Long.BYTES) - 1; at >= from; at--) {
            word = (word << Byte.SIZE) | text.charAt(at);
        }
        return word;
    }

    /** With a 1 in place of each digit from 2 to 9. */
    static long withDigitsAlike(long word) {
        long low = word & LOW_BITS;
        // A byte's high bit is set by the first sum from '2' on, and by the second beyond '9'.
        long digits = (low + (0x80 - '2') * ONES) & ~((low + (0x7F - '9') * ONES) | word | LOW_BITS);
        return (word & ~((digits >>> 3) - (digits >>> 7))) | (digits >>> 7);
    }

    /** Its highest bits are the best mixed. */
    static long hash(long first, long second) {
        return (Long.rotateLeft(first * SPREAD, Integer.SIZE) + second) * SPREAD;
    }
}
