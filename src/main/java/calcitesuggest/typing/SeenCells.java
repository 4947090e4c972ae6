package calcitesuggest.typing;

import java.util.Arrays;

/**
 * Remembers a long column's recent numbers and dates, since a cell like an earlier one says nothing new of the type.
 * Looking one up takes a fraction of the time that scanning it does.
 */
final class SeenCells {
    /** Shorter columns would not repay the memory. */
    static final int FIRST_CELLS = 1 << 15;

    private static final int SLOT_BITS = 12;
    private static final long SPREAD = 0x9E3779B97F4A7C15L;
    /** Each has a code of four bits, so a long holds a whole cell and no two cells are confused. */
    private static final String ALPHABET = "0123456789.,-/: ";

    private static final int MAX_LENGTH = 15;
    private static final byte[] AS_WRITTEN = codes(ALPHABET);
    private static final byte[] DIGITS_ALIKE = codes(ALPHABET.replaceAll("[1-9]", "1"));

    private long[] slots = {};
    private int cells;

    /** By character; negative for those outside the alphabet. */
    private static byte[] codes(String standIns) {
        byte[] codes = new byte[128];
        Arrays.fill(codes, (byte) -1);
        for (int i = 0; i < ALPHABET.length(); i++) {
            codes[ALPHABET.charAt(i)] = (byte) ALPHABET.indexOf(standIns.charAt(i));
        }
        return codes;
    }

    /**
     * Remembers a cell, and says whether it may be new.
     *
     * @param digitsAlike whether cells that differ only in digits other than zero count as the same, as numbers do
     */
    boolean add(char[] chars, int from, int to, boolean digitsAlike) {
        if (cells <= FIRST_CELLS) {
            slots = cells++ == FIRST_CELLS ? new long[1 << SLOT_BITS] : slots;
            return true;
        }
        if (to - from > MAX_LENGTH || chars[from] > '9') {
            return true;
        }
        byte[] codes = digitsAlike ? DIGITS_ALIKE : AS_WRITTEN;
        long key = 1;
        for (int i = from; i < to; i++) {
            int code = chars[i] < codes.length ? codes[chars[i]] : -1;
            if (code < 0) {
                return true;
            }
            key = key << 4 | code;
        }
        int slot = (int) ((key * SPREAD) >>> (Long.SIZE - SLOT_BITS));
        boolean isNew = slots[slot] != key;
        slots[slot] = key;
        return isNew;
    }
}
