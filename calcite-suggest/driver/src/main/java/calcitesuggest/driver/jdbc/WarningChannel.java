package calcitesuggest.driver.jdbc;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Collection;
import org.apache.calcite.avatica.AvaticaStatement;
import org.jspecify.annotations.Nullable;

/** How a statement's warnings reach it. */
public interface WarningChannel {
    /** A server keeps each statement's warnings, since Avatica's protocol has no field for them. */
    WarningChannel REMOTE = new WarningChannel() {
        @Override
        public void fetch(AvaticaStatement statement, Collection<String> warnings) throws SQLException {
            try (Statement asking = statement.connection.createStatement();
                    ResultSet rows = asking.executeQuery("SHOW WARNINGS " + statement.getId())) {
                while (rows.next()) {
                    warnings.add(rows.getString(1));
                }
            }
        }
    };

    /** Says where the warnings of the work that follows go; null ends that. */
    default void sendTo(@Nullable Collection<String> warnings) {}

    /** Adds those that did not come by themselves. */
    default void fetch(AvaticaStatement statement, Collection<String> warnings) throws SQLException {}
}
