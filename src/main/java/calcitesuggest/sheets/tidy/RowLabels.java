package calcitesuggest.sheets.tidy;

import calcitesuggest.sheets.Sheet;
import calcitesuggest.sheets.Sheet.Kind;
import calcitesuggest.sheets.Wording;
import calcitesuggest.sheets.outline.Outline;
import calcitesuggest.sheets.outline.OutlineRow;
import calcitesuggest.sheets.outline.Stub;
import calcitesuggest.sheets.totals.Residuals;
import com.google.common.collect.Iterables;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Turns a table's row hierarchy, its row labels and its other text into columns of a result. */
final class RowLabels {
    /** Follows the label of a total of which only the remainder is given. */
    static final String REMAINDER = " (remainder)";

    private static final int MAX_MARK_LENGTH = 3;

    private final Outline table;
    private final Residuals residuals;
    private final Set<Integer> hidden;
    private final Sheet sheet;
    private final List<OutlineRow> rows;

    /** The labels that head each row that has any, outermost first. */
    private final Map<Integer, List<String>> groups = new HashMap<>();

    private final Set<Integer> markColumns = new HashSet<>();
    private final Deque<Integer> othersToAdd = new ArrayDeque<>();

    RowLabels(Outline table, List<OutlineRow> rows, Residuals residuals, Set<Integer> hidden) {
        this.residuals = residuals;
        this.hidden = hidden;
        this.table = table;
        this.sheet = table.sheet();
        this.rows = rows;
        Set<Integer> parents = residuals.isEmpty() ? Set.of() : Set.copyOf(table.parentRows());
        for (OutlineRow row : rows) {
            // A parent's remainder belongs with its children.
            boolean joinsChildren = residuals.labelOfRow(row.row()).isPresent() && parents.contains(row.row());
            if (row.parent() != null || joinsChildren) {
                groups.put(
                        row.row(),
                        Stream.concat(row.ancestors().stream(), Stream.of(row).filter(unused -> joinsChildren))
                                .filter(above -> above.isSection()
                                        || !Wording.BARE_TOTAL.isIn(above.label())
                                        || isOneOfSeveral(above))
                                .map(OutlineRow::label)
                                .toList());
            }
        }
        table.otherColumns().forEach(column -> (holdsMarks(column) ? markColumns : othersToAdd).add(column));
    }

    /** A grand total that heads the whole table says nothing of the rows under it. */
    private boolean isOneOfSeveral(OutlineRow total) {
        List<OutlineRow> last = table.rows().get(table.rows().size() - 1).ancestors();
        return last.isEmpty() || last.get(0).row() != total.row();
    }

    private boolean holdsMarks(int column) {
        return table.valueColumns().contains(column - 1)
                && table.region().header().stream().allMatch(header -> sheet.isBlank(header.bottom(), column))
                && table.dataRows().stream()
                        .allMatch(row -> sheet.text(row.row(), column).length() <= MAX_MARK_LENGTH);
    }

    <T> void addTo(ResultColumns<T> result, Function<T, OutlineRow> row) {
        Stub stub = table.stub();
        int depth = groups.values().stream().mapToInt(List::size).max().orElse(0);
        // One heading over all rows, as in a section cut out of a report, is the name of what they list.
        String onlyGroup = rows.isEmpty() ? "" : group(rows.get(0), 0);
        boolean groupNames = rows.size() > 1
                && !onlyGroup.isEmpty()
                && rows.get(0).ancestors().stream().limit(1).anyMatch(OutlineRow::isSection)
                && rows.stream().allMatch(each -> group(each, 0).equals(onlyGroup))
                && DimensionNames.of(Stream.of(onlyGroup), "").isEmpty();
        int outermost = groupNames ? 1 : 0;
        for (int level = outermost; level < depth; level++) {
            int at = level;
            String name = DimensionNames.of(
                    rows.stream().map(each -> group(each, at)),
                    depth - outermost == 1 ? "section" : "section_" + (at + 1 - outermost));
            result.add(
                    ownHeading(at).orElse(name),
                    row.andThen(ResultColumns.rememberingLast(each -> group(each, at)))::apply);
        }
        for (int column : stub.columns()) {
            String heading = groupNames && column == stub.main() ? onlyGroup : table.heading(column);
            // A column without a name may have held only the labels of totals.
            if (heading.isEmpty()
                    && stub.columns().size() > 1
                    && rows.stream()
                            .allMatch(each -> stub.label(each.row(), column).isEmpty())) {
                continue;
            }
            result.add(
                    heading.isEmpty()
                            ? DimensionNames.of(rows.stream().map(each -> stub.label(each.row(), column)), "item")
                            : heading,
                    row.andThen(ResultColumns.rememberingLast(each -> label(each.row(), column)))::apply);
        }
    }

    private String label(int row, int column) {
        String label = table.continuations().complete(table.stub().label(row, column), row, column);
        boolean namesTotal =
                residuals.labelOfRow(row).filter(total -> total.endsWith(label)).isPresent();
        return namesTotal && label.chars().anyMatch(Character::isLetter) ? label + REMAINDER : label;
    }

    /** The header's name for a level whose labels stand in a column of their own. */
    private Optional<String> ownHeading(int level) {
        return rows.stream()
                .map(OutlineRow::ancestors)
                .filter(ancestors -> level < ancestors.size())
                .findFirst()
                .map(ancestors -> table.stub().firstColumn(ancestors.get(level).row()))
                .filter(column -> column >= 0 && !table.stub().columns().contains(column))
                .map(table::heading)
                .filter(heading -> !heading.isEmpty()
                        && !heading.equals(table.heading(table.stub().main())));
    }

    private String group(OutlineRow row, int level) {
        List<String> labels = groups.getOrDefault(row.row(), List.of());
        return level < labels.size() ? labels.get(level) : "";
    }

    /** Adds the columns of text among the numbers that have not been added yet. */
    <T> void addOthersTo(ResultColumns<T> result, Function<T, OutlineRow> row) {
        addOthersTo(result, row, Integer.MAX_VALUE);
    }

    <T> void addOthersTo(ResultColumns<T> result, Function<T, OutlineRow> row, int before) {
        while (!othersToAdd.isEmpty() && othersToAdd.element() < before) {
            int column = othersToAdd.remove();
            result.add(table.heading(column), item -> {
                int at = row.apply(item).row();
                return sheet.kind(at, column) == Kind.BLANK
                        ? null
                        : table.continuations().continues(at) && sheet.kind(at, column) == Kind.TEXT
                                ? table.continuations().complete(sheet.text(at, column), at, column)
                                : sheet.grid().cell(at, column).value();
            });
        }
    }

    /** The footnote marks on a row's labels and on those that head it. */
    List<String> marks(OutlineRow row) {
        List<String> marks = new ArrayList<>();
        row.ancestors().forEach(above -> marks.addAll(table.stub().marks(above.row())));
        marks.addAll(table.stub().marks(row.row()));
        marks.add(hidden.contains(row.row()) ? "hidden" : "");
        return marks;
    }

    /** Whether any label has a footnote mark, or any column holds nothing else. */
    boolean hasMarks() {
        return !markColumns.isEmpty()
                || !hidden.isEmpty()
                || table.rows().stream()
                        .anyMatch(row -> !Iterables.all(table.stub().marks(row.row()), String::isEmpty));
    }

    /** What a narrow column of flags says of the number to its left. */
    String markBeside(int row, int column) {
        return !markColumns.isEmpty() && markColumns.contains(column + 1) ? sheet.text(row, column + 1) : "";
    }
}
