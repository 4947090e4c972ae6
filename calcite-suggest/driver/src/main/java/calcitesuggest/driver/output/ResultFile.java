package calcitesuggest.driver.output;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.error.Failures;
import calcitesuggest.driver.folder.DuckDb;
import calcitesuggest.driver.folder.DuckDbLoader;
import calcitesuggest.driver.folder.FolderSchema;
import calcitesuggest.driver.plan.EngineRows;
import calcitesuggest.table.Column;
import calcitesuggest.udfs.sql.JdbcRows;
import calcitesuggest.udfs.sql.Sql;
import calcitesuggest.udfs.table.Deadline;
import com.google.common.base.Enums;
import com.google.common.collect.Streams;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Saves a result in the format that a file's ending names, whole or not at all. Each method gives the number of cells that
 * got an apostrophe to guard a formula.
 */
public final class ResultFile {
    private enum Format {
        CSV,
        XLSX,
        PARQUET
    }

    private interface Content {
        long writeTo(Path file) throws IOException, SQLException;
    }

    private final Connection connection;
    private final Path target;
    private final Format format;
    private final boolean raw;

    /**
     * A file for a result of this connection, which never replaces a file that the connection has read.
     *
     * @param raw whether CSV goes without guards
     */
    public ResultFile(Connection connection, Path target, boolean raw) {
        this.connection = connection;
        this.target = target;
        this.raw = raw;
        this.format = Enums.getIfPresent(
                        Format.class, MoreFiles.getFileExtension(target).toUpperCase(Locale.ROOT))
                .toJavaUtil()
                .orElseThrow(() -> new SuggestException(
                        Code.BAD_ARGUMENT, "The file for a result must end in .csv, .xlsx or .parquet: " + target));
    }

    /** Runs a statement, and saves its result. */
    public long save(String sql) throws SQLException {
        try (PreparedStatement prepared = connection.prepareStatement(sql)) {
            List<Column> columns = JdbcRows.uniqueColumns(prepared.getMetaData());
            Optional<EngineRows<?>> inEngine = EngineRows.of(prepared).filter(unused -> format != Format.XLSX);
            if (inEngine.isPresent()) {
                return write(file -> inEngine.get()
                        .withQuery((engine, query) -> copy(new EngineCopy(engine, query, columns, file))));
            }
            checkHasResult(columns);
            Runnable endWatch = Deadline.current().watch(prepared);
            try {
                return save(
                        columns,
                        JdbcRows.TEXT_DATES.stream(prepared.executeQuery(), columns, Failures::plain)
                                .iterator());
            } finally {
                endWatch.run();
            }
        }
    }

    public long save(List<Column> columns, Iterator<@Nullable Object[]> rows) {
        checkHasResult(columns);
        return write(file -> {
            if (format == Format.XLSX) {
                XlsxWriter.write(columns, rows, file);
                return 0;
            }
            List<Column> numbered = IntStream.range(0, columns.size())
                    .mapToObj(i -> columns.get(i).withName("c" + i))
                    .toList();
            try (DuckDb engine = new DuckDb()) {
                return engine.withConnection(loading -> {
                    DuckDbLoader.load(loading, "result", numbered, Streams.stream(rows));
                    return copy(new EngineCopy(engine, Sql.name("result"), columns, file));
                });
            }
        });
    }

    private static void checkHasResult(List<Column> columns) {
        if (columns.isEmpty()) {
            throw new SuggestException(Code.BAD_ARGUMENT, "The last statement gives no result to save.");
        }
    }

    private long copy(EngineCopy copy) {
        if (format == Format.CSV) {
            return copy.toCsv(!raw);
        }
        copy.toParquet();
        return 0;
    }

    private long write(Content content) {
        AtomicLong guarded = new AtomicLong();
        WholeFile.write(target, file -> {
            guarded.set(content.writeTo(file));
            // Only now is it known all that the query reads.
            for (Path read : FolderSchema.filesRead(connection)) {
                if (Files.exists(target) && Files.exists(read) && Files.isSameFile(read, target)) {
                    throw new IOException("the query reads that file. Save the result under another name.");
                }
            }
        });
        return guarded.get();
    }
}
