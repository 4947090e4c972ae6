package calcitesuggest.train.reshape;

import calcitesuggest.reshape.steps.CollapseGroups;
import calcitesuggest.reshape.steps.FillDown;
import calcitesuggest.reshape.steps.FoldRows;
import calcitesuggest.reshape.steps.Frame;
import calcitesuggest.reshape.steps.LiftSubtitles;
import calcitesuggest.reshape.steps.SplitCells;
import calcitesuggest.reshape.steps.Step;
import calcitesuggest.reshape.steps.Transpose;
import calcitesuggest.reshape.steps.UnpivotColumns;
import calcitesuggest.text.UniqueNames;
import com.google.common.base.Strings;
import com.google.common.collect.ContiguousSet;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Range;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes a tidy table messy in a random way, by undoing steps. Each undoing notes the step that puts it right again. */
final class InverseSteps {
    private static final ImmutableList<List<String>> SERIES = ImmutableList.of(
            List.of("1", "2", "3", "4", "5", "6"),
            List.of("1", "2", "3", "4", "5", "6"),
            List.of("2017", "2018", "2019", "2020", "2021", "2022"),
            List.of("Jan", "Feb", "Mar", "Apr", "May", "Jun"),
            List.of("Q1", "Q2", "Q3", "Q4"),
            List.of("A", "B", "C", "D"),
            List.of("before", "after"),
            List.of("Male", "Female"),
            List.of("North", "South", "East", "West"));
    private static final ImmutableList<String> NAMINGS =
            ImmutableList.of("%s_{key}", "%s {key}", "{key} %s", "{key}_%s", "%s.{key}", "{key} - %s");
    private static final ImmutableList<String> SEPARATORS =
            ImmutableList.of(", ", ", ", ", ", ",", "; ", ";", "|", "\n");
    private static final int MAX_COLUMNS = 12;

    private final Random random;
    /** In the order in which they are to be carried out. */
    private final Deque<Map.Entry<String, Step>> repairs = new ArrayDeque<>();

    private List<String> names;
    private List<List<String>> rows;

    private InverseSteps(Frame tidy, Random random) {
        this.random = random;
        int width = Math.min(MAX_COLUMNS, tidy.width());
        names = tidy.names().subList(0, width);
        rows = tidy.rows().stream()
                .limit(4L << random.nextInt(6))
                .map(row -> Arrays.stream(row, 0, width).map(Frame::text).toList())
                .toList();
    }

    /** The table cut to a random size, and messy unless the chosen way does not fit it. */
    static LabelledTable of(Frame tidy, Random random) {
        InverseSteps mess = new InverseSteps(tidy, random);
        if (mess.names.size() > 2 && mess.rows.size() > 2) {
            mess.spoil();
        }
        Frame frame = new Frame(
                mess.names,
                mess.rows.stream()
                        .<@Nullable Object[]>map(
                                row -> row.stream().map(Strings::emptyToNull).toArray())
                        .toList());
        return mess.repairs.isEmpty()
                ? LabelledTable.tidy(frame)
                : LabelledTable.solvedBy(frame, ImmutableMap.copyOf(mess.repairs));
    }

    private void spoil() {
        int way = random.nextInt(12);
        if (way < 2) {
            transpose();
        } else if (way < 3) {
            unfold();
        } else if (way < 5) {
            joinCells();
        } else if (way < 7) {
            widen();
        } else if (way < 8) {
            loseValues();
        } else if (way < 9) {
            leadWithOptionalColumn();
        } else if (sortByGroup()) {
            int second = random.nextInt(8);
            if (second == 0) {
                widen();
            } else if (second == 1) {
                joinCells();
            }
            if (random.nextBoolean()) {
                writeLabelsOnce();
            } else {
                writeSubtitles();
            }
        }
    }

