package calcitesuggest.grid;

import calcitesuggest.Memo;
import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.text.Phrases;
import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A sheet's cells and merges, in memory: about 50 bytes a cell. Row 0 and column 0 are the sheet's A1. */
public final class Grid {
    /** What fits a 512 MB heap with room to work. Blank cells before a row's last value count. */
    public static final int MAX_CELLS = 4_000_000;

    private static final int BYTES_PER_CELL = 50;

    /** The rest of the heap is room to work. */
    private static final long MAX_BYTES = Runtime.getRuntime().maxMemory() / 12 * 5;

    private final List<List<Cell>> rows;
    private final Memo memo = new Memo();
    private final int[] fields;
    private final Set<Integer> hiddenRows;
    private final int width;
    private final char separator;
    private final List<CellRange> merges;

    /** For each row that has merges, those that cross it, by their first column. */
    private final Map<Integer, TreeMap<Integer, CellRange>> mergesByRow = new HashMap<>();

    private Grid(List<List<Cell>> rows, int[] fields, List<CellRange> merges, Set<Integer> hiddenRows, char separator) {
        this.fields = fields;
        this.hiddenRows = hiddenRows;
        this.separator = separator;
        this.rows = rows;
        this.width = rows.stream().mapToInt(List::size).max().orElse(0);
        this.merges = merges.stream()
                .filter(merge -> !cell(merge.top(), merge.left()).isBlank())
                .sorted(Comparator.comparingInt(CellRange::top).thenComparingInt(CellRange::left))
                .toList();
        long crossings = 0;
        for (CellRange merge : this.merges) {
            for (int row = merge.top(); row <= Math.min(merge.bottom(), rows.size() - 1); row++) {
                checkSize(++crossings);
                mergesByRow.computeIfAbsent(row, unused -> new TreeMap<>()).put(merge.left(), merge);
            }
        }
    }

    /** Takes every row from the top of the sheet, blank ones included. Rows may differ in length. */
    public static Grid of(Iterator<List<Cell>> rows) {
        List<List<Cell>> kept = new ArrayList<>();
        IntStream.Builder fields = IntStream.builder();
        long cells = 0;
        long bytes = 0;
        int height = 0;
        while (rows.hasNext()) {
            List<Cell> row = rows.next();
            int length = row.size();
            fields.add(length);
            while (length > 0 && row.get(length - 1).isBlank()) {
                length--;
            }
            cells += Math.max(1, length);
            checkSize(cells);
            for (Cell cell : row.subList(0, length)) {
                bytes += cell.isBlank()
                        ? Integer.BYTES
                        : BYTES_PER_CELL
                                + (cell.value() instanceof String text ? BYTES_PER_CELL / 2 + text.length() : 0);
            }
            checkMemory(bytes);
            kept.add(ImmutableList.copyOf(row.subList(0, length).toArray(new Cell[0])));
            height = length > 0 ? kept.size() : height;
        }
        return new Grid(List.copyOf(kept.subList(0, height)), fields.build().toArray(), List.of(), Set.of(), '\0');
    }

    /** A table as it would be saved: its names in row 1 and its rows below. */
    public static Grid ofTable(List<String> names, Stream<@Nullable Object[]> rows) {
        return of(Stream.concat(Stream.ofNullable(names.toArray()), rows)
                .map(row -> Arrays.stream(row).map(Cell::of).toList())
                .iterator());
    }

    /** The same cells with these merges. Merges of a blank cell say nothing, and are left out. */
    public Grid withMerges(List<CellRange> newMerges) {
        return new Grid(rows, fields, newMerges, hiddenRows, separator);
    }

    public Grid withHiddenRows(Set<Integer> hidden) {
        return new Grid(rows, fields, merges, hidden, separator);
    }

    /** The rows that a filter or a person has hidden. */
    public Set<Integer> hiddenRows() {
        return hiddenRows;
    }

    /** How many cells a row came with, blank ones at its end too. */
    public int fields(int row) {
        return fields[row];
    }

    /** The same cells, as the fields of a text file. */
    public Grid withSeparator(char newSeparator) {
        return new Grid(rows, fields, merges, hiddenRows, newSeparator);
    }

    /** What parts the fields of its file, which hints at the decimal mark; 0 for a sheet. */
    public char separator() {
        return separator;
    }

    private static void checkSize(long cells) {
        if (cells > MAX_CELLS) {
            throw new SuggestException(
                    Code.LIMIT_EXCEEDED,
                    "The sheet has more than " + Phrases.count(MAX_CELLS, "cell")
                            + ", too many to study its layout. It can still be queried as a table.");
        }
    }

    private static void checkMemory(long bytes) {
        if (bytes > MAX_BYTES) {
            throw new SuggestException(
                    Code.LIMIT_EXCEEDED,
                    "The sheet has too many cells to study its layout in this much memory. Allow more, as in SUGGEST_JAVA_OPTIONS=-Xmx8g, or query it as a table.");
        }
    }

    /** For what follows from these cells, such as their layout. */
    public Memo memo() {
        return memo;
    }

    /** Rows up to the last that has a value. */
    public int height() {
        return rows.size();
    }

    public int width() {
        return width;
    }

    /** From A1 to the last row and column that have a value. */
    public CellRange extent() {
        return new CellRange(0, 0, height() - 1, width - 1);
    }

    /** A row's cells up to its last value; none outside the sheet. */
    public List<Cell> row(int row) {
        return row >= 0 && row < rows.size() ? rows.get(row) : List.of();
    }

    /** The cell at a position; blank outside the sheet. */
    public Cell cell(int row, int column) {
        List<Cell> cells = row(row);
        return column >= 0 && column < cells.size() ? cells.get(column) : Cell.BLANK;
    }

    public List<CellRange> merges() {
        return merges;
    }

    /** The merge that covers a position. */
    private @Nullable CellRange mergeAt(int row, int column) {
        TreeMap<Integer, CellRange> inRow = merges.isEmpty() ? null : mergesByRow.get(row);
        Map.Entry<Integer, CellRange> nearest = inRow == null ? null : inRow.floorEntry(column);
        return nearest != null && nearest.getValue().contains(row, column) ? nearest.getValue() : null;
    }

    /** The merge that covers a position, or else that cell alone. */
    public CellRange spanAt(int row, int column) {
        CellRange merge = mergeAt(row, column);
        return merge == null ? new CellRange(row, column, row, column) : merge;
    }

    /** The cell that a reader sees at a position: under a merge, that is the merge's first cell. */
    public Cell shown(int row, int column) {
        CellRange merge = mergeAt(row, column);
        return merge == null ? cell(row, column) : cell(merge.top(), merge.left());
    }
}
