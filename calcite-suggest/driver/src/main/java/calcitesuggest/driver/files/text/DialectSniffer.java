package calcitesuggest.driver.files.text;

import calcitesuggest.SuggestException;
import calcitesuggest.driver.files.base.Limits;
import calcitesuggest.driver.files.scan.Records;
import calcitesuggest.driver.files.text.Dialect.Quirk;
import calcitesuggest.layout.Line;
import calcitesuggest.typing.CellKind;
import calcitesuggest.typing.ReadOptions;
import com.google.common.base.CharMatcher;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Finds a text file's dialect from its start. After van den Burg, Nazábal and Sutton, "Wrangling messy CSV files"
 * (2019): the best dialect gives lines of one width whose cells look like values. Each candidate costs a parse of at
 * most 100 records, and only those whose characters occur are tried.
 */
final class DialectSniffer {
    static final int HEAD_CHARACTERS = 1 << 17;
    private static final int RECORDS = 100;
    private static final List<String> DELIMITERS = List.of(",", ";", "\t", "|", "\u0001", "\u001f", "~", "^", ":", " ");
    /** These occur in ordinary text, so they must part every line alike. */
    private static final CharMatcher WEAK = CharMatcher.anyOf("~^: ");

    private static final CharMatcher STRONG = CharMatcher.anyOf(",;\t|\u0001\u001f");
    private static final Pattern EXCEL_HINT = Pattern.compile("\"?sep=([,;|\t:])\"?[\r\n]");
    /** What a dialect must beat, or else the file has one column. */
    private static final double ONE_COLUMN_SCORE = 0.3;

    private final String head;
    private final boolean isWhole;
    private final ReadOptions options;

    DialectSniffer(String head, ReadOptions options) {
        this.head = head;
        this.isWhole = head.length() < HEAD_CHARACTERS;
        this.options = options;
    }

    Dialect sniff() {
        Matcher hint = EXCEL_HINT.matcher(head);
        String given = options.delimiter() == null && hint.lookingAt() ? hint.group(1) : options.delimiter();
        Dialect best = null;
        double bestScore = given == null ? ONE_COLUMN_SCORE : -1;
        for (String delimiter : given == null ? DELIMITERS : List.of(given)) {
            if (given == null && (!head.contains(delimiter) || (best != null && WEAK.matchesAllOf(delimiter)))) {
                continue;
            }
            for (Dialect dialect : candidates(delimiter)) {
                double score = score(dialect);
                if (score > bestScore) {
                    best = dialect;
                    bestScore = score;
                }
            }
        }
        return best == null ? oneColumn() : best;
    }

    /** The likeliest comes first, and wins a tie. */
    private List<Dialect> candidates(String delimiter) {
        String given = options.quote();
        char quote = given == null ? '"' : given.isEmpty() ? Dialect.NO_QUOTE : given.charAt(0);
        List<Dialect> dialects = new ArrayList<>();
        if (given == null
                && head.contains("'" + delimiter)
                && (head.contains(delimiter + "'") || head.contains("\n'"))) {
            dialects.add(new Dialect(delimiter, '\'', Quirk.NONE));
        }
        dialects.add(0, new Dialect(delimiter, quote, isPadded(delimiter) ? Quirk.PADDED : Quirk.NONE));
        if (!delimiter.equals(" ")
                && (head.contains(delimiter + " " + quote)
                        || head.contains(quote + " " + delimiter)
                        || (!delimiter.equals("\t") && head.contains("\t" + delimiter + quote)))) {
            dialects.add(new Dialect(delimiter, quote, Quirk.PADDED));
        }
        if (head.contains("\\" + quote)) {
            dialects.add(new Dialect(delimiter, quote, Quirk.BACKSLASH));
        }
        if (given == null && head.indexOf('"') >= 0 && parse(dialects.get(0)).isEmpty()) {
            dialects.add(new Dialect(delimiter, quote, Quirk.STRAY_QUOTES));
            // Only these delimiters are rare enough in text for writers to do without quoting.
            if (delimiter.equals("\t") || delimiter.equals("|")) {
                dialects.add(new Dialect(delimiter, Dialect.NO_QUOTE, Quirk.NONE));
            }
        }
        return dialects;
    }

    /** Whether a space follows nearly every delimiter, and so belongs to it. */
    private boolean isPadded(String delimiter) {
        int all = 0;
        int padded = 0;
        for (int at = head.indexOf(delimiter); at >= 0 && all < 1000; at = head.indexOf(delimiter, at + 1)) {
            all++;
            padded += head.startsWith(" ", at + delimiter.length()) ? 1 : 0;
        }
        return !delimiter.equals(" ") && padded > 0.9 * all;
    }

    /** A dialect that keeps each line whole. */
    private Dialect oneColumn() {
        List<Dialect> quoted = candidates(",");
        boolean splits = parse(quoted.get(0)).stream().anyMatch(line -> line.size() > 1);
        return new Dialect(splits ? Dialect.NO_DELIMITER : ",", quoted.get(0).quote(), Quirk.NONE);
    }

