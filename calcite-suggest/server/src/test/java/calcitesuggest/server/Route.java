package calcitesuggest.server;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;

/** The ways from a JDBC program to the tables. */
enum Route {
    EMBEDDED,
    REMOTE_PROTOBUF,
    REMOTE_JSON,
    STOCK_PROTOBUF,
    STOCK_JSON;

    Connection connect(Served served) throws SQLException {
        if (this == EMBEDDED) {
            return served.embedded();
        }
        String url = served.server().jdbcUrl(name().endsWith("JSON") ? Serialization.JSON : Serialization.PROTOBUF);
        return DriverManager.getConnection(
                name().startsWith("STOCK") ? url : url.replace("jdbc:avatica:", "jdbc:suggest:"));
    }
}
