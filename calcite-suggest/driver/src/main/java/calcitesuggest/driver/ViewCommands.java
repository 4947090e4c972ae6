package calcitesuggest.driver;

import static java.util.Objects.requireNonNull;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.udfs.sql.ColumnList;
import calcitesuggest.udfs.table.Session;
import calcitesuggest.udfs.table.SqlTable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.calcite.jdbc.CalciteConnection;
import org.apache.calcite.jdbc.CalcitePrepare;
import org.apache.calcite.jdbc.CalciteSchema;

/** {@code CREATE [OR REPLACE] VIEW} and {@code DROP VIEW [IF EXISTS]}, on the connection's default schema. */
record ViewCommands(CalcitePrepare.Context context) {
    private static final String NAME = "(\"(?:[^\"]|\"\")+\"|[\\p{L}\\p{N}_$]+)";
    private static final Pattern CREATE =
            Commands.pattern("CREATE\\s+(OR\\s+REPLACE\\s+)?VIEW\\s+" + NAME + "\\s*\\bAS\\b(.*)");
    private static final Pattern DROP = Commands.pattern("DROP\\s+VIEW\\s+(IF\\s+EXISTS\\s+)?" + NAME);

    /** Whether the statement was one of these. */
    boolean run(String sql) {
        Matcher create = CREATE.matcher(sql);
        Matcher drop = DROP.matcher(sql);
        if (create.matches()) {
            create(ColumnList.parse(create.group(2)).get(0), create.group(3), create.group(1) != null);
            return true;
        }
        if (drop.matches()) {
            drop(ColumnList.parse(drop.group(2)).get(0), drop.group(1) != null);
            return true;
        }
        return false;
    }

    private void create(String name, String text, boolean replaces) {
        CalciteSchema.TableEntry taken = schema().getTable(name, false);
        boolean replaceable = taken == null || (replaces && taken.getTable() instanceof View);
        if (!replaceable || schema().getSubSchema(name, false) != null) {
            throw new SuggestException(
                    Code.BAD_SQL, "The name " + name + " is taken. CREATE OR REPLACE VIEW replaces only a view.");
        }
        CalciteConnection connection =
                (CalciteConnection) context.getDataContext().getQueryProvider();
        String query = Session.of(context).text(Session.of(context).parse(text));
        if (taken != null) {
            schema().removeTable(taken.name);
        }
        try {
            // The old view is out of sight by now, so no view can come to read itself.
            SqlTable table = Session.of(connection).table(query);
            schema().add(name, new View(table.query(), connection));
        } catch (RuntimeException invalid) {
            if (taken != null) {
                schema().add(taken.name, taken.getTable());
            }
            throw invalid;
        }
    }

    private void drop(String name, boolean mayBeMissing) {
        CalciteSchema.TableEntry entry = schema().getTable(name, false);
        if (entry != null && entry.getTable() instanceof View) {
            schema().removeTable(entry.name);
        } else if (entry != null || !mayBeMissing) {
            throw new SuggestException(Code.UNKNOWN_TABLE, "There is no view " + name + ".");
        }
    }

    private CalciteSchema schema() {
        return requireNonNull(context.getMutableRootSchema().getSubSchema(Workspace.DEFAULT_SCHEMA, true));
    }
}
