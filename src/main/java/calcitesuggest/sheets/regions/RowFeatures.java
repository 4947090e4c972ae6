package calcitesuggest.sheets.regions;

import calcitesuggest.grid.CellRange;
import calcitesuggest.grid.Formula;
import calcitesuggest.grid.Style.Alignment;
import calcitesuggest.sheets.Sheet.Kind;
import calcitesuggest.sheets.Wording;
import calcitesuggest.sheets.regions.SheetRow.Shape;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The yes-or-no features of a row. Each counts twice: by itself, and together with the row's shape. */
public final class RowFeatures {
    private static final Map<String, Predicate<SheetRow>> FLAGS = new LinkedHashMap<>();

    static {
        FLAGS.put("any", row -> true);
        addContent();
        addLooks();
        addPlace();
        addNeighbours();
        addFreshStarts();
    }

    private RowFeatures() {}

    /** The names, in the order in which {@link #of} numbers them. */
    public static List<String> names() {
        List<String> names = new ArrayList<>(FLAGS.keySet());
        for (Shape shape : Shape.values()) {
            FLAGS.keySet().forEach(flag -> names.add(name(shape) + "&" + flag));
        }
        return names;
    }

    /** The numbers of the features that a row has. */
    @SuppressWarnings("EnumOrdinal") // as names() orders them
    public static int[] of(SheetRow row) {
        int offset = (row.shape().ordinal() + 1) * FLAGS.size();
        IntStream.Builder present = IntStream.builder();
        int feature = 0;
        for (Predicate<SheetRow> flag : FLAGS.values()) {
            if (flag.test(row)) {
                present.add(feature).add(offset + feature);
            }
            feature++;
        }
        return present.build().toArray();
    }

    private static void addContent() {
        for (Wording wording : List.of(Wording.TITLE, Wording.NOTE, Wording.FOOTNOTE, Wording.TOTAL, Wording.UNIT)) {
            FLAGS.put("says_" + name(wording), row -> wording.isIn(row.text));
        }
        FLAGS.put("last_says_unit", row -> row.kind(row.last) == Kind.TEXT && Wording.UNIT.isIn(lastText(row)));
        for (int length : new int[] {4, 15, 40, 80}) {
            FLAGS.put("longer_than_" + length, row -> row.text.length() > length);
        }
        FLAGS.put(
                "last_is_prose",
                row -> row.kind(row.last) == Kind.TEXT && lastText(row).length() > 60);
        FLAGS.put("ends_in_colon", row -> row.text.endsWith(":"));
        FLAGS.put("holds_colon", row -> row.text.contains(": "));
        FLAGS.put("ends_in_stop", row -> row.text.endsWith("."));
        FLAGS.put("bracketed", row -> row.text.startsWith("(") || row.text.startsWith("["));
        FLAGS.put("capitals", row -> row.text.chars().noneMatch(Character::isLowerCase));
        FLAGS.put("starts_small", row -> Character.isLowerCase(row.text.charAt(0)));
        FLAGS.put("starts_with_text", row -> row.kind(row.first) == Kind.TEXT);
        FLAGS.put("starts_with_figure", row -> row.isFigure(row.first));
        FLAGS.put("two_cells", row -> row.filled == 2);
        FLAGS.put("many_cells", row -> row.filled > 4);
        FLAGS.put("no_figures", row -> row.figures == 0);
        FLAGS.put("mostly_text", row -> row.mostly(column -> row.kind(column) == Kind.TEXT));
        FLAGS.put("fractions", row -> row.count(column -> Math.abs(number(row, column) % 1) > 0) > 0);
        FLAGS.put(
                "counts_up", row -> row.mostly(column -> Math.abs(number(row, column) - number(row, column - 1)) == 1));
        FLAGS.put("repeats_text", row -> row.count(c -> row.kind(c) == Kind.TEXT && row.sameText(c, c + 1)) > 0);
        FLAGS.put("formulas", row -> row.count(column -> row.cell(column).formula() != Formula.NONE) > 0);
    }

    private static void addLooks() {
        FLAGS.put("bold", RowFeatures::isBold);
        FLAGS.put("italic", row -> row.style().italic());
        FLAGS.put(
                "centred", row -> row.mostly(column -> row.cell(column).style().alignment() == Alignment.CENTER));
        FLAGS.put("indented", RowFeatures::isIndented);
        FLAGS.put("merged_across", row -> row.count(column -> merge(row, column).width() > 1) > 0);
        FLAGS.put(
                "merged_from_left",
                row -> row.first <= row.left && merge(row, row.first).width() > 2);
        FLAGS.put("merged_down", row -> row.count(column -> merge(row, column).height() > 1) > 0);
        FLAGS.put(
                "under_merge",
                row -> IntStream.rangeClosed(row.left, row.last + 1)
                        .anyMatch(column -> merge(row, column).top() < row.number));
        FLAGS.put(
                "smaller_font",
                row -> row.at(-1, up -> up.style().height() > row.style().height()));
        FLAGS.put(
                "larger_font",
                row -> row.at(1, down -> down.style().height() < row.style().height()));
        FLAGS.put("styled_as_previous", row -> row.at(-1, up -> sameStyle(row, up)));
        FLAGS.put("styled_as_next", row -> row.at(1, down -> sameStyle(row, down)));
    }