    private double score(Dialect dialect) {
        List<Line> lines = parse(dialect);
        int width = Line.usualSize(lines);
        if (width == 1) {
            return 0;
        }
        long split = lines.stream().filter(line -> line.size() > 1).count();
        long alike = lines.stream().filter(line -> line.size() == width).count();
        // Lines before the first that is split may be a title, and count for little.
        int title = (int) lines.stream().takeWhile(line -> line.size() == 1).count();
        if (title > 0 && isColumnOfValues(lines, title, dialect)) {
            return 0;
        }
        double regular = (alike + split) / 2.0 / (lines.size() - 0.8 * title);
        if (WEAK.matchesAllOf(dialect.delimiter()) && !isPlausibleWeakSplit(lines, width, alike, dialect)) {
            return 0;
        }
        // A sign that only ends the lines parts nothing.
        boolean parts = lines.stream().anyMatch(line -> line.filled() > (line.isFilled(0) ? 1 : 0));
        return regular * (parts ? 1 - 0.2 / width : 0.25) * cleanShare(lines, dialect);
    }

    /** Whether one name stands directly over values such as 1,50 or a|b, rather than a title over a table. */
    private static boolean isColumnOfValues(List<Line> lines, int title, Dialect dialect) {
        Line first = lines.get(title);
        if ((title == 1 && first.number() > lines.get(0).number() + 1)
                || lines.get(0).text(0).startsWith("#")) {
            return false;
        }
        // Values such as telephone numbers have spaces in them, and a table of its own would have names.
        if (title == 1
                && dialect.isSpaceSeparated()
                && IntStream.range(0, first.size())
                        .anyMatch(field -> first.kind(field).isTyped())) {
            return true;
        }
        boolean numbers = lines.stream()
                .skip(1)
                .allMatch(line -> CellKind.of(String.join(dialect.delimiter(), line.texts()))
                        .isTyped());
        boolean irregular = lines.stream()
                                .skip(title)
                                .filter(line -> line.size() != first.size())
                                .count()
                        * 4
                > lines.size();
        boolean prose = lines.stream()
                        .skip(title)
                        .allMatch(line -> line.size() < 2
                                || String.valueOf(line.cells()[1]).startsWith(" "))
                && first.size() == 2
                && title == 1;
        int width = Line.usualSize(lines);
        boolean holdsRecords = width > 2
                && lines.stream()
                                .filter(line -> line.size() == width
                                        && IntStream.range(0, width)
                                                        .filter(field ->
                                                                line.kind(field).isTyped())
                                                        .count()
                                                > 1
                                        && IntStream.range(0, width)
                                                .anyMatch(field -> line.kind(field) == CellKind.TEXT))
                                .count()
                        > 2;
        return numbers
                || prose
                || (irregular && !holdsRecords && lines.get(0).text(0).split(" ", -1).length <= 2);
    }

    private boolean isPlausibleWeakSplit(List<Line> lines, int width, long regularLines, Dialect dialect) {
        Line last = lines.get(lines.size() - 1);
        if (regularLines < Math.max(2, 0.7 * lines.size())
                || CellKind.of(String.join(dialect.delimiter(), last.texts())).isTyped()) {
            return false;
        }
        long numbers = lines.stream()
                .flatMap(line -> line.texts().stream())
                .filter(cell -> CellKind.of(cell).isTyped())
                .count();
        return (dialect.isSpaceSeparated()
                ? numbers >= regularLines - 1 && (width > 2 || numbers > regularLines || head.contains("  "))
                : regularLines == lines.size());
    }

    /** The share of cells that show no trace of another dialect. */
    private static double cleanShare(List<Line> lines, Dialect dialect) {
        double cells = 0;
        double dirt = 0;
        for (Line line : lines) {
            for (String cell : line.texts()) {
                cells++;
                char first = cell.charAt(0);
                char last = cell.charAt(cell.length() - 1);
                if (first == '"' || last == '"' || (first == '\'' && last == '\'' && cell.length() > 1)) {
                    dirt += first == dialect.quote() || last == dialect.quote() ? 0.1 : 0.6;
                } else if (STRONG.matchesAnyOf(cell) && !CellKind.of(cell).isTyped()) {
                    dirt += cell.contains(dialect.delimiter())
                            ? 0
                            : cell.contains("\t") ? 0.8 : cell.contains(", ") ? 0.1 : 0.5;
                }
            }
        }
        return cells == 0 ? 1 : 1 - dirt / cells;
    }

    /** The lines that are not blank; none if the dialect cannot be the file's. */
    private List<Line> parse(Dialect dialect) {
        List<Line> lines = new ArrayList<>();
        StringReader text = new StringReader(head);
        try (Records records = new TextRecords(text, dialect, "", Limits.FIELDS)) {
            while (lines.size() < RECORDS && records.next()) {
                if (records.filled() > 0) {
                    lines.add(records.line());
                }
            }
        } catch (SuggestException e) {
            // A head that is cut inside quotes, or a file that is cut short, says nothing against the dialect.
            boolean endsInQuotes = CharMatcher.is(dialect.quote()).countIn(head) % 2 == 1;
            return endsInQuotes && (!isWhole || !head.endsWith("\n")) ? lines : List.of();
        }
        return lines;
    }
}
