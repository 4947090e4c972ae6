package calcitesuggest.typing;

import calcitesuggest.Cancellation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns rows of cells into rows of values. It belongs to one thread. */
public final class RowReader {
    private final CellScanner scanner = new CellScanner();
    private final List<ColumnFormat> formats;

    public RowReader(List<ColumnFormat> formats) {
        this.formats = formats;
    }

    /** One value a column; a short row is filled with nulls. */
    public @Nullable Object[] read(@Nullable Object[] cells) {
        Cancellation.poll();
        @Nullable Object[] values = new Object[formats.size()];
        for (int i = 0; i < Math.min(values.length, cells.length); i++) {
            values[i] = formats.get(i).read(cells[i], scanner);
        }
        return values;
    }
}
