package calcitesuggest.relationships;

import calcitesuggest.grid.Grid;
import calcitesuggest.reshape.steps.SplitCells;
import calcitesuggest.table.Column;
import calcitesuggest.table.ColumnProfile;
import calcitesuggest.table.DataType;
import calcitesuggest.table.MemoryTable;
import calcitesuggest.table.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A column whose cells list several short values, as "3,17,22" does, so that each of those may refer to a key.
 *
 * @param split the step that gives each value its own row
 * @param items the values in its sample, one a row, under the names of the column and its table
 */
public record ListColumn(Columns column, SplitCells split, MemoryTable items) {
    private static final List<String> SEPARATORS = List.of(",", ";", "|");
    private static final Pattern WHOLE_NUMBER = Pattern.compile("0|[1-9][0-9]{0,17}");
    private static final double LEAST_LISTS = 0.05;
    private static final int CELLS_TRIED = 200;
    private static final int MAX_ITEMS = 5_000;
    private static final int MAX_ITEM_LENGTH = 40;

    /** None in a table that is too large to be split. */
    static List<ListColumn> allOf(int position, Table table) {
        if (table.sample().tableRows() * table.columns().size() > Grid.MAX_CELLS) {
            return List.of();
        }
        List<ListColumn> lists = new ArrayList<>();
        for (ColumnProfile column : table.sample().profiles()) {
            splitOf(column)
                    .ifPresent(split -> lists.add(new ListColumn(
                            new Columns(position, List.of(column.index())), split, items(table, column, split))));
        }
        return lists;
    }

    private static Optional<SplitCells> splitOf(ColumnProfile column) {
        if (column.type() != DataType.TEXT) {
            return Optional.empty();
        }
        List<String> cells = texts(column).limit(CELLS_TRIED).toList();
        boolean bracketed = cells.stream().allMatch(cell -> cell.startsWith("[") || cell.startsWith("{"));
        return SEPARATORS.stream()
                .max(Comparator.comparingLong(separator -> having(separator, cells)))
                .filter(separator -> having(separator, cells) >= Math.max(2, LEAST_LISTS * cells.size()))
                .map(separator -> new SplitCells(column.name(), separator, bracketed))
                .filter(split -> cells.stream()
                        .flatMap(cell -> split.parts(cell).stream())
                        .allMatch(item -> item.length() <= MAX_ITEM_LENGTH));
    }

    private static long having(String separator, List<String> cells) {
        return cells.stream().filter(cell -> cell.contains(separator)).count();
    }

    private static Stream<String> texts(ColumnProfile column) {
        return column.values().elementSet().stream().map(Object::toString);
    }

    private static MemoryTable items(Table table, ColumnProfile column, SplitCells split) {
        List<String> items = texts(column)
                .flatMap(cell -> split.parts(cell).stream())
                .filter(item -> !item.isEmpty())
                .limit(MAX_ITEMS)
                .toList();
        boolean numbers =
                items.stream().allMatch(item -> WHOLE_NUMBER.matcher(item).matches());
        return new MemoryTable(
                table.name(),
                List.of(new Column(column.name(), numbers ? DataType.INTEGER : DataType.TEXT)),
                items.stream()
                        .<@Nullable Object[]>map(item -> new Object[] {numbers ? Long.valueOf(item) : item})
                        .toList());
    }
}
