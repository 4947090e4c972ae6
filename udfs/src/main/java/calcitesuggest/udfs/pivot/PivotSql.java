package calcitesuggest.udfs.pivot;

import calcitesuggest.groupby.Dimension;
import calcitesuggest.groupby.Measure;
import calcitesuggest.pivot.PivotSuggestion;
import calcitesuggest.table.Values;
import calcitesuggest.text.Names;
import calcitesuggest.udfs.groupby.GroupKey;
import calcitesuggest.udfs.groupby.GroupedQuery;
import calcitesuggest.udfs.sql.Sql;
import calcitesuggest.udfs.table.SqlTable;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Writes a pivot as conditional aggregation, in which each row counts in exactly one column. SQL's PIVOT would drop the
 * rows of values that it does not list.
 */
public final class PivotSql {
    private PivotSql() {}

    public static SqlNode of(SqlTable table, PivotSuggestion pivot) {
        GroupedQuery query = new GroupedQuery(table, pivot.index());
        List<SqlNode> listed = new ArrayList<>();
        // A database's collation may hold 'Oslo' and 'oslo ' equal. Their rows then count in the first column only.
        ListMultimap<List<String>, SqlNode> lookalikes = ArrayListMultimap.create();
        for (List<@Nullable Object> values : pivot.headerValues()) {
            SqlNode matches = matches(table, pivot.header(), values);
            List<SqlNode> earlier = lookalikes.get(looseForm(values));
            query.add(
                    label(pivot.header(), values),
                    query.aggregate(
                            pivot.measure(),
                            value -> unless(earlier, Sql.caseWhen(matches, value, Sql.literal(null)))));
            earlier.add(matches);
            listed.add(matches);
        }
        UnaryOperator<SqlNode> unlisted = value -> unless(listed, value);
        SqlNode other = query.aggregate(pivot.measure(), unlisted);
        if (pivot.unitsAcross()) {
            query.add("(other)", Sql.caseWhen(areAlike(table, pivot.header(), unlisted), other, Sql.literal(null)));
            query.add("(other rows)", query.aggregate(Measure.ROW_COUNT, unlisted));
        } else {
            query.add("(other)", other);
        }
        return query.build();
    }

    /** That the rows which a filter keeps have one header value. NULL is a value too. */
    private static SqlNode areAlike(SqlTable table, List<Dimension> header, UnaryOperator<SqlNode> filter) {
        SqlNode rows = Sql.call(SqlStdOperatorTable.COUNT, filter.apply(Sql.literal(1)));
        return Sql.and(header.stream()
                .flatMap(dimension -> GroupKey.of(table, dimension).stream())
                .map(key -> filter.apply(key.expression()))
                .map(values -> {
                    SqlNode filled = Sql.call(SqlStdOperatorTable.COUNT, values);
                    SqlNode one = Sql.and(
                            List.of(Sql.equal(Sql.countDistinct(values), Sql.literal(1)), Sql.equal(filled, rows)));
                    return Sql.or(List.of(one, Sql.equal(filled, Sql.literal(0))));
                })
                .toList());
    }

    private static SqlNode matches(SqlTable table, List<Dimension> header, List<@Nullable Object> values) {
        List<SqlNode> conditions = new ArrayList<>();
        for (int i = 0; i < header.size(); i++) {
            for (GroupKey key : GroupKey.of(table, header.get(i))) {
                conditions.add(key.matches(values.get(i)));
            }
        }
        return Sql.and(conditions);
    }

    /** By CASE rather than NOT, which would lose the rows for which a condition is unknown. */
    private static SqlNode unless(List<SqlNode> conditions, SqlNode value) {
        return conditions.isEmpty() ? value : Sql.caseWhen(Sql.or(conditions), Sql.literal(null), value);
    }

    private static List<String> looseForm(List<@Nullable Object> values) {
        return values.stream()
                .map(value -> value instanceof String text
                        ? Names.fold(StringUtils.stripAccents(text)).stripTrailing()
                        : String.valueOf(value))
                .toList();
    }

    private static String label(List<Dimension> header, List<@Nullable Object> values) {
        List<String> parts = new ArrayList<>();
        for (int i = 0; i < header.size(); i++) {
            Object value = values.get(i);
            String text = value == null
                    ? "(null)"
                    : header.get(i)
                            .period()
                            .map(period -> period.label((LocalDate) value))
                            .orElseGet(() -> Values.text(value));
            parts.add(text.isBlank() ? "(blank)" : text);
        }
        return String.join(" / ", parts);
    }
}
