package calcitesuggest.cli.output;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.SQLException;
import java.util.UUID;

/** Writes a file whole or not at all. */
public final class WholeFile {
    /** Writes the content to the file that it is given. */
    @FunctionalInterface
    public interface Content {
        void writeTo(Path file) throws IOException, SQLException;
    }

    private WholeFile() {}

    public static void write(Path target, Content content) {
        // Beside the target, since a move is atomic only within one file system.
        File partial =
                target.resolveSibling("." + UUID.randomUUID() + ".partial").toFile();
        partial.deleteOnExit();
        try {
            content.writeTo(partial.toPath());
            if (Files.exists(target) && Files.getFileStore(target).supportsFileAttributeView("posix")) {
                Files.setPosixFilePermissions(partial.toPath(), Files.getPosixFilePermissions(target));
            }
            Files.move(partial.toPath(), target, StandardCopyOption.ATOMIC_MOVE);
        } catch (NoSuchFileException e) {
            throw new SuggestException(Code.BAD_FILE, "Cannot write " + target + ": its folder does not exist.", e);
        } catch (IOException | SQLException e) {
            throw new SuggestException(Code.BAD_FILE, "Cannot write " + target + ": " + e.getMessage(), e);
        } finally {
            partial.delete();
        }
    }
}
