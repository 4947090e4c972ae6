package calcitesuggest.sheets.totals;

import calcitesuggest.Cancellation;
import calcitesuggest.lexicon.Concept;
import calcitesuggest.sheets.Sheet;
import calcitesuggest.sheets.Sheet.Kind;
import calcitesuggest.sheets.SystematicSample;
import calcitesuggest.sheets.Wording;
import calcitesuggest.sheets.outline.Outline;
import calcitesuggest.sheets.outline.OutlineRow;
import calcitesuggest.sheets.totals.Line.Trait;
import calcitesuggest.typing.CellKind;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A table's rows as lines. What a row says of itself counts only where it sets the row apart from the others. */
final class RowLines {
    private static final int ROWS_READ = 200;
    private static final int MAX_LABEL_COLUMNS = 12;
    private static final int MIN_ROWS_OF_A_REPORT = 4;
    private static final int MAX_LABELS_OF_A_BALANCE = 3;
    private static final int MAX_STAGGERED_COLUMNS = 3;
    private static final int MAX_NAME_LENGTH = 24;
    private static final Pattern STARS = Pattern.compile("\\*+( |$)");
    private static final Pattern PACKED = Pattern.compile("[A-Z][A-Z\\d_,-]+");

    /** What so many of the rows say is said of the table. */
    private static final double NEARLY_ALL = 0.9;

    private static final double MOST = 0.55;

    private final Outline table;
    private final Sheet sheet;
    private final List<OutlineRow> rows;
    private final List<Integer> sample;

    /** The columns that hold anything but measures. */
    private final List<Integer> labelColumns;

    private final List<Integer> usuallyFilled;
    private final List<Integer> alwaysTotal;
    private final int dateColumn;
    private final boolean holdsBookings;

    private RowLines(Outline table, List<Integer> measures) {
        this.table = table;
        sheet = table.sheet();
        rows = table.dataRows();
        sample = SystematicSample.of(Lists.transform(rows, OutlineRow::row), ROWS_READ);
        Set<Integer> measured = Set.copyOf(measures);
        labelColumns = table.region()
                .data()
                .columns()
                .filter(column -> !measured.contains(column) && share(row -> !sheet.isBlank(row, column)) > 0)
                .limit(MAX_LABEL_COLUMNS)
                .boxed()
                .toList();
        usuallyFilled = labelColumns.stream()
                .filter(column -> share(row -> !sheet.isBlank(row, column)) > MOST)
                .toList();
        alwaysTotal = labelColumns.stream()
                .filter(column -> share(row -> Line.soundsLikeTotal(sheet.text(row, column))) > NEARLY_ALL)
                .toList();
        dateColumn = table.dateColumn();
        // Durations and the one date of a whole report date no events.
        holdsBookings = table.holdsRecords()
                && sample.stream()
                                .map(row -> sheet.text(row, dateColumn))
                                .filter(text -> CellKind.of(text) == CellKind.DATE)
                                .distinct()
                                .count()
                        > (rows.size() > MIN_ROWS_OF_A_REPORT ? 1 : 0);
    }

    static List<Line> of(Outline table, List<Integer> measures) {
        return new RowLines(table, measures).lines(measures);
    }

    private double share(IntPredicate test) {
        return sample.stream().filter(test::test).count() / (double) Math.max(1, sample.size());
    }

    private List<Line> lines(List<Integer> measures) {
        int[] columns = Ints.toArray(SystematicSample.of(measures, CheckedCells.count(rows.size())));
        boolean isStaggered = isStaggered(columns);
        Map<Integer, Integer> lastDescendants = new HashMap<>();
        for (int i = 0; i < rows.size(); i++) {
            for (OutlineRow ancestor : rows.get(i).ancestors()) {
                lastDescendants.put(ancestor.row(), i);
            }
        }
        List<Line> lines = new ArrayList<>();
        for (OutlineRow row : rows) {
            Cancellation.poll();
            List<String> path = new ArrayList<>(Lists.transform(row.ancestors(), OutlineRow::label));
            for (int column : table.stub().columns()) {
                String own = table.stub().label(row.row(), column);
                if (!own.isEmpty()) {
                    path.add(own);
                }
            }
            String label = label(row.row());
            Set<Trait> traits = traits(row, label, lines.size());
            if (CheckedCells.areFormulas(sheet, true, row.row(), columns)) {
                traits.add(Trait.FORMULA);
            }
            lines.add(new Line(
                    row.row(),
                    path,
                    label,
                    Lists.transform(labelColumns, column -> unpacked(sheet.text(row.row(), column))),
                    row.parent() == null ? -1 : row.parent().row(),
                    lastDescendants.getOrDefault(row.row(), lines.size()),
                    traits,
                    isStaggered
                            ? new double[] {
                                numbers(row.row(), columns).findFirst().orElse(Double.NaN)
                            }
                            : CheckedCells.numbers(sheet, true, row.row(), columns)));
        }
        return lines;
    }

    /** Accounts print one series of amounts in two or three unnamed columns, with the subtotals further out. */
    private boolean isStaggered(int[] columns) {
        return columns.length > 1
                && columns.length <= MAX_STAGGERED_COLUMNS
                && Arrays.stream(columns)
                                .mapToObj(column -> sheet.headerText(table.region(), column))
                                .filter(name -> !name.isEmpty())
                                .distinct()
                                .count()
                        < 2
                && rows.stream().allMatch(row -> numbers(row.row(), columns).count() < 2);
    }

    private DoubleStream numbers(int row, int[] columns) {
        return Arrays.stream(CheckedCells.numbers(sheet, true, row, columns)).filter(Double::isFinite);
    }

