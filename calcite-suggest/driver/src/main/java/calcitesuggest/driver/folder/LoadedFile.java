package calcitesuggest.driver.folder;

import calcitesuggest.driver.files.base.FileQuery;
import calcitesuggest.driver.files.base.InPlace;
import calcitesuggest.driver.files.base.TableSnapshot;
import calcitesuggest.table.Column;
import calcitesuggest.udfs.sql.Sql;
import calcitesuggest.udfs.table.Deadline;
import com.google.common.collect.Lists;
import java.lang.ref.WeakReference;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.util.ImmutableBitSet;
import org.jspecify.annotations.Nullable;

/**
 * The columns of one version of a file that the engine holds. DuckDB reads them from the file where it can, and else our
 * reader loads all. A load holds up only the queries on that file.
 */
final class LoadedFile {
    private static final AtomicLong NUMBERS = new AtomicLong();

    private final DuckDb engine;
    private final String someColumns = "columns" + NUMBERS.incrementAndGet();
    private final String allColumns = "file" + NUMBERS.incrementAndGet();

    /** Weak, so that the cache alone decides how long a sample is kept. */
    private final WeakReference<@Nullable TableSnapshot> held;

    private String table = "";
    private ImmutableBitSet loaded = ImmutableBitSet.of();

    LoadedFile(DuckDb engine, TableSnapshot version) {
        this.engine = engine;
        this.held = new WeakReference<>(version);
    }

    /** Null once nobody can ask for it again. */
    @Nullable
    TableSnapshot version() {
        return held.get();
    }

    /** What follows FROM for some columns. Unless they are to be kept, DuckDB may read the file as the query runs. */
    synchronized SqlNode relation(TableSnapshot version, ImmutableBitSet wanted, boolean keeps) {
        if (!loaded.contains(wanted)) {
            Optional<SqlNode> streamed = keeps ? Optional.empty() : inPlace(version, wanted, FileQuery::isSure);
            if (streamed.isPresent()) {
                return Sql.as(streamed.get(), "f");
            }
            // The second parse takes all that it can, so that there is no third.
            if (!loadInPlace(
                    version,
                    loaded.isEmpty() && !engine.loadsText()
                            ? wanted
                            : readable(version).union(wanted))) {
                loadRows(version);
            }
        }
        return Sql.name(table);
    }

    /** The columns that DuckDB can read from the file. */
    private static ImmutableBitSet readable(TableSnapshot version) {
        ImmutableBitSet all = ImmutableBitSet.range(version.formats().size());
        return version.inPlace().queries(all.asList()).isPresent()
                ? all
                : ImmutableBitSet.of(IntStream.range(0, version.formats().size())
                        .filter(column ->
                                version.inPlace().queries(List.of(column)).isPresent())
                        .toArray());
    }

    /** Nothing where all the rows are at hand anyway. */
    private static Optional<SqlNode> inPlace(
            TableSnapshot version, ImmutableBitSet wanted, Predicate<FileQuery> condition) {
        List<String> names = Lists.transform(version.columns(), Column::name);
        return (version.isWhole() ? InPlace.NEVER : version.inPlace())
                .queries(wanted.asList())
                .filter(queries -> queries.stream().allMatch(condition))
                .map(queries -> FileQuery.stack(
                        queries, wanted.toList().stream().map(names::get).toList()));
    }

    private boolean loadInPlace(TableSnapshot version, ImmutableBitSet wanted) {
        Optional<SqlNode> query = inPlace(version, wanted, any -> true);
        Deadline deadline = Deadline.current();
        boolean isLoaded = query.isPresent()
                && engine.withConnection(connection -> {
                    try (Statement statement = connection.createStatement()) {
                        Runnable endWatch = deadline.watch(statement);
                        try {
                            statement.execute("CREATE OR REPLACE TABLE " + someColumns + " AS "
                                    + DuckDb.DIALECT.text(query.get()));
                            ResultSet count = statement.executeQuery("SELECT COUNT(*) FROM " + someColumns);
                            return count.next() && count.getLong(1) == version.rowCount();
                        } catch (SQLException refused) {
                            return false;
                        } finally {
                            endWatch.run();
                        }
                    }
                });
        deadline.check();
        table = isLoaded ? someColumns : table;
        loaded = isLoaded ? wanted : loaded;
        return isLoaded;
    }

    private void loadRows(TableSnapshot version) {
        loaded = ImmutableBitSet.of();
        try (Stream<@Nullable Object[]> rows = version.rows()) {
            loaded = engine.withConnection(connection -> {
                DuckDbLoader.load(connection, allColumns, version.columns(), rows);
                return ImmutableBitSet.range(version.columns().size());
            });
        }
        table = allColumns;
    }

    synchronized void drop() {
        if (!table.isEmpty()) {
            engine.drop(someColumns);
            engine.drop(allColumns);
        }
        loaded = ImmutableBitSet.of();
    }
}
