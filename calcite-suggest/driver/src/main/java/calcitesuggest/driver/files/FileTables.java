package calcitesuggest.driver.files;

import calcitesuggest.typing.ReadOptions;
import java.nio.file.Path;

/** Reads files as tables. */
public final class FileTables {
    private FileTables() {}

    /** Reads a file as the table of the given name. */
    public static FileTable read(Path file, String name) {
        return TextTables.read(file, name, ReadOptions.NONE);
    }
}
