package calcitesuggest.driver.folder;

import calcitesuggest.SuggestException;
import calcitesuggest.driver.files.FileFormats;
import calcitesuggest.driver.files.base.TableSource;
import calcitesuggest.model.Models;
import calcitesuggest.typing.ReadOptions;
import calcitesuggest.udfs.catalog.ReadingCost;
import calcitesuggest.udfs.function.Parameter;
import calcitesuggest.udfs.function.Signature.Trait;
import calcitesuggest.udfs.grammar.Lexer;
import calcitesuggest.udfs.registry.FunctionRegistry;
import com.google.common.base.CharMatcher;
import com.google.common.collect.Streams;
import com.google.common.util.concurrent.ExecutionError;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import org.duckdb.DuckDBDriver;
import org.jspecify.annotations.Nullable;

/**
 * Starts to read a statement's large file before there is a connection, so that this runs while Calcite loads. The
 * statement then finds it in the {@link FileCache}, or waits for it there. A wrong guess costs only time.
 * DuckDB's library is loaded meanwhile too, if the statement will need it.
 *
 * <p>Only text, JSON and a workbook's cells are read so. The rest uses Calcite's classes, and two threads that initialise
 * those can deadlock.
 */
public final class ReadAhead {
    /** A workbook is compressed. */
    private static final long LARGE_WORKBOOK_BYTES = ReadingCost.LARGE_BYTES / 20;

    private ReadAhead() {}

    /** The name of the table that is being read, if any. */
    public static Optional<String> start(List<String> data, String statement) {
        Listing listing = new Listing(data.stream().map(DataLocation::parse).toList());
        Optional<String> read = Optional.empty();
        boolean needsEngine = false;
        for (Mention mention : mentions(statement)) {
            for (Map.Entry<String, DataLocation> file : listing.files().entrySet()) {
                DataLocation place = file.getValue();
                if (mention.names(file.getKey())
                        && !place.isPattern()
                        && place.entry() == null
                        && needs(mention, place)) {
                    boolean isLarge = isLarge(place);
                    needsEngine |= FileFormats.isParquet(place.path()) || (isLarge && mention.function() == null);
                    if (isLarge && read.isEmpty()) {
                        read = Optional.of(file.getKey());
                        inBackground(() -> read(file.getKey(), place));
                    }
                }
            }
        }
        if (needsEngine) {
            inBackground(ReadAhead::loadEngine);
        }
        return read;
    }

    private static void inBackground(Runnable work) {
        Thread thread = new Thread(work, "suggest-read-ahead");
        thread.setDaemon(true);
        thread.start();
    }

    /** A name after FROM, or a call's first argument, which a function of the whole schema lacks. */
    private record Mention(
            @Nullable String function, @Nullable String table) {
        boolean names(String file) {
            return table == null || file.equalsIgnoreCase(table);
        }
    }

    private static List<Mention> mentions(String statement) {
        List<String> words =
                Streams.stream(new Lexer(statement, 0)).map(Lexer.Lexeme::text).toList();
        List<Mention> mentions = new ArrayList<>();
        for (int i = 2; i < words.size(); i++) {
            boolean isArgument = words.get(i - 1).equals("(");
            boolean isWhole = i + 1 == words.size() || !Set.of("(", ".").contains(words.get(i + 1));
            if (isWhole && (isArgument || words.get(i - 1).equalsIgnoreCase("FROM"))) {
                String table = words.get(i).equals(")")
                        ? null
                        : CharMatcher.anyOf("\"'").trimFrom(words.get(i));
                mentions.add(new Mention(isArgument ? words.get(i - 2) : null, table));
            }
        }
        return mentions;
    }

    private static boolean isLarge(DataLocation place) {
        long bytes = place.path().toFile().length();
        return place.isWorkbook()
                ? bytes > LARGE_WORKBOOK_BYTES
                : bytes > ReadingCost.LARGE_BYTES
                        && (FileFormats.isText(place.path()) || FileFormats.isJson(place.path()));
    }

    /** Whether a function, or a plain FROM, needs what would be read: a workbook's cells, or a text file's sample. */
    private static boolean needs(Mention mention, DataLocation place) {
        String function = mention.function();
        if (function == null) {
            return !place.isWorkbook();
        }
        return FunctionRegistry.signature(function)
                .filter(signature -> signature.has(place.isWorkbook() ? Trait.READS_CELLS : Trait.READS_SAMPLE))
                .filter(signature -> mention.table() != null
                        || signature.parameters().stream().noneMatch(Parameter::required))
                .isPresent();
    }

    private static void read(String name, DataLocation place) {
        try {
            TableSource source = place.source();
            if (place.isWorkbook()) {
                FileCache.grid(source);
            } else {
                FileCache.table(source, name, ReadOptions.NONE, Models.shipped());
            }
        } catch (SuggestException | ExecutionError e) {
            // The statement meets the same failure, and reports it.
        }
    }

    private static void loadEngine() {
        try {
            new DuckDBDriver().connect("jdbc:duckdb:", new Properties()).close();
        } catch (SQLException | LinkageError e) {
            // The statement reports it.
        }
    }
}
