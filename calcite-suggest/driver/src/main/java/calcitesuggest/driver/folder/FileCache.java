package calcitesuggest.driver.folder;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.files.FileTable;
import calcitesuggest.driver.files.FileTables;
import com.google.common.base.Throwables;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.util.concurrent.UncheckedExecutionException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.concurrent.ExecutionException;

/** Keeps what was learned from scanning each file until the file changes, for all connections, in bounded memory. */
final class FileCache {
    private static final int BYTES_PER_CELL = 120;
    private static final int SHARE_OF_HEAP = 4;

    private record Version(Path file, String name, long size, FileTime modified) {}

    private static final Cache<Version, FileTable> TABLES = CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumWeight(Runtime.getRuntime().maxMemory() / SHARE_OF_HEAP / BYTES_PER_CELL)
            .<Version, FileTable>weigher((version, table) ->
                    (table.sample().rows().rows().size() + 1) * table.columns().size())
            .build();

    private FileCache() {}

    static FileTable current(Path file, String name) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            Version version =
                    new Version(file.toAbsolutePath(), name, attributes.size(), attributes.lastModifiedTime());
            return TABLES.get(version, () -> FileTables.read(file, name));
        } catch (IOException | ExecutionException | UncheckedExecutionException e) {
            throw SuggestException.findIn(e)
                    .orElseGet(() -> new SuggestException(
                            Code.BAD_FILE, "Cannot read " + file + ": " + Throwables.getRootCause(e), e));
        }
    }
}
