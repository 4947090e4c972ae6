package calcitesuggest.typing;

import calcitesuggest.text.Names;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Decides the types of a table's columns on all their cells, for text files, sheets and JSON alike. A column gets a
 * type only if every cell fits it, so no value is changed or lost. It needs one pass and constant memory a column.
 */
public final class TableTyper {
    /** The separator of a source that has none. */
    public static final char NO_SEPARATOR = 0;

    /** How far beyond the end of a cell its bytes may be read. */
    public static final int SPARE_BYTES = PackedCells.SHORT_BYTES;

    private final List<ColumnTyper> columns = new ArrayList<>();
    private final Set<String> nulls;
    private final IntFunction<@Nullable TypeRequest> requestAt;
    private final Set<String> requestedNames;

    public TableTyper() {
        this(Set.of(), Map.of());
    }

    /** With further marks for missing values, and types for the columns at some positions. */
    public TableTyper(Set<String> nulls, Map<Integer, TypeRequest> requests) {
        this(nulls, requests::get, Set.of());
    }

    /** As the user says, for a table whose names may turn up only with its rows. */
    public TableTyper(ReadOptions options, IntFunction<String> nameAt) {
        this(
                options.nulls(),
                position -> options.types().isEmpty() ? null : options.typeOf(nameAt.apply(position)),
                options.types().keySet());
    }

    private TableTyper(Set<String> nulls, IntFunction<@Nullable TypeRequest> requestAt, Set<String> requestedNames) {
        this.nulls = nulls;
        this.requestAt = requestAt;
        this.requestedNames = requestedNames;
    }

    /** Where the cells of the column at this position go. */
    public ColumnTyper column(int position) {
        while (columns.size() <= position) {
            columns.add(new ColumnTyper(nulls, requestAt.apply(columns.size())));
        }
        return columns.get(position);
    }

    /** Has the cells of the first columns counted too. They must all be text, and none may have been taken in yet. */
    public void countCategories(int width) {
        IntStream.range(0, width).forEach(position -> column(position).categories = new CategoryCounts());
    }

    /** How often each cell stands in those columns that were counted to their end, by position. */
    public Map<Integer, Multiset<Object>> categories() {
        Map<Integer, Multiset<Object>> counted = new HashMap<>();
        for (int i = 0; i < columns.size(); i++) {
            CategoryCounts categories = columns.get(i).categories;
            if (categories != null) {
                counted.put(i, categories.counts());
            }
        }
        return counted;
    }

    /** Takes in a row whose cells are text, values that came typed, or null. */
    public void add(@Nullable Object[] cells) {
        for (int i = 0; i < cells.length; i++) {
            if (cells[i] != null) {
                column(i).add(cells[i]);
            }
        }
    }

    /**
     * Takes in rows of one width, a column at a time. Each pair of bounds, between the two given, says where in the
     * text a cell starts and ends. The text is UTF-8, with {@link #SPARE_BYTES} after it.
     */
    public void add(byte[] text, int[] bounds, int firstBound, int endBound, int width) {
        for (int i = 0; i < width; i++) {
            column(i).add(text, bounds, firstBound + 2 * i, endBound, 2 * width);
        }
    }

    /**
     * One format for each name. A column such as 1.234, which could be either, follows the table's other numbers.
     *
     * @param separator what parts the fields of the file, which hints at its decimal mark
     */
    public List<ColumnFormat> formats(String table, List<String> names, char separator) {
        requestedNames.forEach(column -> Names.indexOfColumn(column, names, table));
        int shown = columns.stream()
                .filter(column -> column.hasValue && Integer.bitCount(column.spellings & Spelling.NUMBERS) == 1)
                .mapToInt(column -> column.spellings)
                .reduce(0, (first, second) -> first | second);
        return IntStream.range(0, names.size())
                .mapToObj(i -> new FormatChoice(table, names.get(i), column(i)).choose(shown, separator))
                .toList();
    }
}
