package calcitesuggest.driver.files;

import calcitesuggest.Cancellation;
import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.files.base.TableSnapshot;
import calcitesuggest.driver.files.base.TableSource;
import calcitesuggest.driver.files.workbook.SheetSource;
import calcitesuggest.model.Models;
import calcitesuggest.typing.ReadOptions;
import com.google.common.base.CharMatcher;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.List;
import java.util.Map;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/** The files that match a glob, as one table. */
public record PatternSource(String glob) implements TableSource {

    private static final CharMatcher WILDCARD = CharMatcher.anyOf("*?[{");

    /** Each holds its sample until all are read. */
    private static final int FILES_AT_ONCE = 8;

    public static boolean isPattern(String text) {
        return WILDCARD.matchesAnyOf(text);
    }

    @Override
    public String location() {
        return glob;
    }

    /** The part of the glob before its first wildcard's folder. */
    private String prefix() {
        return glob.substring(0, glob.replace('\\', '/').lastIndexOf('/', WILDCARD.indexIn(glob)) + 1);
    }

    public Path folder() {
        return Path.of(prefix());
    }

    @Override
    public List<Path> files() {
        Path base = folder();
        String rest = glob.substring(prefix().length());
        int depth =
                rest.contains("**") ? Integer.MAX_VALUE : CharMatcher.is('/').countIn(rest) + 1;
        try (Stream<Path> found = Files.walk(base, depth, FileVisitOption.FOLLOW_LINKS)) {
            // As in a shell, **/ also stands for no folder at all.
            PathMatcher matcher = FileSystems.getDefault().getPathMatcher("glob:" + rest.replace("**/", "{**/,}"));
            List<Path> files = found.filter(file -> Files.isRegularFile(file) && !FileFormats.isHidden(file))
                    .filter(file -> matcher.matches(base.relativize(file)))
                    .sorted()
                    .toList();
            if (files.isEmpty()) {
                throw new SuggestException(Code.BAD_FILE, "No file matches " + glob + ".");
            }
            return files;
        } catch (IOException | UncheckedIOException | PatternSyntaxException e) {
            throw new SuggestException(
                    Code.BAD_FILE, "Cannot list the files of " + glob + ". Check its folder and brackets.", e);
        }
    }

    private record Member(String label, TableSource source) {}

    @Override
    public TableSnapshot read(String name, ReadOptions options, Models models) {
        FileUnion union = new FileUnion(glob, options);
        List<Path> files = files();
        // Other readers use Calcite's classes, and two threads that initialise those can deadlock.
        boolean areText = files.stream().allMatch(FileFormats::isText);
        Cancellation.Signal signal = Cancellation.signal().orElse(() -> {});
        List<Member> members = files.stream().flatMap(this::members).toList();
        for (List<Member> some : Lists.partition(members, areText ? FILES_AT_ONCE : 1)) {
            List<TableSnapshot> tables = some.parallelStream()
                    .map(member -> Cancellation.during(
                            signal, () -> member.source().read(name, options.withTypes(Map.of()), models)))
                    .toList();
            Streams.forEachPair(some.stream(), tables.stream(), (member, table) -> union.add(member.label(), table));
        }
        return union.table(name);
    }

    /** Every sheet counts: to take only the first would lose the others without a word. */
    private Stream<Member> members(Path file) {
        String label = folder().relativize(file).toString();
        List<? extends TableSource> sources = FileFormats.tablesIn(file);
        return sources.stream()
                .map(source -> new Member(
                        sources.size() > 1 && source instanceof SheetSource sheet
                                ? label + ": " + sheet.sheetName()
                                : label,
                        source));
    }
}
