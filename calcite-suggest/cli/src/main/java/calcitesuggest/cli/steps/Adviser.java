package calcitesuggest.cli.steps;

import calcitesuggest.udfs.next.Hint;
import calcitesuggest.udfs.table.Session;
import java.sql.Connection;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.apache.calcite.jdbc.CalciteConnection;
import org.apache.calcite.sql.SqlNode;

/** What the steps need to know about tables, which are in this process or on a server. */
interface Adviser {
    static Adviser of(Connection connection, Duration budget) {
        return connection instanceof CalciteConnection
                ? new LocalAdviser(connection, budget)
                : new RemoteAdviser(connection);
    }

    /** For reading and writing SQL. It may know no tables. */
    Session syntax();

    /** The table's name, if the query gives all of one table. */
    Optional<String> wholeTable(String query);

    boolean isTaken(String name);

    List<Hint> hints(String table);

    /** The query that tidies the table, if the query gives all of a stored one that needs it. */
    Optional<String> tidy(String query);

    /** The query, freed from the views that it reads. */
    SqlNode withoutViews(SqlNode query);
}
