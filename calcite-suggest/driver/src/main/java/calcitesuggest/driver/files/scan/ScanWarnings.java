package calcitesuggest.driver.files.scan;

import calcitesuggest.text.Phrases;
import java.util.ArrayList;
import java.util.List;

/** Watches the rows of a scan for what a user should know before trusting a sum over them. */
final class ScanWarnings {
    /** A quoted field of so many lines more likely has a quote that was never meant to open it. */
    private static final int MAX_LINES_OF_A_RECORD = 20;

    private final List<String> headerCells;
    private final int width;
    private final boolean isText;
    private final Occurrences longRows = new Occurrences();
    private final Occurrences repeatedHeaders = new Occurrences();
    private final Occurrences totals = new Occurrences();
    private final Occurrences longQuotes = new Occurrences();
    private String otherTables = "";
    private long shortRows;
    private long lastShortRow;
    private long lastRow;

    /** How often something was met, and where first. */
    private static final class Occurrences {
        long count;
        long firstLine;

        void add(long line) {
            firstLine = count++ == 0 ? line : firstLine;
        }
    }

    /** @param headerCells the filled cells of the header's first line; none without a header */
    ScanWarnings(List<String> headerCells, int width, boolean isText) {
        this.headerCells = headerCells;
        this.width = width;
        this.isText = isText;
    }

    void otherTables(String whatWasRead) {
        otherTables = whatWasRead + " SHEET_TABLES lists the tables, and TIDY with a range reads one.";
    }

    void see(Records record) {
        lastRow = record.number();
        if (record.extent() > width) {
            longRows.add(lastRow);
        }
        if (record.size() < width) {
            shortRows++;
            lastShortRow = lastRow;
        }
        if (!headerCells.isEmpty()
                && record.startsWith(headerCells.get(0))
                && record.line().texts().equals(headerCells)) {
            repeatedHeaders.add(lastRow);
        }
        if (totals.count == 0 && TotalRows.isOne(record)) {
            totals.add(lastRow);
        }
        if (isText && record.lines() >= MAX_LINES_OF_A_RECORD) {
            longQuotes.add(lastRow);
        }
    }

    /** The gravest first. */
    List<String> list() {
        List<String> warnings = new ArrayList<>();
        if (!otherTables.isEmpty()) {
            warnings.add(otherTables);
        }
        if (longQuotes.count > 0) {
            warnings.add("A quote in row " + longQuotes.firstLine + " makes one cell of " + MAX_LINES_OF_A_RECORD
                    + " lines or more. If those are rows, use READ with quote => ''.");
        }
        if (isText && shortRows == 1 && lastShortRow == lastRow) {
            warnings.add("Its last row, " + lastRow + ", has fewer fields than all others. The file may be cut short.");
        }
        if (longRows.count > 0 && !headerCells.isEmpty()) {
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
