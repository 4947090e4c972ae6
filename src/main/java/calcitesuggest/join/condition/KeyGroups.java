package calcitesuggest.join.condition;

import calcitesuggest.table.Group;
import calcitesuggest.table.MemoryTable;
import calcitesuggest.table.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The distinct combinations of some columns' values, with the rows of each. This is all that a database sends for a join's sake. */
public record KeyGroups(List<Integer> columns, List<Group> groups) {
    /** The most that are fetched from one table. */
    public static final int LIMIT = 1_000_000;

    /** Fetches each set of groups of one table once. */
    public static final class Source {
        private final Table table;
        private final Map<List<Integer>, Optional<KeyGroups>> fetched = new HashMap<>();

        public Source(Table table) {
            this.table = table;
        }

        public Table table() {
            return table;
        }

        /** Those of the whole table, unless they are more than the limit. */
        public Optional<KeyGroups> whole(List<Integer> columns) {
            return fetched.computeIfAbsent(columns, this::fetch);
        }

        public KeyGroups sampled(List<Integer> columns) {
            return of(table.sample().rows(), columns);
        }

        private Optional<KeyGroups> fetch(List<Integer> columns) {
            if (table.sample().isWhole()) {
                return Optional.of(sampled(columns));
            }
            boolean tooMany = columns.stream()
                    .anyMatch(column -> table.sample().profiles().get(column).estimatedDistinctCount() > LIMIT);
            return tooMany
                    ? Optional.empty()
                    : Optional.of(new KeyGroups(columns, table.largestGroups(columns, LIMIT + 1)))
                            .filter(all -> all.groups().size() <= LIMIT);
        }
    }

    public static KeyGroups of(MemoryTable table, List<Integer> columns) {
        int[] sizes = table.groups(columns).sizes();
        List<Group> groups = new ArrayList<>();
        for (@Nullable Object[] row : table.groups(columns).firstOfEach(table.rows())) {
            groups.add(new Group(columns.stream().map(column -> row[column]).toList(), sizes[groups.size()]));
        }
        return new KeyGroups(columns, groups);
    }

    /** A group's values by their columns in the table. */
    public IntFunction<@Nullable Object> row(Group group) {
        return column -> group.values().get(columns.indexOf(column));
    }

    public long rows() {
        return groups.stream().mapToLong(Group::rows).sum();
    }
}