    private static void addPlace() {
        FLAGS.put("first", row -> row.position == 0);
        FLAGS.put("second", row -> row.position == 1);
        FLAGS.put("far_down", row -> row.position > 10);
        FLAGS.put("last", row -> !row.at(1, down -> true));
        FLAGS.put("gap_above", row -> row.at(-1, up -> row.number - up.number > 1));
        FLAGS.put("wide_gap_above", row -> row.at(-1, up -> row.number - up.number > 2));
        FLAGS.put("gap_below", row -> row.at(1, down -> down.number - row.number > 1));
        FLAGS.put("no_figures_above", row -> row.figureRowsAbove == 0 && row.figureRowsBelow > 0);
        FLAGS.put("no_figures_below", row -> row.figureRowsBelow == 0 && row.figureRowsAbove > 0);
        FLAGS.put("between_figures", row -> row.figureRowsBelow > 1 && row.figureRowsAbove > 1);
        FLAGS.put("first_column_blank", row -> row.first > row.left);
        FLAGS.put("narrower_than_below", row -> 2 * row.filled <= widest(row.below()));
        FLAGS.put("as_wide_as_below", row -> row.filled >= widest(row.below()));
        FLAGS.put("narrower_than_above", row -> 2 * row.filled <= widest(row.above()));
        FLAGS.put("only_lone_above", row -> widest(row.above()) <= 1);
        FLAGS.put("only_lone_below", row -> widest(row.below()) <= 1);
    }

    private static void addNeighbours() {
        for (int offset : new int[] {-2, -1, 1, 2}) {
            for (Shape shape : Shape.values()) {
                FLAGS.put(name(shape) + "_at_" + offset, row -> row.at(offset, other -> other.shape() == shape));
            }
        }
        for (int offset : new int[] {-1, 1}) {
            FLAGS.put("same_kinds_at_" + offset, row -> row.at(offset, other -> sameKinds(row, other)));
            FLAGS.put("bold_at_" + offset, row -> row.at(offset, RowFeatures::isBold));
            FLAGS.put("indented_at_" + offset, row -> row.at(offset, RowFeatures::isIndented));
            FLAGS.put("first_column_blank_at_" + offset, row -> row.at(offset, other -> other.first > other.left));
        }
        FLAGS.put("same_kinds_below", row -> row.below().stream().anyMatch(other -> sameKinds(row, other)));
        FLAGS.put("same_kinds_above", row -> row.above().stream().anyMatch(other -> sameKinds(row, other)));
        FLAGS.put(
                "same_shape_later",
                row -> row.around(3, 20).stream()
                        .anyMatch(other -> other.shape() == row.shape() && other.at(1, SheetRow::hasFigures)));
        FLAGS.put("names_a_column", row -> row.count(column -> namesColumn(row, column)) > 0);
        FLAGS.put("names_most_columns", row -> row.mostly(column -> namesColumn(row, column)));
        FLAGS.put(
                "number_over_number",
                row -> row.at(1, down -> row.count(c -> row.isFigure(c) && down.isFigure(c)) > 0));
        FLAGS.put("value_recurs", row -> row.below().stream().anyMatch(other -> sharesValue(row, other)));
        FLAGS.put("value_recurred", row -> row.above().stream().anyMatch(other -> sharesValue(row, other)));
        FLAGS.put("fills_gaps_above", row -> row.at(-1, up -> row.count(c -> up.kind(c) == Kind.BLANK) > 0));
    }

    /** Signs that another table begins. */
    private static void addFreshStarts() {
        FLAGS.put("echoes_labels", row -> row.echoesLabels);
        FLAGS.put("over_echo", row -> row.at(1, down -> down.echoesLabels));
        FLAGS.put("leads_to_restart", row -> row.leadsToRestart);
        FLAGS.put("after_total", row -> row.at(-1, up -> up.hasFigures() && Wording.TOTAL.isIn(up.text)));
        FLAGS.put("amid_figures", row -> row.figureRowsAbove > 0 && row.figureRowsBelow > 0);
        FLAGS.put(
                "labels_amid_figures",
                row -> row.figureRowsAbove > 0
                        && !row.hasFigures()
                        && row.filled > 2
                        && row.at(1, SheetRow::hasFigures));
    }

    /** Whether words or a period stand over a column whose next rows hold mostly figures. */
    private static boolean namesColumn(SheetRow row, int column) {
        if (row.isFigure(column)) {
            return false;
        }
        int lead = 0;
        for (SheetRow below : row.below()) {
            boolean typed = below.kind(column) != Kind.TEXT && below.kind(column) != row.kind(column);
            lead += below.kind(column) == Kind.BLANK ? 0 : typed || below.isFigure(column) ? 1 : -1;
        }
        return lead > 0;
    }

    private static boolean sameKinds(SheetRow row, SheetRow other) {
        return row.first == other.first
                && row.shape() == other.shape()
                && 5 * row.count(c -> row.kind(c) != other.kind(c) && !(row.isFigure(c) && other.isFigure(c)))
                        <= row.filled - 1;
    }

    private static boolean sharesValue(SheetRow row, SheetRow other) {
        return row.count(column -> row.kind(column) == Kind.TEXT
                        && Objects.equals(
                                row.cell(column).value(), other.cell(column).value()))
                > 0;
    }

    private static boolean sameStyle(SheetRow row, SheetRow other) {
        return row.cell(row.last).style().equals(other.cell(other.last).style());
    }

    private static boolean isBold(SheetRow row) {
        return row.mostly(column -> row.cell(column).style().bold());
    }

    private static boolean isIndented(SheetRow row) {
        return row.style().indent() > 0 || (row.cell(row.first).value() instanceof String text && text.startsWith(" "));
    }

    private static CellRange merge(SheetRow row, int column) {
        return row.sheet.grid().spanAt(row.number, column);
    }

    private static int widest(List<SheetRow> rows) {
        int widest = 0;
        for (SheetRow row : rows) {
            widest = Math.max(widest, row.filled);
        }
        return widest;
    }

    private static double number(SheetRow row, int column) {
        return row.sheet.number(row.number, column);
    }

    private static String lastText(SheetRow row) {
        return row.sheet.text(row.number, row.last);
    }

    private static String name(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
