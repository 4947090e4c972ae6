package calcitesuggest.udfs.catalog;

import calcitesuggest.table.Column;
import calcitesuggest.table.DataType;
import calcitesuggest.udfs.function.Call;
import calcitesuggest.udfs.function.Parameter;
import calcitesuggest.udfs.function.Signature;
import calcitesuggest.udfs.function.SuggestFunction;
import calcitesuggest.udfs.sql.CalciteTypes;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The function behind {@code DESCRIBE t}. */
public final class DescribeFunction implements SuggestFunction {
    public static final Signature SIGNATURE = new Signature("DESCRIBE_TABLE", "a table's columns", Parameter.TABLE);

    @Override
    public Signature signature() {
        return SIGNATURE;
    }

    @Override
    public List<Column> columns(Call call) {
        return List.of(new Column("column_name", DataType.TEXT), new Column("data_type", DataType.TEXT));
    }

    @Override
    public Stream<@Nullable Object[]> rows(Call call) {
        return call.table(Parameter.TABLE).columns().stream().map(column -> new @Nullable Object[] {
            column.name(), CalciteTypes.typeName(column.type()).getName()
        });
    }
}
