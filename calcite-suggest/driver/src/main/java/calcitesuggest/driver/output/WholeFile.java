package calcitesuggest.driver.output;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.SQLException;
import java.util.Set;
import java.util.UUID;

/** Writes a file whole or not at all. A link stays a link, and a file that is replaced keeps its permissions. */
public final class WholeFile {
    private static final int MAX_LINKS = 40;

    /** Writes the content to the empty file that it is given. */
    @FunctionalInterface
    public interface Content {
        void writeTo(Path file) throws IOException, SQLException;
    }

    private WholeFile() {}

    public static void write(Path target, Content content) {
        try {
            replace(behindLinks(target), content);
        } catch (NoSuchFileException e) {
            throw failure(target, "its folder does not exist.", e);
        } catch (AccessDeniedException e) {
            throw failure(target, "you may not write there.", e);
        } catch (IOException | SQLException | SuggestException e) {
            if (String.valueOf(e.getMessage()).matches("(?s).*(No space left|not enough space|quota exceeded).*")) {
                throw failure(target, "the disk is full.", e);
            }
            throw e instanceof SuggestException own ? own : failure(target, String.valueOf(e.getMessage()), e);
        }
    }

    private static void replace(Path target, Content content) throws IOException, SQLException {
        // Beside the target, since a move is atomic only within one file system.
        Path partial = target.resolveSibling("." + UUID.randomUUID() + ".partial");
        partial.toFile().deleteOnExit();
        try {
            if (Files.exists(target) && Files.getFileStore(target).supportsFileAttributeView("posix")) {
                Set<PosixFilePermission> permissions = Files.getPosixFilePermissions(target);
                // The umask may take some away, so they are set again.
                Files.createFile(partial, PosixFilePermissions.asFileAttribute(permissions));
                Files.setPosixFilePermissions(partial, permissions);
            } else {
                Files.createFile(partial);
            }
            content.writeTo(partial);
            Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    /** The file that a link leads to, which need not exist yet. */
    private static Path behindLinks(Path target) throws IOException {
        Path file = target;
        for (int links = 0; links < MAX_LINKS && Files.isSymbolicLink(file); links++) {
            file = file.resolveSibling(Files.readSymbolicLink(file));
        }
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !Files.isRegularFile(file)) {
            throw new IOException("it is not a plain file.");
        }
        return file;
    }

    private static SuggestException failure(Path target, String why, Exception cause) {
        return new SuggestException(Code.BAD_FILE, "Cannot write " + target + ": " + why, cause);
    }
}
