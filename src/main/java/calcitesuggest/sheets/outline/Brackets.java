package calcitesuggest.sheets.outline;

import calcitesuggest.grid.Cell;
import calcitesuggest.grid.CellRange;
import calcitesuggest.sheets.Figure;
import calcitesuggest.sheets.Sheet;
import calcitesuggest.sheets.Sheet.Kind;
import calcitesuggest.sheets.TableRegion;
import calcitesuggest.sheets.Wording;
import com.google.common.collect.BiMap;
import com.google.common.collect.HashBiMap;
import com.google.common.collect.ImmutableBiMap;
import com.google.common.math.DoubleMath;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The rows and columns whose brackets hold remarks on estimates, such as standard errors. Other brackets are the minus
 * signs of accounts. All numbers of such a line are in brackets, and it either calls itself a standard error or has no
 * label and follows a line of estimates. Time is linear in the lines, and in the cells where any line has brackets.
 */
public final class Brackets {
    private static final Pattern BRACKETED = Pattern.compile("[(\\[] ?([^()\\[\\]]+?) ?[)\\]]([*†‡]*)");

    private final Sheet sheet;
    private final Lines rows;
    private final Lines columns;

    /**
     * The bracketed lines of one direction.
     *
     * @param named those that say what they are, and stay lines of the table
     * @param annexed those without a label, each with the line of its estimates
     */
    private record Lines(Set<Integer> named, BiMap<Integer, Integer> annexed) {
        boolean has(int line) {
            return named.contains(line) || annexed.containsKey(line);
        }

        boolean isEmpty() {
            return named.isEmpty() && annexed.isEmpty();
        }
    }

    /** One direction of a table: its lines, the places along them, and their labels. */
    private record View(
            Sheet sheet, boolean ofRows, List<Integer> lines, List<Integer> places, IntFunction<String> label) {
        Kind kind(int line, int place) {
            return ofRows ? sheet.kind(line, place) : sheet.kind(place, line);
        }

        double number(int line, int place) {
            return ofRows ? sheet.number(line, place) : sheet.number(place, line);
        }

        String text(int line, int place) {
            return ofRows ? sheet.text(line, place) : sheet.text(place, line);
        }

        IntStream filled(int line) {
            return places.stream().mapToInt(place -> place).filter(place -> isFilled(line, place));
        }

        boolean isFilled(int line, int place) {
            return kind(line, place) != Kind.BLANK && kind(line, place) != Kind.PLACEHOLDER;
        }

        /** It is asked of every line, so it is quick to say no. */
        boolean isAllBracketed(int line) {
            boolean hasAny = false;
            for (int place : places) {
                if (isFilled(line, place)) {
                    Cell cell = ofRows
                            ? sheet.grid().cell(line, place)
                            : sheet.grid().cell(place, line);
                    if (!(cell.value() instanceof String)
                            || inside(text(line, place)).isEmpty()) {
                        return false;
                    }
                    hasAny = true;
                }
            }
            return hasAny;
        }

        IntPredicate isBracketed(int line) {
            return place -> inside(text(line, place)).isPresent();
        }
    }

    private Brackets(Sheet sheet, Lines rows, Lines columns) {
        this.sheet = sheet;
        this.rows = rows;
        this.columns = columns;
    }

    static Brackets of(Sheet sheet, TableRegion region, List<Integer> labels, List<Integer> values) {
        List<Integer> rows = region.data().rows().boxed().toList();
        IntFunction<String> rowLabel = row -> labels.stream()
                .map(column -> sheet.text(row, column))
                .collect(Collectors.joining(" "))
                .strip();
        IntFunction<String> columnLabel = column -> sheet.headerText(region, column);
        return new Brackets(
                sheet,
                find(new View(sheet, true, labels.isEmpty() ? List.of() : rows, values, rowLabel), region),
                find(
                        new View(sheet, false, region.header().isEmpty() ? List.of() : values, rows, columnLabel),
                        region));
    }

