package calcitesuggest.sheets.totals;

import calcitesuggest.Cancellation;
import calcitesuggest.grid.Cell;
import calcitesuggest.grid.Formula;
import calcitesuggest.sheets.Sheet;
import calcitesuggest.sheets.Spread;
import calcitesuggest.sheets.Wording;
import calcitesuggest.sheets.outline.Outline;
import calcitesuggest.sheets.outline.OutlineRow;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A table's rows or columns as lines. */
final class Lines {
    /** Sums are checked in this many places, spread over the table. */
    private static final int PLACES = 24;

    private Lines() {}

    static List<Line> ofRows(Outline table) {
        List<OutlineRow> rows = table.dataRows();
        int[] columns = Ints.toArray(Spread.of(table.valueColumns(), PLACES));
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
            String label = table.stub().joined(row.row());
            lines.add(new Line(
                    row.row(),
                    path,
                    label,
                    Line.soundsLikeTotal(label),
                    row.parent() == null ? -1 : row.parent().row(),
                    lastDescendants.getOrDefault(row.row(), lines.size()),
                    row.isIndented(),
                    row.isBold(),
                    isFormula(table.sheet(), true, row.row(), columns),
                    numbers(table.sheet(), true, row.row(), columns)));
        }
        return lines;
    }

    static List<Line> ofColumns(Outline table) {
        int[] rows = Ints.toArray(Spread.of(Lists.transform(table.dataRows(), OutlineRow::row), PLACES));
        Map<List<String>, Integer> groups = new HashMap<>();
        List<Line> lines = new ArrayList<>();
        for (int column : table.valueColumns()) {
            List<String> path = table.header().path(lines.size());
            String label = String.join(" ", path.subList(shared(path), path.size()));
            lines.add(new Line(
                    column,
                    path,
                    label,
                    Line.soundsLikeTotal(label),
                    groups.computeIfAbsent(path.subList(0, Math.max(0, path.size() - 1)), unused -> groups.size()),
                    lines.size(),
                    false,
                    false,
                    isFormula(table.sheet(), false, column, rows),
                    numbers(table.sheet(), false, column, rows)));
        }
        return lines;
    }

    /** How many of a column's outer labels say nothing of it alone: all but the last, and a unit after that. */
    private static int shared(List<String> path) {
        int last = path.size() - 1;
        return Math.max(0, last > 0 && Wording.UNIT.isIn(path.get(last)) ? last - 1 : last);
    }

    private static double[] numbers(Sheet sheet, boolean isRow, int line, int[] places) {
        double[] numbers = new double[places.length];
        for (int i = 0; i < places.length; i++) {
            numbers[i] = isRow ? sheet.number(line, places[i]) : sheet.number(places[i], line);
        }
        return numbers;
    }

    /** Whether most of its cells are computed from other lines. */
    private static boolean isFormula(Sheet sheet, boolean isRow, int line, int[] places) {
        int formulas = 0;
        for (int place : places) {
            Cell cell = isRow ? sheet.grid().cell(line, place) : sheet.grid().cell(place, line);
            formulas += cell.formula() == (isRow ? Formula.AGGREGATES_ROWS : Formula.AGGREGATES_COLUMNS) ? 1 : 0;
        }
        return 2 * formulas > places.length;
    }
}
