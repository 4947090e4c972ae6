package calcitesuggest.server;

import calcitesuggest.text.Phrases;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.calcite.avatica.AvaticaStatement;
import org.apache.calcite.avatica.Meta;
import org.jspecify.annotations.Nullable;

/** Cuts a result into frames of bounded size, and closes it after the last. */
final class Cursor {
    /** Where the client leaves it open. Each frame more costs a round trip. */
    private static final int FRAME_ROWS = 2000;

    private static final long FRAME_BYTES = 1 << 20;
    private static final long ROW_BYTES = 32 << 20;
    private static final int VALUE_BYTES = 16;

    private final ResultSet rows;
    private final List<PlainColumn> columns;
    private final long wanted;
    private final long limit;
    private final Consumer<String> warnings;
    private long position;

    /** The result ends after the rows that are wanted, and fails beyond the limit. */
    Cursor(ResultSet rows, long wanted, long limit, boolean microseconds, Consumer<String> warnings)
            throws SQLException {
        this.warnings = warnings;
        this.rows = rows;
        this.columns = PlainColumn.of(rows.getMetaData(), microseconds);
        this.wanted = wanted;
        this.limit = limit;
    }

    /** For a listing of the metadata. */
    Cursor(ResultSet listing) throws SQLException {
        this(listing, Long.MAX_VALUE, Long.MAX_VALUE, false, none -> {});
    }

    Meta.Signature signature() {
        return PlainColumn.signature(columns, null, List.of());
    }

    /** How many rows have gone out. */
    long position() {
        return position;
    }

    /** A client that has not chosen asks for Avatica's small default, which suits only the first frame. */
    Meta.Frame next(int maxRows) throws SQLException {
        boolean isOpen = maxRows <= 0 || (maxRows == AvaticaStatement.DEFAULT_FETCH_SIZE && position > 0);
        return frame(isOpen ? FRAME_ROWS : maxRows, FRAME_BYTES);
    }

    Meta.Frame rest() throws SQLException {
        return frame(Integer.MAX_VALUE, Long.MAX_VALUE);
    }

    private Meta.Frame frame(int maxRows, long maxBytes) throws SQLException {
        long offset = position;
        List<Object> frame = new ArrayList<>();
        for (long bytes = 0; frame.size() < maxRows && bytes < maxBytes; ) {
            if (position == wanted || !rows.next()) {
                rows.close();
                return new Meta.Frame(offset, true, frame);
            }
            if (++position > limit) {
                throw Limits.exceeded(
                        "The result has more than the server's limit of " + Phrases.count(limit, "row") + ".");
            }
            @Nullable Object[] row = new Object[columns.size()];
            for (int i = 0; i < row.length; i++) {
                row[i] = columns.get(i).read(rows, warnings);
            }
            bytes += size(row);
            frame.add(row);
        }
        return new Meta.Frame(offset, false, frame);
    }

    private static long size(@Nullable Object[] row) {
        long bytes = 0;
        for (Object value : row) {
            bytes += VALUE_BYTES
                    + (value instanceof String text
                            ? text.length()
                            : value instanceof byte[] binary ? binary.length : 0);
        }
        if (bytes > ROW_BYTES) {
            throw Limits.exceeded(
                    "A row is longer than the server's limit of " + Phrases.number(ROW_BYTES) + " characters.");
        }
        return bytes;
    }
}
