package calcitesuggest.driver.folder;

import calcitesuggest.SuggestException;
import calcitesuggest.driver.files.FileTables;
import calcitesuggest.driver.folder.Listing.Place;
import calcitesuggest.typing.ReadOptions;
import calcitesuggest.udfs.catalog.ReadingCost;
import com.google.common.util.concurrent.ExecutionError;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Starts the scan of a statement's large text file before there is a connection, so that it runs while Calcite loads.
 * The statement then finds it in the {@link FileCache}, or waits for it there. A wrong guess costs only time.
 */
public final class ReadAhead {
    private static final Pattern TABLE =
            Pattern.compile("(?i)\\b(?:FROM\\s|(?:PROFILE|SUGGEST_\\w+)\\s*\\()\\s*[\"']?(\\w++)(?!\\s*[(.])");

    private ReadAhead() {}

    /** The name of the table whose scan was started, if any. */
    public static Optional<String> start(List<String> data, String statement) {
        Optional<Map.Entry<String, Place>> file = TABLE.matcher(statement)
                .results()
                .findFirst()
                .flatMap(name -> new Listing(data.stream().map(Place::parse).toList())
                        .files().entrySet().stream()
                                .filter(each -> each.getKey().equalsIgnoreCase(name.group(1)))
                                .findFirst())
                .filter(each -> isLargeText(each.getValue()));
        file.ifPresent(each -> {
            Thread scan = new Thread(() -> scan(each.getKey(), each.getValue()), "suggest-read-ahead");
            scan.setDaemon(true);
            scan.start();
        });
        return file.map(Map.Entry::getKey);
    }

    /** Other formats use Calcite's classes, and two threads that initialise those can deadlock. */
    private static boolean isLargeText(Place place) {
        return !place.isPattern()
                && FileTables.isText(place.path())
                && place.path().toFile().length() > ReadingCost.LARGE_BYTES;
    }

    private static void scan(String name, Place place) {
        try {
            FileCache.table(FileTables.source(place.path()), name, ReadOptions.NONE);
        } catch (SuggestException | ExecutionError e) {
            // The statement meets the same failure, and reports it.
        }
    }
}
