package calcitesuggest.driver.files.scan;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.layout.Header;
import calcitesuggest.layout.Line;
import calcitesuggest.model.Models;
import calcitesuggest.sheets.tidy.FirstTable;
import calcitesuggest.table.Reservoir;
import calcitesuggest.text.Phrases;
import calcitesuggest.text.UniqueNames;
import calcitesuggest.typing.ReadOptions;
import calcitesuggest.typing.TableTyper;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The one pass over a text file or sheet that sets its title and notes aside, counts its rows, gathers the evidence for
 * its types and draws its sample. Only the first lines and the sample are held in memory.
 */
public final class RecordScan {

    private static final int TOP_CELLS = 100_000;
    private static final int MAX_NOTES = 200;
    private static final int STRETCH = 1000;
    private static final int MAX_COUNTED_COLUMNS = 100;

    private final String table;
    private final Models models;
    private final char separator;
    private final List<Line> top;
    private final Header header;
    private final List<String> headerNames;

    private final int expectedWidth;
    private final TableTyper typer;
    private final Reservoir<KeptRow> sample;
    /** Lines that are notes if no data follows. */
    private final List<Line> held = new ArrayList<>();

    private final ScanWarnings doubts;
    private boolean heldBlank;
    private int width;

    /** The most fields up to a last one that is filled, in the header or any row. */
    private int usedWidth;

    private long blankLines;
    private long firstNote = Long.MAX_VALUE;

    /** The data lies between these two lines. */
    public record Extent(long lastOfHeader, long firstNote, int width) implements Serializable {
        /** Reads the rows of cells from records that are opened at their start. */
        public Supplier<Stream<@Nullable Object[]>> cells(Supplier<Records> again) {
            return () -> again.get().cells(this::holds);
        }

        /** Blank lines are no rows. In a table of one column, writers mark a NULL by an empty field in quotes. */
        boolean holds(Records record) {
            return record.number() > lastOfHeader
                    && record.number() < firstNote
                    && (record.filled() > 0 || (width == 1 && record.cells().length == 1));
        }
    }

    private RecordScan(
            String table, List<Line> top, Header header, ReadOptions options, char separator, Models models) {
        this.table = table;
        this.separator = separator;
        this.models = models;
        this.top = top;
        this.header = header;
        this.headerNames = header.names(top);

        this.width = header.isAbsent()
                ? data().stream().mapToInt(Line::size).findFirst().orElse(0)
                : headerNames.size();
        this.expectedWidth = width;
        this.usedWidth = IntStream.range(0, headerNames.size())
                        .filter(at -> !headerNames.get(at).isEmpty())
                        .max()
                        .orElse(0)
                + 1;
        this.doubts = new ScanWarnings(
                header.isAbsent() ? List.of() : top.get(header.start()).texts(),
                width,
                separator != TableTyper.NO_SEPARATOR);
        this.sample = Reservoir.ofRows(width, KeptRow::characters);
        List<String> known = names(width);
        this.typer = new TableTyper(
                options, at -> at < known.size() ? known.get(at) : names(at + 1).get(at));
    }

    /**
     * Reads the records to their end, and closes them.
     *
     * @param separator what parts the fields of their file
     */
    public static RecordScan of(String table, Records records, ReadOptions options, char separator, Models models) {
        try (records) {
            Integer headerRow = options.headerRow();
            List<Line> top = readTop(records, headerRow == null ? 0 : headerRow);
            FirstTable first = headerRow == null
                    ? FirstTable.in(top, separator, models)
                    : FirstTable.under(headerAt(headerRow, table, top));
            OptionalInt end = first.end();
            List<Line> own = end.isEmpty() ? top : Line.trimmed(top.subList(0, end.getAsInt()));
            RecordScan scan = new RecordScan(table, own, first.header(), options, separator, models);
            if (records.isCostlyToReread() && scan.width <= MAX_COUNTED_COLUMNS) {
                scan.typer.countCategories(scan.width);
            }
            scan.addAll(new LineRecords(scan.data().stream()));
            if (end.isEmpty()) {
                scan.addAll(records);
            }
            scan.finish();
            end.ifPresent(position -> scan.endBefore(top.get(position).number()));
            if (first.hasOthers() && end.isEmpty()) {
                scan.doubts.otherTables("It holds several tables, whose rows are read as one.");
            }
            return scan;
        }
    }

    private static List<Line> readTop(Records records, long headerRow) {
        List<Line> top = new ArrayList<>();
        int cells = 0;
        for (int filled = 0; (filled < Line.TOP_LINES && cells < TOP_CELLS) || records.number() <= headerRow; ) {
            if (!records.next()) {
                break;
            }
            Line line = records.line();
            top.add(line);
            cells += Math.max(1, line.size());
            filled += line.isBlank() ? 0 : 1;
        }
        return top;
    }

