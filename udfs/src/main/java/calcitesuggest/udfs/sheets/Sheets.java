package calcitesuggest.udfs.sheets;

import calcitesuggest.grid.Cell;
import calcitesuggest.grid.Grid;
import calcitesuggest.sheets.tidy.SheetStudy;
import calcitesuggest.udfs.function.Call;
import calcitesuggest.udfs.function.Parameter;
import calcitesuggest.udfs.table.SqlTable;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives the sheet behind a table argument. */
public final class Sheets {
    static final Parameter SHEET = Parameter.required("sheet", Parameter.Kind.TABLE, "a sheet or a text file");

    private Sheets() {}

    public static SheetStudy study(Call call, Parameter table) {
        return SheetStudy.of(grid(call.table(table)), call.models());
    }

    /** A file's own cells, or else the table as it would be saved: its names in row 1 and its rows below. */
    public static Grid grid(SqlTable table) {
        return table.unwrap(Grid.class).orElseGet(() -> {
            List<Cell> names = table.columnNames().stream().map(Cell::of).toList();
            try (Stream<@Nullable Object[]> rows = table.rows()) {
                return Grid.of(Stream.concat(
                                Stream.of(names),
                                rows.map(row -> Arrays.stream(row).map(Cell::of).toList()))
                        .iterator());
            }
        });
    }
}
