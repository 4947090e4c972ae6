package calcitesuggest.groupby;

import calcitesuggest.table.Table;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.util.Collections;
import java.util.List;

/** Some dimensions, with the groups that they form in a table's sample. */
public record Grouping(List<Dimension> dimensions, Partition groups) {
    /** With no dimensions, all rows form one group. */
    public static Grouping of(Table table, List<ColumnTraits> columns, List<Dimension> dimensions) {
        Partition groups = dimensions.stream()
                .map(dimension -> groups(table, columns.get(dimension.column()), dimension))
                .reduce(Partition::and)
                .orElseGet(() -> Partition.of(
                        Collections.nCopies(table.sample().rows().rows().size(), null)));
        return new Grouping(dimensions, groups);
    }

    private static Partition groups(Table table, ColumnTraits column, Dimension by) {
        return by.period().isEmpty()
                ? column.groups()
                : Partition.of(table.sample().rows().values(column.index()).stream()
                        .map(by::groupOf)
                        .toList());
    }

    public Grouping and(ColumnTraits column) {
        return and(new Grouping(List.of(Dimension.of(column)), column.groups()));
    }

    public Grouping and(Grouping other) {
        return new Grouping(
                ImmutableList.copyOf(Iterables.concat(dimensions, other.dimensions)), groups.and(other.groups));
    }
}