    private static Header headerAt(int row, String table, List<Line> top) {
        int position = (int) top.stream().filter(line -> line.number() < row).count();
        if (row > 0 && position == top.size()) {
            throw new SuggestException(Code.BAD_ARGUMENT, "Table " + table + " ends before header_row " + row + ".");
        }
        return new Header(position, row == 0 ? 0 : position + 1);
    }

    private List<Line> data() {
        return top.subList(header.end(), top.size());
    }

    /** In stretches: Java may leave a loop that never returns calling slow code, long after faster code is ready. */
    private void addAll(Records records) {
        boolean hasMore = true;
        while (hasMore) {
            hasMore = addStretch(records);
        }
    }

    private boolean addStretch(Records records) {
        Supplier<KeptRow> row = records::kept;
        for (int i = 0; i < STRETCH; i++) {
            if (!records.next()) {
                return false;
            }
            int filled = records.filled();
            if (filled == 0 || (expectedWidth > 1 && filled == 1) || (heldBlank && filled == 2 && expectedWidth > 2)) {
                hold(records.line());
            } else {
                release(held.size());
                add(records, row);
            }
        }
        return true;
    }

    private void hold(Line line) {
        if (held.size() == 2 * MAX_NOTES) {
            release(MAX_NOTES);
        }
        held.add(line);
        heldBlank |= line.isBlank();
    }

    /** Takes the first of the held lines as data. */
    private void release(int count) {
        if (count == 0) {
            return;
        }
        List<Line> lines = held.subList(0, count);
        Records records = new LineRecords(lines.stream());
        while (records.next()) {
            if (extent().holds(records)) {
                add(records, records::kept);
            } else {
                blankLines++;
            }
        }
        lines.clear();
        heldBlank = false;
    }

    private void add(Records record, Supplier<KeptRow> row) {
        usedWidth = Math.max(usedWidth, record.extent());
        width = Math.max(width, usedWidth);
        doubts.see(record);
        record.addTo(typer);
        sample.addLazily(row);
    }

    private void finish() {
        int notes = expectedWidth > 1 && !held.isEmpty() ? FirstTable.countNotes(data(), held, models) : 0;
        if (notes > 0) {
            firstNote = held.get(held.size() - notes).number();
        }
        release(held.size() - notes);
    }

    private void endBefore(long line) {
        firstNote = Math.min(firstNote, line);
        doubts.otherTables("Only its first table was read, which ends before row " + firstNote + ".");
    }

    private List<String> names(int count) {
        List<String> names = new ArrayList<>(headerNames);
        while (names.size() < count) {
            names.add("");
        }
        return UniqueNames.of(names);
    }

    /**
     * The table that was scanned.
     *
     * @param again opens the records from their start
     * @param format what kind of file it is, in words
     */
    public ScannedTable table(Supplier<Records> again, String format, List<String> fileWarnings) {
        return new ScannedTable(table, findings(format, fileWarnings), extent().cells(again));
    }

    public Scan findings(String format, List<String> fileWarnings) {
        return new Scan(
                // A separator at the end of every line makes no column.
                typer.formats(table, names(Math.max(1, width)).subList(0, usedWidth), separator),
                sample.items(),
                sample.seen(),
                format + "; " + describe(),
                Stream.concat(fileWarnings.stream(), warnings().stream()).toList(),
                typer.categories());
    }

    /** Whether the first line is the header and every other a row, in several columns. */
    public boolean isPlain() {
        return header.equals(new Header(0, 1)) && width > 1 && firstNote == Long.MAX_VALUE && blankLines == 0;
    }

    /** How many fields the widest line has. */
    public int fields() {
        return width;
    }

    public Extent extent() {
        return new Extent(header.end() == 0 ? 0 : top.get(header.end() - 1).number(), firstNote, expectedWidth);
    }

    /** Where the table was found, in words. */
    private String describe() {
        List<String> facts = new ArrayList<>();
        if (header.isAbsent()) {
            facts.add("no header");
        } else {
            long first = top.get(header.start()).number();
            long last = top.get(header.end() - 1).number();
            facts.add(first == last ? "header in row " + first : "header in rows " + first + " to " + last);
        }
        if (header.start() > 0) {
            facts.add(Phrases.count(header.start(), "line") + " of title skipped");
        }
        if (!held.isEmpty()) {
            facts.add(Phrases.count(held.size(), "line") + " of notes skipped from row " + firstNote);
        }
        if (blankLines > 0) {
            facts.add(Phrases.count(blankLines, "blank line") + " skipped");
        }
        return String.join("; ", facts);
    }

    private List<String> warnings() {
        List<String> warnings = doubts.list();
        if (header.start() > 0 || !held.isEmpty() || (header.isAbsent() && width > 0)) {
            warnings.add("It was read with " + describe() + ". READ with header_row changes where it starts.");
        }

        return warnings;
    }
}
