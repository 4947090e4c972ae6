package calcitesuggest.sheets.outline;

import calcitesuggest.sheets.Wording;
import calcitesuggest.text.Names;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * Gives each row its parent, in one pass with a stack of the rows that are still open. Indentation decides first, then
 * headings over rows with numbers, then emphasis. Among headings that look alike, a run of k replaces the k innermost.
 */
final class RowNesting {
    /** The indent of a heading that stands over the whole table's width. */
    static final int OUTERMOST = -1;

    private static final int MAX_DEPTH = 12;

    private static final class Open {
        final OutlineRow row;
        boolean hasIndentedChild;

        Open(OutlineRow row) {
            this.row = row;
        }
    }

    private final List<OutlineRow> rows;
    private final Deque<Open> open = new ArrayDeque<>();
    private final boolean boldRowsLead;
    private int headingsToReplace;

    private RowNesting(List<OutlineRow> rows) {
        this.rows = rows;
        // Where the first row is plain, bold rows close their groups; where only the top is bold, there are no groups.
        List<OutlineRow> data = rows.stream().filter(row -> !row.isSection()).toList();
        boldRowsLead = data.stream().limit(1).anyMatch(OutlineRow::isBold)
                && data.stream().dropWhile(OutlineRow::isBold).anyMatch(OutlineRow::isBold);
    }

    /** The same rows, with parents. */
    static List<OutlineRow> nest(List<OutlineRow> flat) {
        RowNesting nesting = new RowNesting(flat);
        List<OutlineRow> nested = new ArrayList<>();
        for (int i = 0; i < flat.size(); i++) {
            nested.add(nesting.place(i));
        }
        return nested;
    }

    private OutlineRow place(int index) {
        OutlineRow row = rows.get(index);
        int indent = indent(index);
        boolean continuesRun = index > 0 && looksAlike(rows.get(index - 1), row);
        headingsToReplace = 0;
        while (!continuesRun
                && index + headingsToReplace < rows.size()
                && looksAlike(row, rows.get(index + headingsToReplace))) {
            headingsToReplace++;
        }
        while (!open.isEmpty() && (open.size() >= MAX_DEPTH || !heads(open.element(), row, indent))) {
            open.pop();
        }
        Open parent = open.peek();
        if (parent != null && indent > parent.row.indent() && !Wording.TOTAL.isIn(row.label())) {
            parent.hasIndentedChild = true;
        }
        OutlineRow placed = new OutlineRow(
                row.row(),
                row.label(),
                row.isSection(),
                row.isBold(),
                indent,
                row.banner(),
                parent == null ? null : parent.row);
        if (parent != null && closes(row, parent.row) && rows.get(index - 1).row() != parent.row.row()) {
            open.pop();
        } else if (!row.label().isEmpty()) {
            open.push(new Open(placed));
        }
        return placed;
    }

    /** "Total expenses" ends the section "Expenses", unless it comes first in it. */
    private static boolean closes(OutlineRow row, OutlineRow section) {
        return section.isSection()
                && !row.isSection()
                && Wording.TOTAL.isIn(row.label())
                && Names.fold(row.label()).contains(Names.fold(section.label()));
    }

    /** Typesetters push headings and totals to the right, which does not make them children. */
    private int indent(int index) {
        OutlineRow row = rows.get(index);
        int next = index + 1 < rows.size() ? rows.get(index + 1).indent() : 0;
        if (row.isSection()) {
            return row.indent() > next
                            && index + 1 < rows.size()
                            && !rows.get(index + 1).label().isEmpty()
                    ? OUTERMOST
                    : row.indent();
        }
        OutlineRow previous = open.isEmpty() ? null : open.element().row;
        boolean pushedRight = previous != null
                && !previous.isSection()
                && row.indent() > Math.max(previous.indent(), next)
                && Wording.TOTAL.isIn(row.label());
        return pushedRight && previous != null ? previous.indent() : row.indent();
    }

    private boolean heads(Open candidate, OutlineRow row, int indent) {
        OutlineRow above = candidate.row;
        if (indent != above.indent()) {
            return indent > above.indent();
        }
        if (candidate.hasIndentedChild && indent != OUTERMOST) {
            return above.isSection() && row.isSection() && emphasis(above) > emphasis(row);
        }
        if (!above.isSection()) {
            return boldRowsLead && above.isBold() && !row.isBold() && !row.isSection();
        }
        if (!row.isSection()) {
            return true;
        }
        return emphasis(above) == emphasis(row) ? headingsToReplace-- <= 0 : emphasis(above) > emphasis(row);
    }

    private static boolean looksAlike(OutlineRow first, OutlineRow second) {
        return first.isSection()
                && second.isSection()
                && first.indent() == second.indent()
                && emphasis(first) == emphasis(second);
    }

    private static int emphasis(OutlineRow row) {
        String label = row.label();
        boolean capitals = label.chars().filter(Character::isUpperCase).count()
                > 2 + 3 * label.chars().filter(Character::isLowerCase).count();
        return (row.isBold() ? 2 : 0) + (capitals ? 1 : 0);
    }
}
