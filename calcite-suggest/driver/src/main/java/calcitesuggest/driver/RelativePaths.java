package calcitesuggest.driver;

import calcitesuggest.driver.folder.AllowedPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Takes the server's folders out of the paths in a message, so that clients learn nothing of its disk. */
record RelativePaths(Pattern folders) implements UnaryOperator<String> {
    private static final String START = "(?<![\\p{L}\\p{N}_./\\\\-])";
    private static final String END = "(?=[.,:;'\")]?(?:\\s|$))";

    static RelativePaths of(Settings settings) {
        List<Path> places = new ArrayList<>(AllowedPaths.roots(settings.data()));
        places.replaceAll(root -> Files.isRegularFile(root) ? root.resolveSibling("") : root);
        settings.models().ifPresent(places::add);
        // The longest first, since one folder may lie in another.
        String served = places.stream()
                .flatMap(RelativePaths::spellings)
                .filter(folder -> !folder.toString().isEmpty() && folder.getNameCount() > 0)
                .distinct()
                .sorted(Comparator.comparing(folder -> -folder.toString().length()))
                .map(folder -> Pattern.quote(folder.toString())
                        + (folder.isAbsolute() ? "(?:[/\\\\]+|" + END + ")|" : "[/\\\\]+|"))
                .collect(Collectors.joining());
        // The entries of an archive are unpacked into folders of their own there.
        String unpacked =
                Pattern.quote(Path.of(System.getProperty("java.io.tmpdir")).toString()) + "[/\\\\][^/\\\\\\s]+[/\\\\]";
        return new RelativePaths(Pattern.compile(START + "(?:" + served + unpacked + ")"));
    }

    private static Stream<Path> spellings(Path folder) {
        Path absolute = folder.toAbsolutePath();
        try {
            return Stream.of(folder, absolute, absolute.normalize(), absolute.toRealPath());
        } catch (IOException missing) {
            return Stream.of(folder, absolute, absolute.normalize());
        }
    }

    /** A served folder itself becomes a dot. */
    @Override
    public String apply(String message) {
        return folders.matcher(message).replaceAll(folder -> folder.group().matches("(?s).*[/\\\\]") ? "" : ".");
    }
}
