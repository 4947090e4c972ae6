package calcitesuggest.sheets.totals;

import calcitesuggest.Cancellation;
import calcitesuggest.grid.CellRange;
import calcitesuggest.sheets.Sheet;
import calcitesuggest.sheets.outline.Outline;
import calcitesuggest.sheets.outline.OutlineRow;
import calcitesuggest.sheets.totals.Aggregate.Evidence;
import com.google.common.collect.HashBasedTable;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What totals have beyond their listed parts, cell by cell. Without it, to leave out a total over the ten largest
 * customers would lose the sales to all others.
 */
public final class Residuals {
    public static final Residuals NONE = new Residuals();

    /** A remainder of less than this share, in a line that adds up elsewhere, is blur that protects privacy. */
    private static final double NOISE = 0.03;

    private static final Set<Evidence> SUMS =
            Set.of(Evidence.SUM, Evidence.SUBSET, Evidence.PARENT, Evidence.MEMBER, Evidence.LABEL);

    private final HashBasedTable<Integer, Integer, BigDecimal> amounts = HashBasedTable.create();
    private final Map<Integer, String> rowLabels = new HashMap<>();

    private boolean areOfRecords;

    private Residuals() {}

    /** Takes the rows and columns that are left out. */
    public static Residuals of(Outline table, List<Aggregate> rows, List<Aggregate> columns) {
        Residuals residuals = new Residuals();
        if (rows.isEmpty() && columns.isEmpty()) {
            return NONE;
        }
        List<Integer> keptRows = kept(Lists.transform(table.dataRows(), OutlineRow::row), rows);
        List<Integer> keptColumns = kept(Measures.of(table), columns);
        residuals.areOfRecords =
                table.holdsRecords() && rows.stream().noneMatch(row -> row.evidence() == Evidence.MEMBER);
        residuals.addAll(table.sheet(), true, rows, keptRows, keptColumns);
        residuals.addAll(table.sheet(), false, columns, keptColumns, keptRows);
        return residuals;
    }

    private static List<Integer> kept(List<Integer> all, List<Aggregate> totals) {
        Set<Integer> leftOut = totals.stream().map(Aggregate::position).collect(Collectors.toSet());
        return all.stream().filter(position -> !leftOut.contains(position)).toList();
    }

    private void addAll(
            Sheet sheet, boolean areRows, List<Aggregate> totals, List<Integer> kept, List<Integer> places) {
        Set<Integer> data = Set.copyOf(kept);
        Set<Integer> covered = new HashSet<>();
        for (Aggregate total : kept.isEmpty() ? List.<Aggregate>of() : totals) {
            // The parts of a total that does not add up are a guess, unless it is the only one.
            List<Integer> parts = total.evidence() == Evidence.LABEL && totals.size() == 1 ? kept : total.parts();
            boolean isGuess = total.evidence() == Evidence.LABEL
                    && totals.size() > 1
                    && (total.position() > kept.get(kept.size() - 1) || total.position() < kept.get(0));
            // Two totals over the same parts, as in a table of two dimensions, would give their remainder twice.
            if (SUMS.contains(total.evidence())
                    && !isGuess
                    && (total.evidence() != Evidence.MEMBER
                            || (data.containsAll(parts) && covered.add(parts.get(0))))) {
                add(sheet, areRows, total, parts, Ints.toArray(places));
            }
        }
    }

    private void add(Sheet sheet, boolean isRow, Aggregate total, List<Integer> parts, int[] places) {
        Cancellation.poll();
        Sum sum = new Sum(places.length);
        parts.forEach(part -> sum.add(line(sheet, isRow, part, places)));
        Line line = line(sheet, isRow, total.position(), places);
        for (int i = 0; i < places.length; i++) {
            double rest = sum.remainder(line, i);
            if (rest > 0 && rest > (total.bits() > 0 && !sum.lacksTerm(i) ? NOISE * line.numbers()[i] : 0)) {
                int place = places[i];
                BigDecimal exact = parts.stream()
                        .map(part -> isRow ? sheet.number(part, place) : sheet.number(place, part))
                        .filter(Double::isFinite)
                        .map(BigDecimal::valueOf)
                        .reduce(BigDecimal.valueOf(line.numbers()[i]), BigDecimal::subtract);
                amounts.put(
                        isRow ? total.position() : place, isRow ? place : total.position(), exact.stripTrailingZeros());
                if (isRow) {
                    rowLabels.put(total.position(), total.label());
                }
            }
        }
    }

    private static Line line(Sheet sheet, boolean isRow, int position, int[] places) {
        return new Line(
                position,
                List.of(),
                "",
                List.of(),
                0,
                0,
                Set.of(),
                CheckedCells.numbers(sheet, isRow, position, places));
    }

    /** Those that become rows of the result. Among bookings such a row would pass for one more, so they are only reported. */
    public Residuals asRows() {
        return areOfRecords ? NONE : this;
    }

    /** The first of them, as in "C14 is 120.5 more than its parts". */
    public String describeFirst() {
        int row = Collections.min(amounts.rowKeySet());
        int column = Collections.min(amounts.row(row).keySet());
        return CellRange.cellName(row, column) + " is "
                + Objects.requireNonNull(at(row, column)).toPlainString() + " more than its parts";
    }

    public boolean isEmpty() {
        return amounts.isEmpty();
    }

    /** The remainder of a total's cell, if it has one. */
    public @Nullable BigDecimal at(int row, int column) {
        return amounts.get(row, column);
    }

    /** The label by which a row is a total, if it has residuals. */
    public Optional<String> labelOfRow(int row) {
        return Optional.ofNullable(rowLabels.get(row));
    }

    public boolean isInColumn(int column) {
        return amounts.containsColumn(column);
    }
}
