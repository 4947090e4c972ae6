package calcitesuggest.udfs.sheets;

import calcitesuggest.grid.CellRange;
import calcitesuggest.sheets.tidy.ReportSteps;
import calcitesuggest.sheets.tidy.SheetStudy;
import calcitesuggest.table.Column;
import calcitesuggest.table.DataType;
import calcitesuggest.table.MemoryTable;
import calcitesuggest.text.UniqueNames;
import calcitesuggest.udfs.function.Call;
import calcitesuggest.udfs.function.Parameter;
import calcitesuggest.udfs.function.Signature;
import calcitesuggest.udfs.function.SuggestFunction;
import com.google.common.collect.ObjectArrays;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code TIDY}: a report as a relational table. */
public final class TidyFunction implements SuggestFunction {
    public static final Parameter RANGE =
            Parameter.optional("cell_range", Parameter.Kind.TEXT, "one table or section of the sheet, as A5:E43");
    public static final Parameter TOTALS =
            Parameter.optional("totals", Parameter.Kind.FLAG, "keep aggregate rows and columns, marked by is_total");
    public static final Signature SIGNATURE =
            new Signature("TIDY", "a report as a relational table", Parameter.TABLE, RANGE, TOTALS);

    @Override
    public Signature signature() {
        return SIGNATURE;
    }

    @Override
    public List<Column> columns(Call call) {
        return converted(call).map(MemoryTable::columns).orElseGet(() -> {
            List<Column> columns = new ArrayList<>(call.table(Parameter.TABLE).columns());
            if (call.flag(TOTALS)) {
                UniqueNames names = new UniqueNames();
                columns.forEach(column -> names.claim(column.name()));
                columns.add(new Column(names.claim("is_total"), DataType.BOOLEAN));
            }
            return columns;
        });
    }

    @Override
    public Stream<@Nullable Object[]> rows(Call call) {
        return converted(call).map(table -> table.rows().stream()).orElseGet(() -> {
            Stream<@Nullable Object[]> rows = call.table(Parameter.TABLE).rows();
            return call.flag(TOTALS) ? rows.map(row -> ObjectArrays.concat(row, false)) : rows;
        });
    }

    /** Nothing for a table that is tidy as it is. */
    private static Optional<MemoryTable> converted(Call call) {
        SheetStudy study = Sheets.study(call, Parameter.TABLE);
        Optional<ReportSteps> steps =
                call.text(RANGE).map(CellRange::parse).map(study::steps).or(study::steps);
        return steps.map(chosen -> study.convert(chosen, call.flag(TOTALS)));
    }
}
