package calcitesuggest.driver.folder;

import calcitesuggest.model.Models;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * What all the files of one connection are read with.
 *
 * @param filesRead those that it has looked into so far
 */
public record FileContext(
        DuckDb engine, Warnings warnings, AllowedPaths allowedPaths, Models models, Set<Path> filesRead) {
    public FileContext(DuckDb engine, Warnings warnings, AllowedPaths allowedPaths, Models models) {
        this(engine, warnings, allowedPaths, models, ConcurrentHashMap.newKeySet());
    }

    /** For what was unpacked from an archive, which was checked itself. */
    FileContext unrestricted() {
        return new FileContext(engine, warnings, AllowedPaths.NONE, models, filesRead);
    }
}
