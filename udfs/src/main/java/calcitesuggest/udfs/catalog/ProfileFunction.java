package calcitesuggest.udfs.catalog;

import calcitesuggest.table.Column;
import calcitesuggest.table.ColumnStatistics;
import calcitesuggest.table.DataType;
import calcitesuggest.table.Table;
import calcitesuggest.table.Values;
import calcitesuggest.udfs.function.Call;
import calcitesuggest.udfs.function.Parameter;
import calcitesuggest.udfs.function.Signature;
import calcitesuggest.udfs.function.SuggestFunction;
import calcitesuggest.udfs.sql.CalciteTypes;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code PROFILE(t)}: a row for each column. */
public final class ProfileFunction implements SuggestFunction {
    private static final Signature SIGNATURE =
            new Signature("PROFILE", "each column's type, counts and extremes", Parameter.TABLE, Parameter.EXACT);

    @Override
    public Signature signature() {
        return SIGNATURE;
    }

    @Override
    public List<Column> columns(Call call) {
        return List.of(
                new Column("column_name", DataType.TEXT),
                new Column("data_type", DataType.TEXT),
                new Column("row_count", DataType.INTEGER),
                new Column("null_count", DataType.INTEGER),
                new Column("distinct_count", DataType.INTEGER),
                new Column("min_value", DataType.TEXT),
                new Column("max_value", DataType.TEXT),
                new Column("sampled", DataType.BOOLEAN));
    }

    @Override
    public Stream<@Nullable Object[]> rows(Call call) {
        Table table = call.table(Parameter.TABLE);
        boolean exact = table.checksExactly(call.flag(Parameter.EXACT));
        List<ColumnStatistics> statistics =
                exact ? table.statistics() : table.sample().estimatedStatistics();
        return IntStream.range(0, statistics.size()).mapToObj(i -> new @Nullable Object[] {
            table.columns().get(i).name(),
            CalciteTypes.typeName(table.columns().get(i).type()).getName(),
            table.rowCount(),
            statistics.get(i).nullCount(),
            statistics.get(i).distinctCount(),
            text(statistics.get(i).min()),
            text(statistics.get(i).max()),
            !exact
        });
    }

    private static @Nullable String text(@Nullable Object value) {
        return value == null ? null : Values.text(value);
    }
}
