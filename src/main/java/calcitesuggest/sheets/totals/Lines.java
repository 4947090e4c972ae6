package calcitesuggest.sheets.totals;

import calcitesuggest.Cancellation;
import calcitesuggest.grid.Formula;
import calcitesuggest.sheets.Spread;
import calcitesuggest.sheets.Wording;
import calcitesuggest.sheets.outline.Outline;
import calcitesuggest.sheets.outline.OutlineRow;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/** A table's rows or columns as lines. */
final class Lines {
    /** Sums are checked in this many places, spread over the table. */
    private static final int PLACES = 24;

    private Lines() {}

    static List<Line> ofRows(Outline table) {
        List<OutlineRow> rows = table.dataRows();
        List<Integer> columns = Spread.of(table.valueColumns(), PLACES);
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
                    isMostly(Formula.AGGREGATES_ROWS, columns, column -> formula(table, row.row(), column)),
                    columns.stream()
                            .mapToDouble(column -> table.sheet().number(row.row(), column))
                            .toArray()));
        }
        return lines;
    }

    static List<Line> ofColumns(Outline table) {
        List<Integer> rows = Spread.of(Lists.transform(table.dataRows(), OutlineRow::row), PLACES);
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
                    isMostly(Formula.AGGREGATES_COLUMNS, rows, row -> formula(table, row, column)),
                    rows.stream()
                            .mapToDouble(row -> table.sheet().number(row, column))
                            .toArray()));
        }
        return lines;
    }

    /** How many of a column's outer labels say nothing of it alone: all but the last, and a unit after that. */
    private static int shared(List<String> path) {
        int last = path.size() - 1;
        return Math.max(0, last > 0 && Wording.UNIT.isIn(path.get(last)) ? last - 1 : last);
    }

    private static Formula formula(Outline table, int row, int column) {
        return table.sheet().grid().cell(row, column).formula();
    }

    private static boolean isMostly(Formula wanted, List<Integer> places, IntFunction<Formula> formula) {
        return 2 * Iterables.size(Iterables.filter(places, place -> formula.apply(place) == wanted)) > places.size();
    }
}
