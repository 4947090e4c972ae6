package calcitesuggest.table;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.common.collect.Comparators;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A table whose rows are all in memory. It does not copy them, so they must not change. */
public final class MemoryTable implements Table {
    private final String name;
    private final List<Column> columns;
    private final List<@Nullable Object[]> rows;
    private final Supplier<Sample> sample = Suppliers.memoize(this::drawSample);
    private final Supplier<List<ColumnStatistics>> statistics = Suppliers.memoize(this::gatherStatistics);

    private final Map<Integer, Partition> groups = new ConcurrentHashMap<>();

    private final Map<Integer, List<@Nullable Object>> distinctValues = new ConcurrentHashMap<>();

    public MemoryTable(String name, List<Column> columns, List<@Nullable Object[]> rows) {
        this.name = name;
        this.columns = List.copyOf(columns);
        this.rows = Collections.unmodifiableList(rows);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public List<Column> columns() {
        return columns;
    }

    public List<@Nullable Object[]> rows() {
        return rows;
    }

    /** One column from top to bottom. */
    public List<@Nullable Object> values(int column) {
        return Lists.transform(rows, row -> row[column]);
    }

    /** How a column's values divide the rows. Work on a column is best done once for each of these groups. */
    public Partition groups(int column) {
        return groups.computeIfAbsent(column, unused -> Partition.of(values(column)));
    }

    /** How some columns divide the rows. With none, all rows form one group. */
    public Partition groups(List<Integer> groupColumns) {
        return groupColumns.stream()
                .map(this::groups)
                .reduce(Partition::and)
                .orElseGet(() -> Partition.of(Collections.nCopies(rows.size(), null)));
    }

    /** The value of each of a column's {@linkplain #groups(int) groups}, NULL included. */
    public List<@Nullable Object> distinctValues(int column) {
        return distinctValues.computeIfAbsent(
                column, unused -> Collections.unmodifiableList(groups(column).firstOfEach(values(column))));
    }

    @Override
    public Stream<@Nullable Object[]> scan() {
        return rows.stream();
    }

    @Override
    public MemoryTable without(RowFilter filter) {
        return filter.isEmpty() ? this : filter.apply(this);
    }

    @Override
    public boolean isOrdered() {
        return true;
    }

    @Override
    public long rowCount() {
        return rows.size();
    }

    @Override
    public Sample sample() {
        return sample.get();
    }

    private Sample drawSample() {
        Reservoir<@Nullable Object[]> reservoir = Reservoir.ofRows(columns.size());
        rows.forEach(reservoir::add);
        return new Sample(new MemoryTable(name, columns, reservoir.items()), rows.size());
    }

    @Override
    public List<ColumnStatistics> statistics() {
        return statistics.get();
    }

    private List<ColumnStatistics> gatherStatistics() {
        return IntStream.range(0, columns.size()).mapToObj(this::statistics).toList();
    }

    private ColumnStatistics statistics(int column) {
        List<@Nullable Object> distinct = distinctValues(column);
        List<Object> present = distinct.stream().filter(Objects::nonNull).toList();
        return new ColumnStatistics(
                present.size() == distinct.size() ? 0 : groups(column).sizes()[distinct.indexOf(null)],
                // Only these have several spellings of one value.
                EnumSet.of(DataType.DECIMAL, DataType.DOUBLE)
                                .contains(columns.get(column).type())
                        ? present.stream().map(Values::canonical).distinct().count()
                        : present.size(),
                present.stream().min(Values::compare).orElse(null),
                present.stream().max(Values::compare).orElse(null));
    }

    @Override
    public long groupCount(List<Integer> groupColumns) {
        return groups(groupColumns).groupCount();
    }

    @Override
    public List<Group> largestGroups(List<Integer> groupColumns, int limit) {
        Partition partition = groups(groupColumns);
        List<@Nullable Object[]> first = partition.firstOfEach(rows);
        int[] sizes = partition.sizes();
        return IntStream.range(0, sizes.length)
                .mapToObj(group -> new Group(
                        groupColumns.stream()
                                .map(column -> first.get(group)[column])
                                .toList(),
                        sizes[group]))
                .sorted(Comparator.comparingLong(Group::rows).reversed().thenComparing(Group.BY_VALUES))
                .limit(limit)
                .toList();
    }

    @Override
    public KeyMatch match(List<KeyPair> keys, Table right) {
        List<KeyForm> forms = Lists.transform(keys, KeyPair::form);
        return KeyMatch.of(
                keys(Lists.transform(keys, KeyPair::left), forms),
                rowCount(),
                ((MemoryTable) right).keys(Lists.transform(keys, KeyPair::right), forms),
                right.rowCount());
    }

    @Override
    public List<List<Object>> unmatchedKeys(List<KeyPair> keys, Table right, int limit) {
        List<KeyForm> forms = Lists.transform(keys, KeyPair::form);
        List<Integer> own = Lists.transform(keys, KeyPair::left);
        Multiset<Object> partners = ((MemoryTable) right).keys(Lists.transform(keys, KeyPair::right), forms);
        return groups(own).firstOfEach(rows).stream()
                .filter(row -> key(row, own, forms) != null && !partners.contains(key(row, own, forms)))
                .map(row ->
                        own.stream().map(column -> requireNonNull(row[column])).toList())
                .collect(Comparators.least(limit, Comparators.<Object, Object>lexicographical(Values::compare)));
    }

    /** The join keys that these columns give in these forms, leaving out those with a NULL. */
    public Multiset<Object> keys(List<Integer> keyColumns, List<KeyForm> forms) {
        Multiset<Object> keys = LinkedHashMultiset.create();
        for (@Nullable Object[] row : rows) {
            Object key = key(row, keyColumns, forms);
            if (key != null) {
                keys.add(key);
            }
        }
        return keys;
    }

    private static @Nullable Object key(@Nullable Object[] row, List<Integer> keyColumns, List<KeyForm> forms) {
        @Nullable Object[] parts = new Object[keyColumns.size()];
        Arrays.setAll(parts, i -> forms.get(i).apply(row[keyColumns.get(i)]));
        List<@Nullable Object> key = Arrays.asList(parts);
        return key.contains(null) ? null : parts.length == 1 ? parts[0] : key;
    }
}
