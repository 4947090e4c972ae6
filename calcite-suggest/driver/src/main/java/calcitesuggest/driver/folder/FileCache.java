package calcitesuggest.driver.folder;

import calcitesuggest.Cancellation;
import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.files.base.FileVersion;
import calcitesuggest.driver.files.base.TableSnapshot;
import calcitesuggest.driver.files.base.TableSource;
import calcitesuggest.driver.files.workbook.SheetSource;
import calcitesuggest.driver.source.VersionCache;
import calcitesuggest.grid.Grid;
import calcitesuggest.model.Models;
import calcitesuggest.table.Sample;
import calcitesuggest.typing.ReadOptions;
import com.google.common.base.Throwables;
import com.google.common.util.concurrent.UncheckedExecutionException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.function.Supplier;

/** Reads files through the {@link VersionCache}. What is read is of one {@link FileVersion}, or else the reading fails. */
final class FileCache {

    /** Something that was read from files while they had these versions. */
    private record Key(Object what, List<FileVersion> versions) {
        <T> Callable<T> unchanged(Supplier<T> reading) {
            return () -> FileVersion.whileUnchanged(versions, reading);
        }
    }

    private interface Lookup<T> {
        T get(Key key) throws ExecutionException;
    }

    private FileCache() {}

    /** In cells. A long text, such as a nested document, counts as many. */
    private static long weight(TableSnapshot table) {
        int width = table.formats().size();
        return width * (1 + Math.min(table.rowCount(), Sample.capacity(width)))
                + table.sampledCharacters() / VersionCache.BYTES_PER_CELL;
    }

    static TableSnapshot table(TableSource source, String name, ReadOptions options, Models models) {
        return get(
                List.of(source, name, options, models),
                source.files(),
                key -> VersionCache.get(
                        key, key.unchanged(() -> source.read(name, options, models)), FileCache::weight));
    }

    /** The table as it is read by default, if that needs no scan. */
    static Optional<TableSnapshot> kept(TableSource source, String name, Models models) {
        return VersionCache.find(key(List.of(source, name, ReadOptions.NONE, models), source.files()));
    }

    static Optional<Grid> grid(TableSource source) {
        return get(source, source.files(), key -> VersionCache.getLarge(key, key.unchanged(source::grid)));
    }

    static List<SheetSource> sheets(Path workbook) {
        return get(
                workbook,
                List.of(workbook),
                key -> VersionCache.get(key, key.unchanged(() -> SheetSource.filledIn(workbook)), List::size));
    }

    private static <T> T get(Object what, List<Path> files, Lookup<T> lookup) {
        while (true) {
            try {
                return lookup.get(key(what, files));
            } catch (ExecutionException | UncheckedExecutionException e) {
                SuggestException failure = SuggestException.findIn(e).orElseGet(() -> failure(files.get(0), e));
                if (failure.code() != Code.CANCELLED) {
                    throw failure;
                }
                // All who waited for a scan get its failure, but it may be another statement that was cancelled.
                Cancellation.poll();
            }
        }
    }

    private static Key key(Object what, List<Path> files) {
        return new Key(what, FileVersion.of(files));
    }

    private static SuggestException failure(Path file, Exception cause) {
        return new SuggestException(
                Code.BAD_FILE, "Cannot read " + file + ": " + Throwables.getRootCause(cause), cause);
    }
}
