package calcitesuggest.driver.folder;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.files.PatternSource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Says which paths may be read. SQL names no paths, so only a symbolic link could lead out of the data. */
@FunctionalInterface
public interface AllowedPaths {
    AllowedPaths NONE = path -> true;

    boolean allows(Path path);

    /** Allows what really lies in these files and folders, or in the folders of these patterns. */
    static AllowedPaths around(List<String> data) {
        List<Path> roots = roots(data);
        return path -> roots.stream().anyMatch(root -> holds(root, path));
    }

    static List<Path> roots(List<String> data) {
        return data.stream()
                .map(DataLocation::parse)
                .map(place -> place.isPattern() ? new PatternSource(place.text()).folder() : place.path())
                .toList();
    }

    private static boolean holds(Path root, Path path) {
        try {
            return path.toRealPath().startsWith(root.toRealPath());
        } catch (IOException gone) {
            return false;
        }
    }

    default void check(Path file) {
        if (!allows(file)) {
            throw new SuggestException(Code.BAD_FILE, file + " is gone, or links to a file outside the data folders.");
        }
    }
}
