package calcitesuggest.driver;

import calcitesuggest.driver.catalog.RemoteMetaData;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Properties;
import org.apache.calcite.avatica.AvaticaFactory;
import org.apache.calcite.avatica.remote.Driver;

/** Avatica's driver, which also gets microseconds, keys and functions from our server. It is not registered. */
public final class RemoteDriver extends Driver {
    /** The one property of a connection that the server reads. */
    public static final String MICROSECONDS = "suggest_microseconds";

    @Override
    protected AvaticaFactory createFactory() {
        return new JdbcFactory(super.createFactory(), RemoteMetaData::new);
    }

    @Override
    public Connection connect(String url, Properties given) throws SQLException {
        Properties properties = new Properties();
        properties.putAll(given);
        properties.setProperty(MICROSECONDS, "true");
        return super.connect(url, properties);
    }
}
