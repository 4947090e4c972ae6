package calcitesuggest.driver.files.scan;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import calcitesuggest.driver.files.base.FileVersion;
import calcitesuggest.model.Models;
import calcitesuggest.typing.ReadOptions;
import calcitesuggest.typing.TableTyper;
import calcitesuggest.udfs.catalog.ReadingCost;
import com.google.common.base.Strings;
import com.google.common.collect.Maps;
import com.google.common.hash.Funnels;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.CodeSource;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * Keeps the scans of large files in the user's cache folder, so that a later process need not make them again. An entry
 * is used only by the build that wrote it, for the version of the file that it was made of. Any other is written over.
 */
public final class ScanStore {
    private static final int FORMAT = 2;
    private static final long MAX_BYTES = 200 << 20;
    private static final Duration MAX_AGE = Duration.ofDays(30);
    private static final String ENDING = ".scan";
    private static final ObjectInputFilter PLAIN_DATA = ObjectInputFilter.Config.createFilter(
            "calcitesuggest.**;com.google.common.collect.*;java.lang.*;java.math.*;java.util.*;!*");

    private ScanStore() {}

    /** The scan of a file as a table of this name, which is made only if it is not stored. */
    public static <T extends Serializable> T get(
            Path file, String name, ReadOptions options, Models models, Class<T> type, Supplier<T> scan) {
        FileVersion version = FileVersion.of(file);
        if (version.size() <= ReadingCost.LARGE_BYTES || !models.equals(Models.shipped()) || folder().isEmpty()) {
            return scan.get();
        }
        Path entry =
                folder().orElseThrow().resolve(digest(List.of(version.file().toString(), name, options)) + ENDING);
        String stamp =
                String.join(" ", String.valueOf(FORMAT), build(type), build(TableTyper.class), version.toString());
        return read(entry, stamp, type).orElseGet(() -> {
            T made = FileVersion.whileUnchanged(List.of(version), scan);
            write(entry, stamp, made);
            return made;
        });
    }

    /** SUGGEST_CACHE names another folder, or is "off". */
    private static Optional<Path> folder() {
        String named = Strings.nullToEmpty(System.getenv("SUGGEST_CACHE"));
        String caches = Strings.nullToEmpty(System.getenv("XDG_CACHE_HOME"));
        Path usual = (caches.isEmpty() ? Path.of(System.getProperty("user.home"), ".cache") : Path.of(caches))
                .resolve("calcite-suggest");
        Optional<Path> folder =
                named.isEmpty() ? Optional.of(usual).filter(Path::isAbsolute) : Optional.of(Path.of(named));
        return folder.filter(unused -> !named.equals("off")).map(cache -> cache.resolve("scans"));
    }

    /** Another build may type the same cells otherwise. */
    private static String build(Class<?> part) {
        CodeSource source = part.getProtectionDomain().getCodeSource();
        File jar = new File(
                source == null ? "" : URLDecoder.decode(source.getLocation().getPath(), UTF_8));
        return jar + " " + jar.length() + " " + jar.lastModified();
    }

    private static String digest(Object key) {
        Hasher hasher = Hashing.sha256().newHasher();
        try (ObjectOutputStream out = new ObjectOutputStream(Funnels.asOutputStream(hasher))) {
            out.writeObject(key);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return hasher.hash().toString();
    }

    /** The compression has a checksum, so a damaged entry is never believed. */
    private static <T> Optional<T> read(Path entry, String stamp, Class<T> type) {
        try (InputStream packed = new GZIPInputStream(Files.newInputStream(entry))) {
            ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(packed.readAllBytes()));
            in.setObjectInputFilter(PLAIN_DATA);
            return in.readUTF().equals(stamp) ? Optional.of(type.cast(in.readObject())) : Optional.empty();
        } catch (IOException | ClassNotFoundException e) {
            return Optional.empty();
        }
    }

    private static void write(Path entry, String stamp, Serializable scan) {
        try {
            Path folder = Files.createDirectories(requireNonNull(entry.getParent()));
            // Only its owner may read a temporary file.
            Path partial = Files.createTempFile(folder, "partial", ENDING);
            try (ObjectOutputStream out = new ObjectOutputStream(
                    new BufferedOutputStream(new GZIPOutputStream(Files.newOutputStream(partial)) {
                        {
                            def.setLevel(Deflater.BEST_SPEED);
                        }
                    }))) {
                out.writeUTF(stamp);
                out.writeObject(scan);
            }
            Files.move(partial, entry, StandardCopyOption.ATOMIC_MOVE);
            dropOldest(folder);
        } catch (IOException e) {
            // The next process scans the file again.
        }
    }

    private static void dropOldest(Path folder) {
        File[] entries =
                requireNonNullElse(folder.toFile().listFiles((unused, name) -> name.endsWith(ENDING)), new File[0]);
        Map<File, Long> written = Maps.toMap(List.of(entries), File::lastModified);
        Arrays.sort(
                entries,
                Comparator.comparing((File entry) -> written.getOrDefault(entry, 0L))
                        .reversed());
        long bytes = 0;
        for (File entry : entries) {
            bytes += entry.length();
            if (bytes > MAX_BYTES || System.currentTimeMillis() - entry.lastModified() > MAX_AGE.toMillis()) {
                entry.delete();
            }
        }
    }
}
