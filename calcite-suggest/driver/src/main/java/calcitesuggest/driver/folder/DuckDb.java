package calcitesuggest.driver.folder;

import calcitesuggest.SuggestException;
import calcitesuggest.driver.files.base.FileEngine;
import calcitesuggest.driver.files.base.TableSnapshot;
import calcitesuggest.driver.files.scan.ScannedTable;
import calcitesuggest.udfs.sql.Sql;
import calcitesuggest.udfs.table.Deadline;
import java.lang.ref.WeakReference;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlNode;
import org.jspecify.annotations.Nullable;

/** The engine that runs all SQL that no database takes, for one connection or for all those of a server. */
public final class DuckDb extends FileEngine {
    /** About 2 GB. A larger file would mostly be copied to the temporary folder. */
    private static final long MAX_LOADED_CELLS = 250_000_000;

    private final Map<Object, Slot> slots = new ConcurrentHashMap<>();
    private final AtomicInteger names = new AtomicInteger();

    private volatile boolean loadsText;

    public DuckDb() {}

    public DuckDb(long memory) {
        super(memory);
    }

    /** From now on a text file is parsed once and kept, which suits someone who will query it again and again. */
    public void loadText() {
        loadsText = true;
    }

    public void drop(String table) {
        withConnection(connection -> {
            try (Statement statement = connection.createStatement()) {
                return statement.execute("DROP TABLE IF EXISTS " + DIALECT.quoteIdentifier(table));
            }
        });
    }

    @Override
    protected SuggestException failure(SQLException cause) {
        return DuckDbFailures.of(cause).orElseGet(() -> super.failure(cause));
    }

    /** The name of the table that holds this version of a file, which is loaded in place of any older one. */
    SqlNode relation(Object file, TableSnapshot version) {
        return Sql.name(slots.computeIfAbsent(file, unused -> new Slot()).holding(version));
    }

    private boolean isWorthLoading(TableSnapshot version) {
        return loadsText
                && version instanceof ScannedTable
                && version.sample().tableRows() * version.columns().size() <= MAX_LOADED_CELLS;
    }

    /** One file's place in the engine. Its load holds up only the queries on that file. */
    private final class Slot {
        private String name = "";
        private String kind = "";
        /** Weak, so that the cache alone decides how long a sample is kept. */
        private WeakReference<@Nullable TableSnapshot> held = new WeakReference<>(null);

        synchronized String holding(TableSnapshot version) {
            return version.equals(held.get()) ? name : withConnection(connection -> load(connection, version));
        }

        private String load(Connection connection, TableSnapshot version) throws SQLException {
            held.clear();
            Optional<SqlNode> inPlace = version.queryInPlace();
            try (Statement statement = connection.createStatement()) {
                if (!name.isEmpty()) {
                    statement.execute("DROP " + kind + " IF EXISTS " + name);
                }
                name = "file" + names.incrementAndGet();
                kind = inPlace.isPresent() && !isWorthLoading(version) ? "VIEW" : "TABLE";
                if (inPlace.isPresent()) {
                    Runnable endWatch = Deadline.current().watch(statement);
                    try {
                        statement.execute("CREATE " + kind + " " + name + " AS "
                                + inPlace.get().toSqlString(DIALECT));
                    } finally {
                        endWatch.run();
                    }
                } else {
                    try (Stream<@Nullable Object[]> rows = version.rows()) {
                        DuckDbLoader.load(connection, name, version.columns(), rows);
                    }
                }
            }
            held = new WeakReference<>(version);
            return name;
        }
    }
}
