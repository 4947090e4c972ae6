package calcitesuggest.join;

import calcitesuggest.table.Group;
import calcitesuggest.table.MemoryTable;
import calcitesuggest.table.Partition;
import calcitesuggest.table.Table;
import calcitesuggest.table.Values;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rows of a lookup table that share a key: whether they are copies of each other, or conflict. */
record RepeatedKeys(Table table, List<Integer> key) {
    /** Two rows of one key that differ. */
    private record Conflict(Group key, String difference) {}

    /** Whether the table has one row a key once its identical rows count once. */
    boolean areCopies() {
        return firstConflict().isEmpty()
                && (table.sample().isWhole() || table.groupCount(key) == table.groupCount(allColumns()));
    }

    /** The table's rows once identical ones count once, if its repeats {@linkplain #areCopies are copies}. */
    long distinctRows() {
        return table.groupCount(allColumns());
    }

    /** A clause that shows a conflict. A large table's sample may have none, and then it shows the commonest key. */
    Optional<String> conflict() {
        return firstConflict()
                .or(() -> table.sample().isWhole() || !table.isCheapToScan()
                        ? Optional.empty()
                        : table.largestGroups(key, 2).stream()
                                .filter(group ->
                                        group.rows() > 1 && !group.values().contains(null))
                                .findFirst()
                                .map(group -> new Conflict(group, "")))
                .map(conflict -> table.name() + " has " + (conflict.difference().isEmpty() ? "several" : "conflicting")
                        + " rows for "
                        + conflict.key().values().stream()
                                .map(RepeatedKeys::quoted)
                                .collect(Collectors.joining(" / "))
                        + conflict.difference());
    }

    /** That of the least key in the sample. Rows without a key match nothing, and so conflict with nothing. */
    private Optional<Conflict> firstConflict() {
        MemoryTable rows = table.sample().rows();
        Partition groups = rows.groups(key);
        List<@Nullable Object[]> first = groups.firstOfEach(rows.rows());
        return IntStream.range(0, rows.rows().size())
                .filter(row -> !Arrays.equals(rows.rows().get(row), first.get(groups.groupOf(row))))
                .filter(row -> key.stream().allMatch(column -> rows.rows().get(row)[column] != null))
                .boxed()
                .min(Comparator.comparing(row -> keyOf(rows.rows().get(row)), Group.BY_VALUES))
                .map(row -> conflict(first.get(groups.groupOf(row)), rows.rows().get(row)));
    }

    private Conflict conflict(@Nullable Object[] one, @Nullable Object[] other) {
        int column = Arrays.mismatch(one, other);
        return new Conflict(
                keyOf(one),
                ", where " + table.columns().get(column).name() + " is " + quoted(one[column]) + " and "
                        + quoted(other[column]));
    }

    private Group keyOf(@Nullable Object[] row) {
        return new Group(key.stream().map(column -> row[column]).toList(), 1);
    }

    private static String quoted(@Nullable Object value) {
        return value == null ? "NULL" : Values.quoted(value);
    }

    private List<Integer> allColumns() {
        return IntStream.range(0, table.columns().size()).boxed().toList();
    }
}
