package calcitesuggest.driver.files;

import calcitesuggest.driver.files.base.FileEngine;
import calcitesuggest.driver.files.base.FileQuery;
import calcitesuggest.driver.files.base.InPlace;
import calcitesuggest.driver.source.NativeSql;
import calcitesuggest.table.Column;
import calcitesuggest.typing.ColumnFormat;
import calcitesuggest.typing.RowReader;
import calcitesuggest.udfs.sql.Sql;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One file of a {@link FileUnion}, with the place of each of its columns in the whole. It holds none of its rows. */
record UnionPart(
        String label,
        List<ColumnFormat> formats,
        Supplier<Stream<@Nullable Object[]>> cells,
        InPlace inPlace,
        List<Integer> positions) {
    /** Its rows under the columns of the whole, the last of which is the label. The settled ones hold values, and the others cells. */
    Stream<@Nullable Object[]> rows(Set<Integer> settled, int width) {
        RowReader reader = new RowReader(formats);
        return cells.get().map(own -> {
            @Nullable Object[] values = reader.read(own);
            for (int i = 0; i < Math.min(own.length, values.length); i++) {
                values[i] = settled.contains(positions.get(i)) ? values[i] : own[i];
            }
            return aligned(values, width);
        });
    }

    @Nullable
    Object[] aligned(@Nullable Object[] values, int width) {
        @Nullable Object[] row = new Object[width];
        for (int i = 0; i < values.length; i++) {
            row[positions.get(i)] = values[i];
        }
        row[width - 1] = label;
        return row;
    }

    /** What DuckDB reads for some of the columns of the whole, which must all be settled. */
    Optional<FileQuery> query(List<Integer> wanted, List<Column> whole) {
        List<Integer> present = wanted.stream().filter(positions::contains).toList();
        // A reader must be asked for some column.
        List<Integer> own = present.isEmpty() ? List.of(0) : Lists.transform(present, positions::indexOf);
        return inPlace.queries(own)
                .map(queries -> queries.get(0))
                .map(query -> query.with(
                        wanted.stream()
                                .map(column -> column == whole.size() - 1
                                        ? FileQuery.LABEL
                                        : NativeSql.bare(
                                                "CAST($0 AS " + FileEngine.typeName(whole.get(column)) + ")",
                                                present.contains(column)
                                                        ? query.values().get(present.indexOf(column))
                                                        : Sql.literal(null)))
                                .toList(),
                        label));
    }
}
