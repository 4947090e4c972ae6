package calcitesuggest.sheets.regions;

import calcitesuggest.sheets.Sheet.Kind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Fixes the roles that need no model. A row with a date and an amount among others like it is data, and the line of
 * names right above the first block of regular rows is a header.
 */
final class RecordBlocks {
    private static final int REACH = 3;
    private static final int MIN_RUN = 4;
    private static final int ROWS_FOR_HEADER = 100;

    private RecordBlocks() {}

    /** By position among the rows. */
    static Map<Integer, RowRole> sureRoles(List<SheetRow> rows) {
        Map<Integer, RowRole> roles = new HashMap<>();
        for (SheetRow row : rows) {
            if (isRecord(row)
                    && row.around(-REACH, REACH).stream()
                            .anyMatch(other -> other.position != row.position
                                    && isRecord(other)
                                    && other.firstDate == row.firstDate)) {
                roles.put(row.position, RowRole.DATA);
            }
        }
        List<SheetRow> top = rows.subList(0, Math.min(ROWS_FOR_HEADER, rows.size()));
        for (SheetRow row : top) {
            SheetRow first = row.around(1, REACH).stream()
                    .filter(RecordBlocks::isRecord)
                    .findFirst()
                    .orElse(null);
            if (first != null
                    && names(row, first)
                    && row.around(1, first.position - row.position).stream().allMatch(SheetRow::hasNumber)) {
                roles.put(row.position, RowRole.HEADER);
                IntStream.rangeClosed(row.position + 1, first.position)
                        .forEach(position -> roles.put(position, RowRole.DATA));
                break;
            }
            if (row.figureRowsAbove <= REACH * REACH && startsRun(row)) {
                roles.put(row.position, RowRole.HEADER);
                break;
            }
        }
        if (rows.size() > 1 && rows.get(0).sheet.grid().separator() != 0 && namesFigures(rows.get(0), rows.get(1))) {
            roles.putAll(Map.of(0, RowRole.HEADER, 1, RowRole.DATA));
        }
        return roles;
    }

    /** Text has no styles that could show a row of figures to be a further level of the header. */
    private static boolean namesFigures(SheetRow row, SheetRow next) {
        return names(row, next)
                && next.first == row.first
                && 2 * next.figures > row.filled
                && !next.sheet.numbersColumns(next.number, next.first, next.last);
    }

    private static boolean isRecord(SheetRow row) {
        return row.hasNumber() && row.filled > 2 && row.firstDate >= 0 && !row.text.endsWith(":");
    }

    private static boolean startsRun(SheetRow row) {
        List<SheetRow> below = row.around(1, MIN_RUN);
        return below.size() == MIN_RUN
                && row.filled > 2
                && below.stream()
                        .allMatch(next -> next.hasNumber() && 2 * next.filled > row.filled && names(row, next));
    }

    /** The letter or the currency beside a booking's amount may have no name of its own. */
    private static boolean isSign(SheetRow data, int column) {
        return data.firstDate >= 0
                && data.kind(column) != Kind.NUMBER
                && data.sheet.text(data.number, column).length() <= 3;
    }

    /** Whether a row of words has a name over all that another holds. */
    private static boolean names(SheetRow row, SheetRow data) {
        return row.filled > 2
                && row.count(column -> row.kind(column) != Kind.TEXT) == 0
                && data.count(column -> row.kind(column) == Kind.BLANK && !isSign(data, column)) == 0;
    }
}
