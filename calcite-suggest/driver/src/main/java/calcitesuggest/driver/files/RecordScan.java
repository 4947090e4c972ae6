package calcitesuggest.driver.files;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.layout.Header;
import calcitesuggest.layout.LayoutFinder;
import calcitesuggest.layout.Line;
import calcitesuggest.layout.ReportLayoutFinder;
import calcitesuggest.model.Models;
import calcitesuggest.table.Reservoir;
import calcitesuggest.table.Sample;
import calcitesuggest.text.Phrases;
import calcitesuggest.text.UniqueNames;
import calcitesuggest.typing.ReadOptions;
import calcitesuggest.typing.TableTyper;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The one pass over a text file or sheet that sets its title and notes aside, counts its rows, gathers the evidence for
 * its types and draws its sample. Only the first lines and the sample are held in memory.
 */
final class RecordScan {
    private static final int TOP_LINES = 100;
    private static final int TOP_CELLS = 100_000;
    private static final int MAX_NOTES = 200;
    private static final int STRETCH = 1000;
    private static final LayoutFinder FINDER = new ReportLayoutFinder(Models.shipped());

    private final String table;
    private final List<Line> top;
    private final Header header;
    private final List<String> headerNames;
    private final List<String> headerCells;
    private final int expectedWidth;
    private final TableTyper typer;
    private final Reservoir<@Nullable Object[]> sample;
    /** Lines that are notes if no data follows. */
    private final List<Line> held = new ArrayList<>();

    private final Occurrences longRows = new Occurrences();
    private final Occurrences repeatedHeaders = new Occurrences();
    private final Occurrences totals = new Occurrences();
    private boolean heldBlank;
    private boolean hasFurtherTables;
    private int width;
    private long blankLines;
    private long firstNote = Long.MAX_VALUE;

    /** The data lies between these two lines. */
    record Extent(long lastOfHeader, long firstNote, int width) {
        /** Blank lines are no rows. In a table of one column, writers mark a NULL by an empty field in quotes. */
        boolean holds(Records record) {
            return record.number() > lastOfHeader
                    && record.number() < firstNote
                    && (record.filled() > 0 || (width == 1 && record.cells().length == 1));
        }
    }

    /** How often something was met, and where first. */
    private static final class Occurrences {
        long count;
        long firstLine;

        void add(long line) {
            firstLine = count++ == 0 ? line : firstLine;
        }
    }

    private RecordScan(String table, List<Line> top, Header header, ReadOptions options) {
        this.table = table;
        this.top = top;
        this.header = header;
        this.headerNames = header.names(top);
        this.headerCells =
                header.isAbsent() ? List.of() : top.get(header.start()).texts();
        this.width = header.isAbsent()
                ? data().stream().mapToInt(Line::size).findFirst().orElse(0)
                : headerNames.size();
        this.expectedWidth = width;
        this.sample = new Reservoir<>(Sample.capacity(width));
        List<String> known = names(width);
        this.typer = new TableTyper(
                options, at -> at < known.size() ? known.get(at) : names(at + 1).get(at));
    }

    /** Reads the records to their end, and closes them. */
    static RecordScan of(String table, Records records, ReadOptions options) {
        try (records) {
            List<Line> top = readTop(records, options.headerRow() == null ? 0 : options.headerRow());
            OptionalInt end = options.headerRow() == null ? FINDER.findEnd(top) : OptionalInt.empty();
            List<Line> own = end.isEmpty() ? top : Line.trimmed(top.subList(0, end.getAsInt()));
            RecordScan scan = new RecordScan(table, own, findHeader(table, top, options), options);
            scan.addAll(new LineRecords(scan.data().stream()));
            if (end.isEmpty()) {
                scan.addAll(records);
            }
            scan.finish();
            end.ifPresent(position -> scan.endBefore(top.get(position).number()));
            return scan;
        }
    }

    private static List<Line> readTop(Records records, long headerRow) {
        List<Line> top = new ArrayList<>();
        int cells = 0;
        for (int filled = 0; (filled < TOP_LINES && cells < TOP_CELLS) || records.number() <= headerRow; ) {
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

    private static Header findHeader(String table, List<Line> top, ReadOptions options) {
        Integer row = options.headerRow();
        if (row == null) {
            return FINDER.findHeader(top);
        }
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
        Supplier<@Nullable Object[]> cells = records::cells;
        for (int i = 0; i < STRETCH; i++) {
            if (!records.next()) {
                return false;
            }
            int filled = records.filled();
            if (filled == 0 || (expectedWidth > 1 && filled == 1) || (heldBlank && filled == 2 && expectedWidth > 2)) {
                hold(records.line());
            } else {
                release(held.size());
                add(records, cells);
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
                add(records, records::cells);
            } else {
                blankLines++;
            }
        }
        lines.clear();
        heldBlank = false;
    }

    private void add(Records record, Supplier<@Nullable Object[]> cells) {
        if (record.extent() > expectedWidth) {
            width = Math.max(width, record.extent());
            longRows.add(record.number());
        }
        if (!headerCells.isEmpty()
                && record.startsWith(headerCells.get(0))
                && record.line().texts().equals(headerCells)) {
            repeatedHeaders.add(record.number());
        }
        if (record.startsWith("Total") || record.startsWith("TOTAL") || record.startsWith("Grand Total")) {
            totals.add(record.number());
        }
        record.addTo(typer);
        sample.addLazily(cells);
    }

    private void finish() {
        int notes = expectedWidth > 1 && !held.isEmpty() ? FINDER.countNotes(data(), held) : 0;
        if (notes > 0) {
            firstNote = held.get(held.size() - notes).number();
        }
        release(held.size() - notes);
    }

    private void endBefore(long line) {
        firstNote = Math.min(firstNote, line);
        hasFurtherTables = true;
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
     * @param separator what parts its fields
     */
    ScannedTable table(Supplier<Records> again, String format, char separator, List<String> fileWarnings) {
        Extent extent = extent();
        return new ScannedTable(
                table,
                typer.formats(table, names(Math.max(1, width)), separator),
                sample.items(),
                sample.seen(),
                () -> again.get().cells(extent::holds),
                format + "; " + describe(),
                Stream.concat(fileWarnings.stream(), warnings().stream()).toList());
    }

    /** Whether the first line is the header and every other a row, in several columns. */
    boolean isPlain() {
        return header.equals(new Header(0, 1)) && width > 1 && firstNote == Long.MAX_VALUE && blankLines == 0;
    }

    private Extent extent() {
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
        List<String> warnings = new ArrayList<>();
        if (header.start() > 0 || !held.isEmpty() || (header.isAbsent() && width > 0)) {
            warnings.add("It was read with " + describe() + ". READ with header_row changes where it starts.");
        }
        if (hasFurtherTables) {
            warnings.add("Only its first table was read, which ends before row " + firstNote
                    + ". SHEET_TABLES lists the others, and TIDY with a range reads one.");
        }
        if (longRows.count > 0 && !header.isAbsent()) {
            warnings.add("There are more fields than names in " + Phrases.count(longRows.count, "row")
                    + ", first in row " + longRows.firstLine
                    + ". They are kept in further columns; check for a delimiter that lacks quotes.");
        }
        if (repeatedHeaders.count > 0) {
            warnings.add("The header is repeated in " + Phrases.count(repeatedHeaders.count, "row") + ", first in row "
                    + repeatedHeaders.firstLine + ". TIDY removes the repeats.");
        }
        if (totals.count > 0) {
            warnings.add("Row " + totals.firstLine
                    + " looks like a total, which a sum would count twice. TIDY leaves totals out.");
        }
        return warnings;
    }
}