    /** Blanks that only mean missing values, which no step may take for subtitles or for "as above". */
    private void loseValues() {
        int column = random.nextInt(3);
        boolean wholeRows = random.nextBoolean();
        double share = 0.05 + random.nextDouble() / 4;
        rows = rows.stream()
                .map(row -> random.nextDouble() > share
                        ? row
                        : wholeRows
                                ? with(Collections.nCopies(row.size(), ""), 0, row.get(0))
                                : with(row, 1 + column % (row.size() - 1), ""))
                .toList();
    }

    /** A first column that only some groups of rows have, as only some countries have provinces. */
    private void leadWithOptionalColumn() {
        if (!sortByGroup()) {
            return;
        }
        List<List<String>> ordered = new ArrayList<>(rows);
        if (random.nextBoolean()) {
            Collections.shuffle(ordered, random);
        }
        Map<String, Boolean> hasIt = new HashMap<>(Map.of(ordered.get(0).get(0), true));
        int column = 1 + random.nextInt(2);
        names = toFront(names, column);
        rows = ordered.stream()
                .map(row -> hasIt.computeIfAbsent(row.get(0), group -> random.nextInt(3) == 0)
                        ? row
                        : with(row, column, ""))
                .map(row -> toFront(row, column))
                .toList();
    }

    private void transpose() {
        List<List<String>> all =
                ImmutableList.<List<String>>builder().add(names).addAll(rows).build();
        List<List<String>> turned = IntStream.range(0, names.size())
                .mapToObj(column -> all.stream().map(row -> row.get(column)).toList())
                .toList();
        become(turned.get(0), turned.subList(1, turned.size()), "transpose", new Transpose());
    }

    private void unfold() {
        int width = Math.min(names.size(), 3 + random.nextInt(5));
        int style = random.nextInt(4);
        List<List<String>> lines = new ArrayList<>();
        for (List<String> row : rows) {
            for (int i = 0; i < width; i++) {
                lines.add(
                        switch (style) {
                            case 0 -> List.of(names.get(i).replace(':', ' ') + ": " + row.get(i));
                            case 1 -> List.of(row.get(i).isEmpty() ? "-" : row.get(i));
                            default -> List.of(names.get(i), row.get(i));
                        });
            }
        }
        boolean headerless = random.nextInt(3) > 0;
        List<String> header = headerless
                ? lines.remove(0)
                : List.of("field", "value").subList(0, lines.get(0).size());
        become(header, lines, "fold", new FoldRows(style == 0 ? ":" : "", style == 1 ? width : 0, headerless));
    }

    private void joinCells() {
        List<Integer> fitting = IntStream.range(1, names.size())
                .filter(column -> Set.copyOf(values(column)).size() > 2)
                .filter(column ->
                        values(column).stream().allMatch(text -> text.matches("\\p{L}[\\p{L}\\d .'-]{0,40}|\\d{1,4}")))
                .boxed()
                .toList();
        if (fitting.isEmpty()) {
            return;
        }
        int column = pick(fitting);
        String separator = pick(SEPARATORS);
        List<String> pool = values(column).stream().distinct().toList();
        double more = 0.25 + random.nextDouble() / 2;
        List<List<String>> joined = new ArrayList<>();
        for (List<String> row : rows) {
            Set<String> parts = new LinkedHashSet<>(List.of(row.get(column)));
            while (random.nextDouble() < more) {
                parts.add(pick(pool));
            }
            joined.add(with(row, column, String.join(separator, parts)));
        }
        become(names, joined, "split", new SplitCells(names.get(column), separator.substring(0, 1), false));
    }

