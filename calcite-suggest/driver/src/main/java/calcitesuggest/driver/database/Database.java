package calcitesuggest.driver.database;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.source.JdbcSource;
import calcitesuggest.driver.source.SourceKind;
import calcitesuggest.udfs.sql.JdbcRows;
import com.google.common.base.Suppliers;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.calcite.sql.SqlDialect;

/** A user's database. It is first reached when a query names it, and only to read. */
public final class Database extends JdbcSource {
    private static final Pattern PASSWORD =
            Pattern.compile("(?i)(?:password|pwd|secret|token)\\w*=([^&;]+)|//[^/:@]*:([^@]+)@");

    private record Product(SourceKind kind, SqlDialect dialect, JdbcRows reader) {}

    private final String name;
    private final String url;
    private final Supplier<Product> product = Suppliers.memoize(() -> withConnection(Database::product));

    public Database(String name, String url) {
        this.name = name;
        this.url = url;
    }

    String name() {
        return name;
    }

    @Override
    protected Connection connect() throws SQLException {
        Connection connection = DriverManager.getConnection(url);
        // PostgreSQL streams a result only inside a transaction, which is always rolled back.
        connection.setAutoCommit(false);
        try {
            connection.setReadOnly(true);
        } catch (SQLException e) {
            // SQLite and DuckDB take this only in the URL. We send nothing but SELECTs.
        }
        return connection;
    }

    private static Product product(Connection connection) throws SQLException {
        DatabaseMetaData metadata = connection.getMetaData();
        String productName = metadata.getDatabaseProductName();
        SourceKind kind = SourceKind.ofProduct(productName);
        return new Product(
                kind, Dialects.of(kind, metadata), productName.equals("SQLite") ? JdbcRows.TEXT_DATES : JdbcRows.TYPED);
    }

    @Override
    public SourceKind kind() {
        return product.get().kind();
    }

    @Override
    public SqlDialect dialect() {
        return product.get().dialect();
    }

    @Override
    protected JdbcRows reader() {
        return product.get().reader();
    }

    /** The cause is left off, since its message may hold the URL or the password too. */
    @Override
    protected SuggestException failure(SQLException cause) {
        String message = String.valueOf(cause.getMessage()).replace(url, "its URL");
        for (MatchResult password : PASSWORD.matcher(url).results().toList()) {
            message = message.replace(password.group(1) == null ? password.group(2) : password.group(1), "***");
        }
        return new SuggestException(Code.SOURCE_FAILED, "The database " + name + " failed: " + message);
    }
}
