package calcitesuggest.driver.files.base;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.source.ChangeWatch;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What changes whenever a file does.
 *
 * @param changed when the system last saw it change. Unlike the time of modification, no program can set this
 */
public record FileVersion(
        Path file,
        long size,
        FileTime modified,
        FileTime changed,
        @Nullable Object identity) {
    /** Systems take a file's time from a clock that moves in steps of up to 10 ms. */
    private static final Duration TICK = Duration.ofMillis(12);

    public static FileVersion of(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            FileTime changed =
                    file.getFileSystem().supportedFileAttributeViews().contains("unix")
                            ? (FileTime) Files.getAttribute(file, "unix:ctime")
                            : attributes.creationTime();
            return new FileVersion(
                    file.toAbsolutePath(),
                    attributes.size(),
                    attributes.lastModifiedTime(),
                    changed,
                    attributes.fileKey());
        } catch (IOException e) {
            throw BadFile.of(file.toString(), "its start", e);
        }
    }

    public static List<FileVersion> of(List<Path> files) {
        return files.stream().map(FileVersion::of).toList();
    }

    /** The result of reading files, which fails if any of them does not keep its version meanwhile. */
    public static <T> T whileUnchanged(List<FileVersion> versions, Supplier<T> reading) {
        versions.forEach(FileVersion::awaitTick);
        return watch(versions).around(reading);
    }

    public static ChangeWatch watch(List<FileVersion> versions) {
        return () -> versions.forEach(FileVersion::check);
    }

    /** Until the clock has moved on, another change would leave the version as it is. */
    public boolean isSettled() {
        return Duration.between(changed.toInstant(), Instant.now()).abs().compareTo(TICK) >= 0;
    }

    private void awaitTick() {
        if (!isSettled()) {
            Uninterruptibles.sleepUninterruptibly(TICK);
        }
    }

    private void check() {
        if (!Files.exists(file) || !equals(of(file))) {
            throw new SuggestException(
                    Code.BAD_FILE, "The file " + file + " changed while it was read. Run the query again.");
        }
    }
}