    /** Lays runs of rows side by side. */
    private void widen() {
        List<String> series = pick(SERIES);
        List<String> keys = series.subList(0, Math.min(series.size(), 2 + random.nextInt(5)));
        int kept = Math.min(names.size() - 2, 1 + random.nextInt(3));
        List<Integer> measures = new ArrayList<>(ContiguousSet.closedOpen(kept, names.size()));
        Collections.shuffle(measures, random);
        measures.subList(Math.min(measures.size(), 1 + random.nextInt(4)), measures.size())
                .clear();
        String naming = pick(NAMINGS);
        List<String> patterns =
                measures.stream().map(i -> naming.replace("%s", names.get(i))).toList();
        List<List<Integer>> places = new ArrayList<>(Lists.cartesianProduct(
                ContiguousSet.closedOpen(0, keys.size()).asList(),
                ContiguousSet.closedOpen(0, measures.size()).asList()));
        if (random.nextInt(3) == 0) {
            places.sort(Comparator.comparing(place -> place.get(1)));
        }
        List<String> header = new ArrayList<>(names.subList(0, kept));
        places.forEach(
                place -> header.add(patterns.get(place.get(1)).replace(CollapseGroups.KEY, keys.get(place.get(0)))));
        List<List<String>> wide = new ArrayList<>();
        for (List<List<String>> run : Lists.partition(rows, keys.size())) {
            List<String> row = new ArrayList<>(run.get(0).subList(0, kept));
            places.forEach(place -> row.add(run.get(place.get(0) % run.size()).get(measures.get(place.get(1)))));
            wide.add(row);
        }
        if (!UniqueNames.of(header).equals(header)) {
            return;
        }
        if (measures.size() > 1) {
            become(header, wide, "collapse", new CollapseGroups(patterns, names.subList(0, kept), "key"));
        } else {
            List<Integer> columns =
                    ContiguousSet.closedOpen(kept, header.size()).asList();
            become(header, wide, "unpivot", UnpivotColumns.of(new Frame(header, List.of()), columns));
        }
    }

    /** Moves a column of few values to the front and sorts by it, if there is one. */
    private boolean sortByGroup() {
        List<Integer> fitting = IntStream.range(0, names.size())
                .filter(column -> !values(column).contains(""))
                .filter(column -> Range.closed(2, Math.max(2, rows.size() / 3))
                        .contains(Set.copyOf(values(column)).size()))
                .boxed()
                .toList();
        if (fitting.isEmpty()) {
            return false;
        }
        int column = pick(fitting);
        names = toFront(names, column);
        rows = rows.stream()
                .map(row -> toFront(row, column))
                .sorted(Comparator.comparing(row -> row.get(0)))
                .toList();
        return true;
    }

    private void writeLabelsOnce() {
        boolean twoLevels = random.nextInt(3) == 0 && !values(1).contains("") && repairs.isEmpty();
        List<List<String>> sparse = new ArrayList<>();
        for (int i = 0; i < rows.size(); i++) {
            List<String> row = rows.get(i);
            for (int column = 0; column < (twoLevels ? 2 : 1) && i > 0; column++) {
                boolean repeats = rows.get(i)
                        .subList(0, column + 1)
                        .equals(rows.get(i - 1).subList(0, column + 1));
                row = repeats ? with(row, column, "") : row;
            }
            sparse.add(row);
        }
        if (!sparse.equals(rows)) {
            become(names, sparse, "fill", new FillDown(names.subList(0, twoLevels ? 2 : 1)));
        }
    }

    private void writeSubtitles() {
        List<List<String>> lines = new ArrayList<>();
        for (int i = 0; i < rows.size(); i++) {
            List<String> row = rows.get(i);
            if (i == 0 || !row.get(0).equals(rows.get(i - 1).get(0))) {
                lines.add(with(Collections.nCopies(row.size() - 1, ""), 0, row.get(0)));
            }
            lines.add(row.subList(1, row.size()));
        }
        if (!values(1).contains("")) {
            become(names.subList(1, names.size()), lines, "subtitles", new LiftSubtitles(names.get(1), names.get(0)));
        }
    }

    private void become(List<String> newNames, List<List<String>> newRows, String kind, Step repair) {
        names = newNames;
        rows = newRows;
        repairs.addFirst(Map.entry(kind, repair));
    }

    private List<String> values(int column) {
        return Lists.transform(rows, row -> row.get(column));
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static List<String> with(List<String> row, int column, String text) {
        List<String> changed = new ArrayList<>(row);
        changed.set(column, text);
        return changed;
    }

    private static List<String> toFront(List<String> row, int column) {
        List<String> moved = new ArrayList<>(row);
        moved.add(0, moved.remove(column));
        return moved;
    }
}
