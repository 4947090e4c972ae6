package calcitesuggest.driver.files.text;

/** Which fields of a batch's records are not blank. The thread that reads ahead finds that, to spare the one that types. */
final class FilledFields {
    final RecordBatch batch;

    /** By record, how many there are. */
    final int[] counts;

    /** By record, how many fields it has up to the last of them. */
    final int[] extents;

    /** Readers differ on a field of spaces, and on a quote after spaces. */
    boolean hasDoubtfulSpace;

    FilledFields(RecordBatch batch) {
        this.batch = batch;
        this.counts = new int[batch.rows()];
        this.extents = new int[batch.rows()];
        for (int row = 0; row < counts.length; row++) {
            count(row, row == 0 ? 0 : batch.ends()[row - 1], batch.ends()[row]);
        }
    }

    private void count(int row, int firstBound, int endBound) {
        byte[] text = batch.text();
        int[] bounds = batch.bounds();
        int count = 0;
        int last = firstBound;
        for (int at = firstBound; at < endBound; at += 2) {
            int from = bounds[at];
            if (from < bounds[at + 1] && (!isSpace(text[from]) || hasTextAfterSpace(from, bounds[at + 1]))) {
                count++;
                last = at + 2;
            }
        }
        counts[row] = count;
        extents[row] = (last - firstBound) / 2;
    }

    private boolean hasTextAfterSpace(int from, int to) {
        int at = from;
        while (at < to && isSpace(batch.text()[at])) {
            at++;
        }
        hasDoubtfulSpace |= at == to || batch.text()[at] == '"';
        return at < to;
    }

    private static boolean isSpace(byte character) {
        return Byte.toUnsignedInt(character) <= ' ';
    }
}
