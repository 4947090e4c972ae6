package calcitesuggest.udfs.next;

import calcitesuggest.model.Models;
import calcitesuggest.udfs.function.Parameter;
import calcitesuggest.udfs.sheets.TidyFunction;
import calcitesuggest.udfs.sql.Select;
import calcitesuggest.udfs.sql.Sql;
import calcitesuggest.udfs.table.SqlTable;
import java.util.Map;
import java.util.Optional;
import org.apache.calcite.sql.SqlNode;

/** Points to TIDY where a table as it is stored needs it before any other step. */
public final class TidyAdvice {
    private TidyAdvice() {}

    /** The query that tidies the table, if that would change it. */
    public static Optional<String> of(SqlTable table, Models models) {
        if (!table.isStored() || table.rowCount() == 0 || !TidyFunction.wouldChange(table, models)) {
            return Optional.empty();
        }
        SqlNode tidy = Sql.tableFunction(
                new TidyFunction().signature().name(), Map.of(Parameter.TABLE.name(), table.asArgument()));
        return Optional.of(table.session().text(Select.all(tidy).build()));
    }
}
