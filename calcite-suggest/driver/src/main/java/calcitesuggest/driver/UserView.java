package calcitesuggest.driver;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import java.util.List;
import org.apache.calcite.jdbc.CalciteConnection;
import org.apache.calcite.jdbc.CalcitePrepare;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.sql.SqlNode;

/** A view from {@code CREATE VIEW}: one connection's own, or one that an init script published. */
final class UserView extends View {
    private final boolean published;

    UserView(SqlNode query, CalciteConnection connection, boolean published) {
        super(query, connection);
        this.published = published;
    }

    boolean isPublished() {
        return published;
    }

    @Override
    RelDataType rowType(CalcitePrepare.Context planning) {
        checkDefaultSchema(planning.getDefaultSchemaPath());
        return super.rowType(planning);
    }

    /** Under another default schema, the names in a view could mean other tables. */
    static void checkDefaultSchema(List<String> path) {
        if (!String.join(".", path).equalsIgnoreCase(Workspace.DEFAULT_SCHEMA)) {
            throw new SuggestException(
                    Code.BAD_SQL, "Views work only while the default schema is " + Workspace.DEFAULT_SCHEMA + ".");
        }
    }
}
