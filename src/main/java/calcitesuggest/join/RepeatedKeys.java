package calcitesuggest.join;

import calcitesuggest.table.Group;
import calcitesuggest.table.Partition;
import calcitesuggest.table.Table;
import calcitesuggest.table.Values;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rows of a lookup table that share a key: whether they are copies of each other, or conflict. */
record RepeatedKeys(Table table, List<Integer> key) {
    /** Two rows of one key that differ. */
    private record Conflict(Group key, String difference) {}

    /** Whether the table has one row a key once its identical rows count once. */
    boolean areCopies() {
        return conflictingRows().findAny().isEmpty()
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

    /** That of the least key in the sample. */
    private Optional<Conflict> firstConflict() {
        return conflictingRows()
                .min(Comparator.comparing(rows -> keyOf(rows.get(0)), Group.BY_VALUES))
                .map(rows -> conflict(rows.get(0), rows.get(1)));
    }

    /** Each sampled row that differs from the first of its key, after that first. Rows without a key conflict with nothing. */
    private Stream<List<@Nullable Object[]>> conflictingRows() {
        List<@Nullable Object[]> rows = table.sample().rows().rows();
        Partition groups = table.sample().rows().groups(key);
        List<@Nullable Object[]> first = groups.firstOfEach(rows);
        return IntStream.range(0, rows.size())
                .mapToObj(row -> List.of(first.get(groups.groupOf(row)), rows.get(row)))
                .filter(two -> !Arrays.equals(two.get(0), two.get(1))
                        && key.stream().allMatch(column -> two.get(0)[column] != null));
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
