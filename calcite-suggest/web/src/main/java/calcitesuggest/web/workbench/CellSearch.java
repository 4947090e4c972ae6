package calcitesuggest.web.workbench;

import calcitesuggest.grid.CellRange;
import calcitesuggest.sheets.Sheet;
import com.google.common.primitives.Doubles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds a reshaped table's value on its sheet, where no {@code source_cell} says where it was. Among the cells that hold
 * the value, those are best whose row and column hold most of the other values of its row, and its column's name.
 */
final class CellSearch {
    private static final int MAX_FOUND = 20;

    private final Sheet sheet;
    private final Set<Object> clues = new HashSet<>();
    private final Map<CellRange, Long> cluesByLine = new HashMap<>();

    private CellSearch(Sheet sheet) {
        this.sheet = sheet;
    }

    /** The best cells, of which there are several if nothing tells them apart. */
    static List<String> find(Sheet sheet, String value, List<String> clues) {
        CellSearch search = new CellSearch(sheet);
        clues.forEach(clue -> search.clues.add(key(clue)));
        return search.cellsOf(key(value));
    }

    /** A number as a number, so that 1.50 finds "1,5". */
    private static Object key(String text) {
        Double number = Doubles.tryParse(text);
        return number == null ? text.strip() : number;
    }

    private Stream<Object> keys(int row, int column) {
        return Stream.of(sheet.text(row, column).strip(), sheet.number(row, column));
    }

    private List<String> cellsOf(Object wanted) {
        CellRange all = sheet.grid().extent();
        List<String> best = new ArrayList<>();
        long most = -1;
        for (int row = 0; row <= all.bottom(); row++) {
            for (int column = 0; column <= all.right(); column++) {
                if (sheet.isBlank(row, column) || keys(row, column).noneMatch(wanted::equals)) {
                    continue;
                }
                long score = cluesIn(all.withRows(row, row)) + cluesIn(new CellRange(0, column, all.bottom(), column));
                if (score > most) {
                    most = score;
                    best.clear();
                }
                if (score == most && best.size() < MAX_FOUND) {
                    best.add(CellRange.cellName(row, column));
                }
            }
        }
        return best;
    }

    private long cluesIn(CellRange line) {
        return cluesByLine.computeIfAbsent(
                line,
                unused -> line.rows()
                        .boxed()
                        .flatMap(row -> line.columns().boxed().flatMap(column -> keys(row, column)))
                        .filter(clues::contains)
                        .distinct()
                        .count());
    }
}
