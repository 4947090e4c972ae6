package calcitesuggest.udfs.table;

import calcitesuggest.table.ColumnStatistics;
import calcitesuggest.table.Group;
import calcitesuggest.table.KeyMatch;
import calcitesuggest.table.KeyPair;
import calcitesuggest.table.Table;
import calcitesuggest.udfs.sql.Select;
import calcitesuggest.udfs.sql.Sql;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.jspecify.annotations.Nullable;

/** Answers the exact questions of {@link Table} in SQL, so that the table's source does the work. */
record Counting(SqlTable table) {
    /** Calcite generates one method for a whole select list, which must stay under the JVM's size limit. */
    private static final int COLUMNS_PER_QUERY = 25;

    private static final int FIGURES_PER_COLUMN = 4;
    private static final String ROWS = "n";

    List<ColumnStatistics> statistics() {
        List<Integer> all = IntStream.range(0, table.columns().size()).boxed().toList();
        return Lists.partition(all, COLUMNS_PER_QUERY).stream()
                .flatMap(columns -> statistics(columns).stream())
                .toList();
    }

    private List<ColumnStatistics> statistics(List<Integer> columns) {
        List<SqlNode> figures = new ArrayList<>();
        for (SqlNode column : nodes(columns)) {
            figures.add(Sql.call(SqlStdOperatorTable.COUNT, column));
            figures.add(Sql.countDistinct(column));
            figures.add(Sql.call(SqlStdOperatorTable.MIN, column));
            figures.add(Sql.call(SqlStdOperatorTable.MAX, column));
        }
        return Lists.partition(Arrays.asList(onlyRow(figures, table.from())), FIGURES_PER_COLUMN).stream()
                .map(row -> new ColumnStatistics(
                        table.rowCount() - count(row.get(0)), count(row.get(1)), row.get(2), row.get(3)))
                .toList();
    }

    long groupCount(List<Integer> columns) {
        SqlNode groups = Select.of(List.of(Sql.as(Sql.countAll(), ROWS)), table.from())
                .groupBy(nodes(columns))
                .build();
        return count(onlyRow(List.of(Sql.countAll()), Sql.as(groups, "g"))[0]);
    }

    List<Group> largestGroups(List<Integer> columns, int limit) {
        List<SqlNode> keys = nodes(columns);
        List<SqlNode> order = new ArrayList<>(List.of(Sql.call(SqlStdOperatorTable.DESC, Sql.countAll())));
        keys.forEach(key -> order.add(Sql.call(SqlStdOperatorTable.NULLS_LAST, key)));
        SqlNode query = Select.of(keysAndCount(keys), table.from())
                .groupBy(keys)
                .orderBy(order)
                .limit(limit)
                .build();
        return table.session().list(query).stream()
                .map(row -> new Group(Arrays.asList(row).subList(0, keys.size()), count(row[keys.size()])))
                .toList();
    }

    KeyMatch match(List<KeyPair> keys, SqlTable right) {
        SqlNode leftKeys = Sql.as(keyCounts(table, keys, KeyPair::left), "l");
        SqlNode rightKeys = Sql.as(keyCounts(right, keys, KeyPair::right), "r");
        SqlNode equal = Sql.and(IntStream.range(0, keys.size())
                .mapToObj(i -> Sql.equal(Sql.name("l", "k" + i), Sql.name("r", "k" + i)))
                .toList());
        SqlNode pairs = Sql.call(SqlStdOperatorTable.MULTIPLY, Sql.name("l", ROWS), Sql.name("r", ROWS));
        @Nullable
        Object[] shared = onlyRow(
                List.of(Sql.countAll(), sum(pairs), sum(Sql.name("l", ROWS)), sum(Sql.name("r", ROWS))),
                Sql.join(leftKeys, org.apache.calcite.sql.JoinType.INNER, rightKeys, equal));
        return new KeyMatch(
                side(table, leftKeys, count(shared[2])),
                side(right, rightKeys, count(shared[3])),
                count(shared[0]),
                count(shared[1]));
    }

    private KeyMatch.Side side(Table side, SqlNode keyCounts, long matchedRows) {
        @Nullable Object[] row = onlyRow(List.of(sum(Sql.name(ROWS)), Sql.countAll()), keyCounts);
        return new KeyMatch.Side(side.rowCount(), count(row[0]), count(row[1]), matchedRows);
    }

    private static SqlNode keyCounts(SqlTable side, List<KeyPair> pairs, ToIntFunction<KeyPair> column) {
        List<SqlNode> keys = new ArrayList<>();
        for (KeyPair pair : pairs) {
            int at = column.applyAsInt(pair);
            keys.add(Sql.key(side.column(at), side.columns().get(at), pair.form()));
        }
        return Select.of(keysAndCount(keys), side.from())
                .where(Sql.and(Lists.transform(keys, Sql::isNotNull)))
                .groupBy(keys)
                .build();
    }

    private static List<SqlNode> keysAndCount(List<SqlNode> keys) {
        List<SqlNode> items = new ArrayList<>();
        keys.forEach(key -> items.add(Sql.as(key, "k" + items.size())));
        items.add(Sql.as(Sql.countAll(), ROWS));
        return items;
    }

    private List<SqlNode> nodes(List<Integer> columns) {
        return columns.stream().map(table::column).toList();
    }

    private @Nullable Object[] onlyRow(List<SqlNode> items, SqlNode from) {
        return table.session().list(Select.of(items, from).build()).get(0);
    }

    private static SqlNode sum(SqlNode counts) {
        return Sql.call(SqlStdOperatorTable.SUM, counts);
    }

    /** The sum of no rows is NULL. */
    private static long count(@Nullable Object figure) {
        return figure == null ? 0 : ((Number) figure).longValue();
    }
}