    /** A row without a label may have its words further right, even in a column of numbers. */
    private String label(int row) {
        String label = table.stub().joined(row);
        return label.isEmpty() ? String.join(" ", words(row)) : unpacked(label);
    }

    /** Of codes that are packed into one cell, as in "A,NR,T,EU27", the last tells neighbouring rows apart. */
    private static String unpacked(String text) {
        int comma = text.lastIndexOf(',');
        return comma > 0 && PACKED.matcher(text).matches() ? text.substring(comma + 1) : text;
    }

    private List<String> words(int row) {
        return table.region()
                .data()
                .columns()
                .filter(column -> sheet.kind(row, column) == Kind.TEXT && !alwaysTotal.contains(column))
                .limit(MAX_LABEL_COLUMNS)
                .mapToObj(column -> sheet.text(row, column))
                .toList();
    }

    private Set<Trait> traits(OutlineRow row, String label, int index) {
        int at = row.row();
        Set<Trait> traits = Line.traitsOf(alwaysTotal.isEmpty() ? label : String.join(" ", words(at)));
        // Where a column of numbers comes first, a row's name stands among the values.
        if (!holdsBookings
                && table.otherColumns().stream()
                        .limit(2)
                        .anyMatch(column -> !alwaysTotal.contains(column)
                                && sheet.text(at, column).length() <= MAX_NAME_LENGTH
                                && Wording.EDGE_TOTAL.isIn(sheet.text(at, column)))) {
            traits.add(Trait.CALLED_TOTAL);
        }
        int missing = 0;
        for (int column : usuallyFilled) {
            missing += (column == dateColumn ? sheet.kind(at, column) != Kind.DATE : sheet.isBlank(at, column)) ? 1 : 0;
        }
        // Where many rows are subtotals, no label is usual. An undated row then stands out by having no words of its
        // own.
        boolean isBare = dateColumn >= 0
                && sheet.kind(at, dateColumn) != Kind.DATE
                && words(at).stream().allMatch(RowLines::fitsSubtotal);
        boolean isSparse = isBare || (missing > 0 && 2 * missing >= usuallyFilled.size());
        if (missing > 0 || isBare) {
            traits.add(Trait.INCOMPLETE);
            String first = sheet.text(at, labelColumns.get(0));
            // Accounting systems mark each level of subtotal by one more star.
            if (STARS.matcher(first).lookingAt()) {
                traits.add(Trait.CALLED_TOTAL);
            }
        }
        if (dateColumn >= 0
                && (isSparse
                        ? words(at).stream().anyMatch(RowLines::isTotalOfSomething)
                        : missing > 0 && words(at).stream().anyMatch(Wording.TOTAL_PHRASE::isIn))) {
            traits.addAll(List.of(Trait.CALLED_TOTAL, Trait.PLAINLY_TOTAL));
        } else if (holdsBookings && sheet.kind(at, dateColumn) == Kind.DATE) {
            traits.add(Trait.BOOKING);
        }
        if (isBalance(at, index, missing > 0, label)) {
            traits.add(Trait.BALANCE);
        }
        if (dateColumn >= 0 && !sheet.isBlank(at, dateColumn)) {
            traits.add(sheet.isPeriod(at, dateColumn) ? Trait.DATED : Trait.MISDATED);
        }
        if (IntStream.range(index == 0 ? at : rows.get(index - 1).row(), at)
                .anyMatch(
                        above -> !sheet.isFilled(above, 0, table.region().data().right()))) {
            traits.add(Trait.AFTER_GAP);
        }
        if (row.isIndented()) {
            traits.add(Trait.INDENTED);
        }
        if (row.isBold()) {
            traits.add(Trait.BOLD);
        }
        return traits;
    }

    private static boolean fitsSubtotal(String text) {
        return STARS.matcher(text).lookingAt() || Wording.EDGE_TOTAL.isIn(text) || Concept.CURRENCY.isSpelledBy(text);
    }

    private static boolean isTotalOfSomething(String text) {
        return Wording.TOTAL.isIn(text) && !Wording.COMPANY.isIn(text);
    }

    /** A bare "Balance" could be a booking's text, so it must also lack something, or stand at an end of the table. */
    private boolean isBalance(int row, int index, boolean isIncomplete, String label) {
        if (dateColumn < 0) {
            return Wording.CARRIED_BALANCE.isIn(label);
        }
        boolean isAtEnd = index == 0 || index == rows.size() - 1;
        boolean isUndated = sheet.kind(row, dateColumn) != Kind.DATE;
        List<String> words = isUndated
                        || labelColumns.stream()
                                .anyMatch(column -> Wording.BALANCE.isIn(sheet.text(row, column))
                                        || Wording.CARRIED_BALANCE.isIn(sheet.text(row, column)))
                ? words(row)
                : List.of();
        boolean hasNumber = !words.isEmpty()
                && table.valueColumns().stream().anyMatch(column -> sheet.kind(row, column) == Kind.NUMBER);
        boolean movesNothing = table.valueColumns().stream()
                .allMatch(column -> words.isEmpty()
                        || sheet.kind(row, column) != Kind.NUMBER
                        || Wording.BALANCE.isIn(sheet.headerText(table.region(), column)));
        return (isUndated && hasNumber && movesNothing && holdsBookings)
                || words.stream()
                        .anyMatch(text -> Wording.CARRIED_BALANCE.isIn(text)
                                || (Wording.BALANCE.isIn(text) && hasNumber && (isUndated || movesNothing))
                                || (Wording.BARE_BALANCE.isIn(text)
                                        && (isAtEnd || isIncomplete)
                                        && words.size() <= MAX_LABELS_OF_A_BALANCE));
    }
}
