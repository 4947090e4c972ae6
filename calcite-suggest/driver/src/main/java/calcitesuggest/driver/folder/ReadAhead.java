package calcitesuggest.driver.folder;

import calcitesuggest.SuggestException;
import calcitesuggest.driver.files.FileTables;
import calcitesuggest.driver.files.TableSource;
import calcitesuggest.driver.folder.Listing.Place;
import calcitesuggest.typing.ReadOptions;
import calcitesuggest.udfs.catalog.ReadingCost;
import com.google.common.base.Strings;
import com.google.common.util.concurrent.ExecutionError;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Starts to read a statement's large file before there is a connection, so that this runs while Calcite loads. The
 * statement then finds it in the {@link FileCache}, or waits for it there. A wrong guess costs only time.
 *
 * <p>Only text and a workbook's cells are read so. The rest uses Calcite's classes, and two threads that initialise
 * those can deadlock.
 */
public final class ReadAhead {
    private static final Pattern TABLE = Pattern.compile(
            "(?i)\\b(?:FROM\\s|(?<function>PROFILE|TIDY|RESHAPE|(?:SUGGEST|SHEET)_\\w+)\\s*\\()\\s*[\"']?(?<table>\\w++)(?!\\s*[(.])");
    private static final Pattern READS_ALL = Pattern.compile("(?i)\\bSUGGEST_RELATIONSHIPS\\s*\\(\\s*\\)");
    private static final Pattern READS_CELLS = Pattern.compile("(?i)TIDY|RESHAPE|SHEET_\\w+");

    /** A workbook is compressed. */
    private static final long LARGE_WORKBOOK_BYTES = ReadingCost.LARGE_BYTES / 20;

    private ReadAhead() {}

    /** The name of the table that is being read, if any. */
    public static Optional<String> start(List<String> data, String statement) {
        Matcher found = TABLE.matcher(statement);
        boolean readsAll = READS_ALL.matcher(statement).find();
        if (!readsAll && !found.find()) {
            return Optional.empty();
        }
        String function = readsAll ? "" : Strings.nullToEmpty(found.group("function"));
        Optional<Map.Entry<String, Place>> file = new Listing(
                        data.stream().map(Place::parse).toList())
                .files().entrySet().stream()
                        .filter(each -> readsAll || each.getKey().equalsIgnoreCase(found.group("table")))
                        .filter(each -> isWorthIt(each.getValue(), function))
                        .findFirst();
        file.ifPresent(each -> {
            Thread reader = new Thread(() -> read(each.getKey(), each.getValue()), "suggest-read-ahead");
            reader.setDaemon(true);
            reader.start();
        });
        return file.map(Map.Entry::getKey);
    }

    private static boolean isWorthIt(Place place, String function) {
        if (place.isPattern()) {
            return false;
        }
        long bytes = place.path().toFile().length();
        boolean readsCells = READS_CELLS.matcher(function).matches();
        return place.isWorkbook()
                ? bytes > LARGE_WORKBOOK_BYTES && (readsCells || function.equalsIgnoreCase("SUGGEST_TIDY"))
                : bytes > ReadingCost.LARGE_BYTES && !readsCells && FileTables.isText(place.path());
    }

    private static void read(String name, Place place) {
        try {
            TableSource source = FileTables.source(place.path());
            if (place.isWorkbook()) {
                FileCache.grid(source);
            } else {
                FileCache.table(source, name, ReadOptions.NONE);
            }
        } catch (SuggestException | ExecutionError e) {
            // The statement meets the same failure, and reports it.
        }
    }
}
