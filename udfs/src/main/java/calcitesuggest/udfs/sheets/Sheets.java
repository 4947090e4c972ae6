package calcitesuggest.udfs.sheets;

import calcitesuggest.grid.Grid;
import calcitesuggest.sheets.tidy.SheetStudy;
import calcitesuggest.udfs.function.Call;
import calcitesuggest.udfs.function.Parameter;
import calcitesuggest.udfs.table.SqlTable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives the sheet behind a table argument. */
public final class Sheets {
    static final Parameter SHEET = Parameter.required("sheet", Parameter.Kind.TABLE, "a sheet or a text file");

    private Sheets() {}

    public static SheetStudy study(Call call, Parameter table) {
        return SheetStudy.of(grid(call.table(table)), call.models());
    }

    /** A file's own cells, or else the table as it would be saved. */
    public static Grid grid(SqlTable table) {
        return table.unwrap(Grid.class).orElseGet(() -> {
            try (Stream<@Nullable Object[]> rows = table.rows()) {
                return Grid.ofTable(table.columnNames(), rows);
            }
        });
    }
}
