package calcitesuggest.harvest.source;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.harvest.trace.Digests;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * A folder of programs and their data.
 *
 * @param name what its cases give as their source
 * @param location its path or URL, without any password
 * @param files relative to the root; no hidden ones, no links and no installed packages
 */
public record Repository(String name, String location, Path root, List<Path> files) {
    private static final Pattern URL = Pattern.compile("(?:https?|ssh|git|file)://.+|[\\w.-]+@[\\w.-]+:.+");
    private static final Pattern PASSWORD = Pattern.compile("(?<=://)[^/]*@");
    private static final Pattern OWNER_AND_NAME = Pattern.compile(".*[/:]([^/:]+/[^/]+?)(?:\\.git)?/*$");
    private static final Set<String> INSTALLED = Set.of("site-packages", "node_modules");

    static boolean isUrl(String source) {
        return URL.matcher(source).matches();
    }

    /** A folder, a bare git repository or a git URL. The last two are cloned into {@code clones}. */
    public static Repository at(String source, Path clones) throws IOException {
        if (isUrl(source)) {
            return atUrl(source, clones);
        }
        Path folder = Path.of(source);
        return isBare(folder) ? inBareFolder(folder.toRealPath(), clones) : inFolder(folder);
    }

    /** The files of its newest commit, less any whose content it lacks, as a mirror without large files does. */
    private static Repository inBareFolder(Path bare, Path clones) throws IOException {
        String location = bare.toString();
        return cloned(location, clones, target -> {
            gitClone(location, location, target, "--shared", "--no-checkout");
            if (!git("-C", target.toString(), "read-tree", "HEAD").succeeded()) {
                throw new SuggestException(Code.SOURCE_FAILED, location + " has no commit on its default branch.");
            }
            git("-C", target.toString(), "checkout-index", "--all");
        });
    }

    /** By the signs that git itself goes by. */
    private static boolean isBare(Path folder) {
        return Files.isRegularFile(folder.resolve("HEAD"))
                && Files.isDirectory(folder.resolve("objects"))
                && Files.isDirectory(folder.resolve("refs"));
    }

    public static Repository inFolder(Path folder) {
        if (isBare(folder)) {
            throw new SuggestException(Code.BAD_ARGUMENT, folder + " is a bare git repository. Give a clone of it.");
        }
        if (!Files.isDirectory(folder)) {
            throw new SuggestException(Code.BAD_ARGUMENT, "There is no folder " + folder + ".");
        }
        try {
            Path root = folder.toRealPath();
            return new Repository(String.valueOf(root.getFileName()), root.toString(), root, list(root));
        } catch (IOException e) {
            throw new SuggestException(Code.BAD_FILE, "Cannot read " + folder + ": " + e, e);
        }
    }

    /** The newest commit at a git URL, cloned into {@code clones} unless it is there already. */
    public static Repository atUrl(String url, Path clones) throws IOException {
        String location = PASSWORD.matcher(url).replaceFirst("");
        return cloned(location, clones, target -> gitClone(url, location, target, "--depth=1"));
    }

    private static Repository cloned(String location, Path clones, Consumer<Path> cloning) throws IOException {
        Path clone = clones.resolve(Digests.of(location));
        if (!Files.isDirectory(clone)) {
            Path partial = Files.createTempDirectory(Files.createDirectories(clones), "partial");
            cloning.accept(partial);
            Files.move(partial, clone);
        }
        return new Repository(OWNER_AND_NAME.matcher(location).replaceFirst("$1"), location, clone, list(clone));
    }

    private static Subprocess git(String... arguments) {
        ProcessBuilder git = new ProcessBuilder(Lists.asList("git", arguments));
        git.environment().put("GIT_TERMINAL_PROMPT", "0");
        // A repository may name any host for its large files.
        git.environment().put("GIT_LFS_SKIP_SMUDGE", "1");
        return Subprocess.run(git);
    }

    private static void gitClone(String url, String location, Path target, String... options) {
        List<String> arguments = new ArrayList<>(List.of("clone", "--quiet"));
        Collections.addAll(arguments, options);
        Collections.addAll(arguments, "--", url, target.toString());
        Subprocess clone = git(arguments.toArray(String[]::new));
        if (!clone.succeeded()) {
            String reason = clone.output().lines().findFirst().orElse("").replace(url, location);
            throw new SuggestException(Code.SOURCE_FAILED, "Cannot clone " + location + ": " + reason);
        }
    }

    public static boolean isHidden(Path path) {
        return String.valueOf(path.getFileName()).startsWith(".");
    }

    private static List<Path> list(Path root) throws IOException {
        List<Path> files = new ArrayList<>();
        Files.walkFileTree(root, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                boolean foreign = isHidden(folder) || INSTALLED.contains(String.valueOf(folder.getFileName()));
                return foreign && !folder.equals(root) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (attributes.isRegularFile() && !isHidden(file)) {
                    files.add(root.relativize(file));
                }
                return FileVisitResult.CONTINUE;
            }
        });
        return files.stream().sorted().toList();
    }
}