    private static Lines find(View view, TableRegion region) {
        List<Integer> lines = view.lines();
        Set<Integer> named = new HashSet<>();
        BiMap<Integer, Integer> annexed = HashBiMap.create();
        for (int i = 1; i < lines.size(); i++) {
            int line = lines.get(i);
            int before = lines.get(i - 1);
            if (!view.isAllBracketed(line)) {
                continue;
            }
            String label = view.label().apply(line);
            if (Wording.UNCERTAINTY.isIn(label)) {
                named.add(line);
            } else if (label.isEmpty() && followsEstimates(view, line, before)) {
                annexed.put(line, before);
            }
        }
        Lines found = new Lines(named, annexed);
        if (found.isEmpty() || isExplained(view.sheet(), region)) {
            return found;
        }
        if (hasOtherBrackets(view, found)) {
            return new Lines(Set.of(), ImmutableBiMap.of());
        }
        return mayBeAmounts(view, found) ? new Lines(named, ImmutableBiMap.of()) : found;
    }

    private static boolean followsEstimates(View view, int line, int before) {
        return view.filled(line)
                .allMatch(view.isBracketed(before).negate().and(place -> view.kind(before, place) == Kind.NUMBER));
    }

    /** Whether a title or a note speaks of standard errors. */
    private static boolean isExplained(Sheet sheet, TableRegion region) {
        CellRange all = sheet.grid().extent();
        return all.rows()
                .filter(row -> !region.range().contains(row, region.data().left()))
                .anyMatch(row -> all.columns().anyMatch(column -> Wording.UNCERTAINTY.isIn(sheet.text(row, column))));
    }

    /** Whether the table writes negative numbers in brackets elsewhere. */
    private static boolean hasOtherBrackets(View view, Lines found) {
        return view.lines().stream()
                .filter(line -> !found.has(line))
                .anyMatch(line ->
                        view.filled(line).anyMatch(view.isBracketed(line).and(place -> view.number(line, place) < 0)));
    }

    /** Whether unlabelled lines may be a lone refund, entries under a label that is written once, or balances. */
    private static boolean mayBeAmounts(View view, Lines found) {
        List<Integer> lines = view.lines();
        return found.annexed().keySet().stream().flatMapToInt(view::filled).count() < 2
                || lines.stream()
                        .filter(line ->
                                !found.has(line) && view.label().apply(line).isEmpty())
                        .anyMatch(line -> view.filled(line).anyMatch(place -> view.kind(line, place) == Kind.NUMBER))
                || IntStream.range(2, lines.size())
                        .filter(i -> found.has(lines.get(i)) && !found.has(lines.get(i - 2)))
                        .anyMatch(i -> isDifference(view, lines.get(i), lines.get(i - 2), lines.get(i - 1)));
    }

    private static boolean isDifference(View view, int line, int first, int second) {
        return view.filled(line)
                .allMatch(place -> DoubleMath.fuzzyEquals(
                        view.number(line, place), view.number(first, place) - view.number(second, place), 1e-9));
    }

    private static Optional<Figure> inside(String text) {
        Matcher brackets = BRACKETED.matcher(text);
        return brackets.matches() ? Figure.of(brackets.group(1) + brackets.group(2)) : Optional.empty();
    }

    public boolean isEmpty() {
        return rows.isEmpty() && columns.isEmpty();
    }

    /** Whether a row belongs to the one above, and is no row of its own. */
    boolean annexesRow(int row) {
        return rows.annexed().containsKey(row);
    }

    /** Whether a column belongs to the value column before it, and is no column of its own. */
    public boolean annexesColumn(int column) {
        return columns.annexed().containsKey(column);
    }

    /** A cell's number, read as its line has it. */
    public Optional<Figure> figure(int row, int column) {
        return rows.has(row) || columns.has(column) ? inside(sheet.text(row, column)) : sheet.figure(row, column);
    }

    /** The remark that is annexed to a cell. */
    public Optional<Figure> annex(int row, int column) {
        if (annexesRow(row + 1)) {
            return figure(row + 1, column);
        }
        return Optional.ofNullable(columns.annexed().inverse().get(column)).flatMap(annex -> figure(row, annex));
    }
}
