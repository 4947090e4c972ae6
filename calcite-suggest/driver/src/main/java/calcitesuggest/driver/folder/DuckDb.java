package calcitesuggest.driver.folder;

import calcitesuggest.driver.files.FileEngine;
import calcitesuggest.driver.files.FileTable;
import calcitesuggest.udfs.sql.Sql;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlNode;
import org.jspecify.annotations.Nullable;

/** The engine that runs one connection's SQL on files. */
public final class DuckDb extends FileEngine {
    private record Loaded(FileTable version, String name) {}

    private final Map<Object, Loaded> loaded = new HashMap<>();
    private int loads;

    /** The name of the table that holds this version of a file, which is loaded in place of any older one. */
    synchronized SqlNode relation(Object file, FileTable version) {
        Loaded known = loaded.get(file);
        if (known == null || !known.version().equals(version)) {
            Loaded fresh = new Loaded(version, "file" + ++loads);
            Loaded old = known;
            known = withConnection(connection -> load(connection, fresh, old));
            loaded.put(file, known);
        }
        return Sql.name(known.name());
    }

    private static Loaded load(Connection connection, Loaded fresh, @Nullable Loaded old) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            if (old != null) {
                String kind = old.version().queryInPlace().isPresent() ? "VIEW" : "TABLE";
                statement.execute("DROP " + kind + " IF EXISTS " + old.name());
            }
            Optional<SqlNode> inPlace = fresh.version().queryInPlace();
            if (inPlace.isPresent()) {
                statement.execute(
                        "CREATE VIEW " + fresh.name() + " AS " + inPlace.get().toSqlString(DIALECT));
                return fresh;
            }
        }
        try (Stream<@Nullable Object[]> rows = fresh.version().rows()) {
            DuckDbLoader.load(connection, fresh.name(), fresh.version().columns(), rows);
        }
        return fresh;
    }
}
