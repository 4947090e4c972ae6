package calcitesuggest.layout;

import calcitesuggest.table.Values;
import calcitesuggest.typing.CellKind;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One record of a text file or row of a sheet, before it is known to be title, header, data or note. */
public final class Line {
    private final long number;
    private final @Nullable Object[] cells;
    private final @Nullable CellKind[] kinds;
    private final int filled;

    /** The cells are text, values that came typed, or null. They are not copied. */
    public Line(long number, @Nullable Object[] cells) {
        this.number = number;
        this.cells = cells;
        this.kinds = new CellKind[cells.length];
        this.filled = (int) Arrays.stream(cells).filter(cell -> !isBlank(cell)).count();
    }

    private static boolean isBlank(@Nullable Object cell) {
        return cell == null || (cell instanceof String text && text.trim().isEmpty());
    }

    /** Its place in the source, from 1. */
    public long number() {
        return number;
    }

    public @Nullable Object[] cells() {
        return cells;
    }

    /** How many cells it has, blank ones too. */
    public int size() {
        return cells.length;
    }

    /** How many cells are not blank. */
    public int filled() {
        return filled;
    }

    public boolean isBlank() {
        return filled == 0;
    }

    public boolean isFilled(int column) {
        return column < cells.length && !isBlank(cells[column]);
    }

    public CellKind kind(int column) {
        if (column >= cells.length) {
            return CellKind.BLANK;
        }
        CellKind kind = kinds[column];
        if (kind == null) {
            kind = CellKind.of(cells[column]);
            kinds[column] = kind;
        }
        return kind;
    }

    public String text(int column) {
        Object cell = column < cells.length ? cells[column] : null;
        return cell == null
                ? ""
                : Values.text(cell instanceof Double ? Values.canonical(cell) : cell)
                        .trim();
    }

    /** The cells that are not blank. */
    public List<String> texts() {
        return IntStream.range(0, size())
                .filter(this::isFilled)
                .mapToObj(this::text)
                .toList();
    }

    /** The most common number of cells among the lines that have several; 1 if none has. */
    public static int usualSize(List<Line> lines) {
        Multiset<Integer> sizes = LinkedHashMultiset.create();
        lines.stream().filter(line -> line.size() > 1 && !line.isBlank()).forEach(line -> sizes.add(line.size()));
        return sizes.isEmpty()
                ? 1
                : Multisets.copyHighestCountFirst(sizes).iterator().next();
    }
}
