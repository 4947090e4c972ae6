package calcitesuggest.driver.files;

import calcitesuggest.driver.files.base.TableSnapshot;
import calcitesuggest.driver.files.base.TableSource;
import calcitesuggest.driver.files.json.JsonSource;
import calcitesuggest.driver.files.parquet.ParquetSource;
import calcitesuggest.driver.files.text.TextSource;
import calcitesuggest.driver.files.workbook.WorkbookSource;
import calcitesuggest.model.Models;
import calcitesuggest.typing.ReadOptions;
import com.google.common.collect.ImmutableList;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Knows the kinds of file by their endings, and reads them as tables. */
public final class FileFormats {
    private static final Pattern ENDING = Pattern.compile("(?i)(?<=.)\\.[a-z]+(\\.gz)?$");

    private enum Format {
        TEXT(TextSource::new, "csv", "tsv", "tab", "psv", "txt", "dat"),
        JSON(JsonSource::new, "json", "jsonl", "ndjson", "geojson", "topojson"),
        PARQUET(ParquetSource::new, "parquet", "pq"),
        WORKBOOK(WorkbookSource::new, "xlsx", "xlsm", "xlsb", "xls", "ods"),
        ARCHIVE(ArchiveSource::whole, "zip");

        @SuppressWarnings("ImmutableEnumChecker") // a constructor
        private final Function<Path, TableSource> source;

        private final ImmutableList<String> endings;

        Format(Function<Path, TableSource> source, String... endings) {
            this.source = source;
            this.endings = ImmutableList.copyOf(endings);
        }

        static Optional<Format> of(Path file) {
            String name = file.getFileName().toString();
            String ending = name.substring(tableName(file).length()).toLowerCase(Locale.ROOT);
            return Arrays.stream(values())
                    .filter(format -> format.endings.contains(ending.replaceAll("^\\.|\\.gz$", "")))
                    .findFirst();
        }
    }

    private FileFormats() {}

    /** Reads a file as the table of the given name; of a workbook, the first sheet that is not empty. */
    public static TableSnapshot read(Path file, String name) {
        return source(file).read(name, ReadOptions.NONE, Models.shipped());
    }

    /** The source of a file's table. One with an unknown ending is taken for delimited text. */
    public static TableSource source(Path file) {
        return Format.of(file).orElse(Format.TEXT).source.apply(file);
    }

    /** The sources of all its tables: the sheets of a workbook that are not empty, or else the file itself. */
    public static List<? extends TableSource> tablesIn(Path file) {
        return isWorkbook(file) ? WorkbookSource.tablesIn(file) : List.of(source(file));
    }

    public static boolean hasKnownEnding(Path file) {
        return Format.of(file).isPresent();
    }

    public static boolean isText(Path file) {
        return Format.of(file).equals(Optional.of(Format.TEXT));
    }

    public static boolean isJson(Path file) {
        return Format.of(file).equals(Optional.of(Format.JSON));
    }

    public static boolean isParquet(Path file) {
        return Format.of(file).equals(Optional.of(Format.PARQUET));
    }

    public static boolean isWorkbook(Path file) {
        return Format.of(file).equals(Optional.of(Format.WORKBOOK));
    }

    /** Whether it is hidden, or is the lock file that Excel keeps beside an open workbook. */
    public static boolean isHidden(Path file) {
        String name = file.getFileName().toString();
        return name.startsWith(".") || name.startsWith("~$");
    }

    /** A file's name without its ending. */
    public static String tableName(Path file) {
        return ENDING.matcher(file.getFileName().toString()).replaceFirst("");
    }
}
