package calcitesuggest.driver.files.workbook;

import calcitesuggest.SuggestException;
import calcitesuggest.driver.files.base.BadFile;
import calcitesuggest.driver.files.base.FileVersion;
import calcitesuggest.driver.files.base.SingleFileSource;
import calcitesuggest.driver.files.base.TableSnapshot;
import calcitesuggest.driver.files.scan.LineRecords;
import calcitesuggest.driver.files.scan.RecordScan;
import calcitesuggest.driver.files.scan.Records;
import calcitesuggest.grid.Cell;
import calcitesuggest.grid.Grid;
import calcitesuggest.layout.Line;
import calcitesuggest.model.Models;
import calcitesuggest.typing.ReadOptions;
import calcitesuggest.typing.TableTyper;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.Streams;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** One sheet of a workbook. */
public record SheetSource(Path path, int position, String sheetName) implements SingleFileSource {
    /** A sheet up to this size is parsed once and held. A larger one is streamed, and so without its merges. */
    private static final int HELD_CELLS = 500_000;

    /** All its sheets share the list of sheets, the styles and the strings, which would be parsed again for each. */
    private static final Cache<FileVersion, Workbook> LAST_OPENED =
            CacheBuilder.newBuilder().maximumSize(1).softValues().build();

    private static Workbook open(Path path) {
        FileVersion version = FileVersion.of(path);
        Workbook known = LAST_OPENED.getIfPresent(version);
        if (known != null) {
            return known;
        }
        boolean isSettled = version.isSettled();
        Workbook opened = Workbook.open(path);
        if (isSettled && opened.sheetNames().size() > 1) {
            LAST_OPENED.put(version, opened);
        }
        return opened;
    }

    /** The sheets that are not empty; of an empty workbook, the first. */
    public static List<SheetSource> filledIn(Path path) {
        Workbook workbook = open(path);
        List<String> names = workbook.sheetNames();
        if (names.isEmpty()) {
            throw BadFile.of(path.toString(), "its list of sheets", "it has no worksheet", null);
        }
        List<SheetSource> filled = IntStream.range(0, names.size())
                .filter(position -> names.size() == 1 || !isEmpty(workbook, position))
                .mapToObj(position -> new SheetSource(path, position, names.get(position)))
                .toList();
        return filled.isEmpty() ? List.of(new SheetSource(path, 0, names.get(0))) : filled;
    }

    private static boolean isEmpty(Workbook workbook, int position) {
        try (SheetRows rows = workbook.rows(position)) {
            return !rows.hasNext();
        } catch (SuggestException broken) {
            return false; // It stays listed, and fails the queries that use it.
        }
    }

    @Override
    public String location() {
        return path + ", sheet " + sheetName;
    }

    @Override
    public Optional<Grid> grid() {
        return Optional.of(open(path).grid(position));
    }

    @Override
    public TableSnapshot read(String name, ReadOptions options, Models models) {
        Workbook workbook = open(path);
        List<List<Cell>> top = new ArrayList<>();
        int margin = Integer.MAX_VALUE;
        long cells = 0;
        Grid held;
        try (SheetRows rows = workbook.rows(position)) {
            // Empty columns on the left are no part of the table, but only the whole sheet shows that they are empty.
            while (rows.hasNext() && (cells <= HELD_CELLS || margin > 0)) {
                List<Cell> row = Objects.requireNonNull(rows.next());
                margin = Math.min(margin, firstFilled(row));
                if (cells <= HELD_CELLS) {
                    top.add(row);
                }
                cells += Math.max(1, row.size());
            }
            held = Grid.of(top.iterator()).withMerges(cells <= HELD_CELLS ? rows.merges() : List.of());
        }
        int left = Math.min(margin, held.width());
        int width = held.width();
        Supplier<Records> streamed = () -> stream(left, width);
        Records records = cells > HELD_CELLS
                ? streamed.get()
                : new LineRecords(IntStream.range(0, held.height()).mapToObj(row -> Line.of(held, row, left)));
        return RecordScan.of(name, records, options, TableTyper.NO_SEPARATOR, models)
                .table(streamed, "Sheet " + sheetName, List.of());
    }

    private static int firstFilled(List<Cell> row) {
        return IntStream.range(0, row.size())
                .filter(column -> !row.get(column).isBlank())
                .findFirst()
                .orElse(Integer.MAX_VALUE);
    }

    private Records stream(int left, int width) {
        SheetRows rows = open(path).rows(position);
        return new LineRecords(Streams.mapWithIndex(
                        Streams.stream(rows),
                        (row, index) -> Line.of(index + 1, Objects.requireNonNull(row), left, width))
                .onClose(rows::close));
    }
}
