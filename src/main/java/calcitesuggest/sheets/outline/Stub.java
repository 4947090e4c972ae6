package calcitesuggest.sheets.outline;

import calcitesuggest.grid.Cell;
import calcitesuggest.grid.Style.Alignment;
import calcitesuggest.sheets.Sheet;
import calcitesuggest.sheets.Sheet.Kind;
import calcitesuggest.sheets.Wording;
import com.google.common.base.CharMatcher;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * The columns left of a table's numbers, which label its rows. Where no row fills two of them they are one column in
 * which stepping right is indentation. Otherwise each is a column of its own, and a label written once holds for the
 * rows below.
 */
public final class Stub {
    private static final CharMatcher DOT = CharMatcher.anyOf(".…");
    private static final Pattern LEADERS = Pattern.compile("^[-–•] |(?<![.… ])[.… ]{3,}+$|(?<!…)…++$|:$|--$");
    private static final CharMatcher LEADER = CharMatcher.anyOf("-–•.…:");
    private static final int COLUMN_STEP = 100;
    private static final int INDENT_STEP = 2;

    private final Sheet sheet;
    private final List<Integer> all;
    private final List<Integer> columns;
    private final boolean isStaircase;
    private final int main;

    /** Spaces, and dots where several labels but not all start with one. */
    private final CharMatcher indentation;

    /** For a column that is filled down, the row from which each blank row takes its label. */
    private final Map<Integer, Map<Integer, Integer>> sources = new HashMap<>();

    /** @param rows those that hold numbers */
    Stub(Sheet sheet, List<Integer> all, List<Integer> rows) {
        this.sheet = sheet;
        this.all = all;
        List<Integer> used = all.stream()
                .filter(column -> rows.stream().anyMatch(row -> !sheet.isBlank(row, column)))
                .toList();
        isStaircase = rows.stream().allMatch(row -> filled(row).size() <= 1);
        columns = isStaircase
                ? used.stream()
                        .max(Comparator.comparingLong(column -> rows.stream()
                                .filter(row -> !sheet.isBlank(row, column))
                                .count()))
                        .stream()
                        .toList()
                : used;
        main = columns.stream()
                .max(Comparator.comparingInt((Integer column) -> rows.stream()
                        .mapToInt(row -> sheet.kind(row, column) == Kind.TEXT
                                ? sheet.grid().cell(row, column).text().length() + COLUMN_STEP
                                : 0)
                        .sum()))
                .orElse(-1);
        long dotted = rows.stream()
                .filter(row -> sheet.kind(row, main) == Kind.TEXT
                        && DOT.matches(sheet.text(row, main).charAt(0)))
                .count();
        indentation = CharMatcher.whitespace().or(dotted > 1 && dotted < rows.size() ? DOT : CharMatcher.none());
        for (int i = 0; i + 1 < columns.size(); i++) {
            fillDown(i, rows);
        }
    }

    private void fillDown(int index, List<Integer> rows) {
        int column = columns.get(index);
        long blanks = rows.stream().filter(row -> sheet.isBlank(row, column)).count();
        boolean writtenOnce =
                3 * blanks >= rows.size() && rows.stream().limit(2).anyMatch(row -> !sheet.isBlank(row, column));
        Map<Integer, Integer> from = new HashMap<>();
        int source = -1;
        for (int row : rows) {
            int first = firstColumn(row);
            if (first >= 0 && first <= column) {
                source = sheet.isBlank(row, column) ? -1 : row;
            } else if (source >= 0
                    && (sheet.grid().spanAt(row, column).top() == source || (writtenOnce && first >= 0))) {
                from.put(row, source);
            }
        }
        sources.put(column, from);
    }

    /** One for each column of the result. */
    public List<Integer> columns() {
        return columns;
    }

    /** The column whose labels form the hierarchy of rows. */
    public int main() {
        return main;
    }

    /** Whether some labels are written once for several rows. */
    public boolean isFilledDown() {
        return sources.values().stream().anyMatch(from -> !from.isEmpty());
    }

    /** A row's label in one of {@link #columns}. */
    public String label(int row, int column) {
        if (isStaircase) {
            return joined(row);
        }
        return bare(sources.getOrDefault(column, Map.of()).getOrDefault(row, row), column);
    }

    /** All that a row itself says in these columns. */
    public String joined(int row) {
        List<String> labels = new ArrayList<>();
        for (int column : filled(row)) {
            String label = bare(row, column);
            if (!labels.contains(label)) {
                labels.add(label);
            }
        }
        return String.join(" ", labels);
    }

    /** The first column in which a row has a label; negative if there is none. */
    public int firstColumn(int row) {
        for (int column : all) {
            if (!sheet.isBlank(row, column)) {
                return column;
            }
        }
        return -1;
    }

    /** The footnote marks on a row's labels. */
    public List<String> marks(int row) {
        return Lists.transform(
                filled(row), column -> sheet.grid().cell(row, column).mark());
    }

    boolean isBold(int row) {
        for (int column : all) {
            if (!sheet.isBlank(row, column)
                    && sheet.grid().cell(row, column).style().bold()) {
                return true;
            }
        }
        return false;
    }

    int indent(int row, boolean isSection) {
        int first = isStaircase || isSection ? firstColumn(row) : -1;
        int column = first < 0 ? main : first;
        Cell cell = sheet.grid().cell(row, column);
        int steps = isStaircase || (isSection && column < main) ? all.indexOf(column) : all.indexOf(main);
        int leading = cell.value() instanceof String text && sheet.kind(row, column) != Kind.PLACEHOLDER
                ? Math.max(0, indentation.negate().indexIn(text))
                : 0;
        int styled =
                cell.style().alignment() == Alignment.RIGHT ? 0 : cell.style().indent();
        boolean listed = Wording.LIST_ITEM.isIn(sheet.text(row, column));
        return COLUMN_STEP * Math.max(0, steps) + INDENT_STEP * styled + leading + (listed ? 1 : 0);
    }

    private String bare(int row, int column) {
        String text = sheet.text(row, column);
        boolean mayHaveLeaders = sheet.kind(row, column) == Kind.TEXT
                && (LEADER.matches(text.charAt(0)) || LEADER.matches(text.charAt(text.length() - 1)));
        return mayHaveLeaders
                ? LEADERS.matcher(indentation.trimLeadingFrom(text))
                        .replaceAll("")
                        .strip()
                : text;
    }

    private List<Integer> filled(int row) {
        List<Integer> filled = new ArrayList<>(all.size());
        for (Integer column : all) {
            if (!sheet.isBlank(row, column)) {
                filled.add(column);
            }
        }
        return filled;
    }
}
