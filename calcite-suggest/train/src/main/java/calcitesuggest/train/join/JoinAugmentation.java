package calcitesuggest.train.join;

import calcitesuggest.table.Column;
import calcitesuggest.table.DataType;
import calcitesuggest.table.KeyForm;
import calcitesuggest.table.MemoryTable;
import calcitesuggest.train.NameMasking;
import calcitesuggest.train.join.JoinCase.Answer;
import calcitesuggest.train.join.JoinCase.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Altered copies of a case with the same right keys, which teach what does not matter. A case's id seeds them. */
final class JoinAugmentation {
    private static final int MAX_SMALL_ROWS = 8;
    private static final int MAX_THINNED_ROWS = 300;
    private static final List<String> COUNTER_NAMES = List.of("id", "id", "id", "index", "number", "position");

    private final JoinCase join;
    private final Random random;

    JoinAugmentation(JoinCase join) {
        this.join = join;
        random = new Random(join.id().hashCode());
    }

    /** With names replaced by c1, c2 and so on. */
    JoinCase nameless() {
        return copy(Kind.NAMELESS, NameMasking.of(join.left()), NameMasking.of(join.right()), join.answers());
    }

    /** Cut to a few rows a side, as in an example. Where no join is right, both sides get a counter named id. */
    JoinCase small() {
        MemoryTable left = withRows(join.left(), join.left().rows().stream().limit(smallSize()));
        if (join.answers().isEmpty()) {
            long size = random.nextBoolean() ? left.rowCount() : smallSize();
            MemoryTable right =
                    withRows(join.right(), join.right().rows().stream().limit(size));
            return copy(Kind.ALTERED, withCounter(left, "id", 0), withCounter(right, "id", 0), List.of());
        }
        Answer answer = join.answers().get(0);
        Set<List<@Nullable Object>> keys =
                left.rows().stream().map(row -> key(row, answer.leftColumns())).collect(Collectors.toSet());
        int extras = random.nextInt(3);
        List<@Nullable Object[]> rows = join.right().rows();
        Stream<@Nullable Object[]> kept = IntStream.range(0, rows.size())
                .filter(row -> row < extras || keys.contains(key(rows.get(row), answer.rightColumns())))
                .limit(MAX_SMALL_ROWS)
                .mapToObj(rows::get);
        return copy(Kind.ALTERED, left, withRows(join.right(), kept), join.answers());
    }

    /** With rows missing, so that the right key matches only in part, and with counters that match by chance. */
    JoinCase decoyed() {
        String name = COUNTER_NAMES.get(random.nextInt(COUNTER_NAMES.size()));
        MemoryTable left = thinned(join.left());
        MemoryTable right = thinned(join.right());
        int leftAt = random.nextBoolean() ? 0 : left.columns().size();
        int rightAt = leftAt == 0 ? 0 : right.columns().size();
        int skipped = random.nextInt(4);
        MemoryTable newLeft = skipped == 0 ? left : withCounter(left, name, leftAt);
        MemoryTable newRight = skipped == 1 ? right : withCounter(right, name, rightAt);
        List<Answer> answers = join.answers().stream()
                .map(answer -> new Answer(
                        moved(answer.leftColumns(), left, newLeft),
                        moved(answer.rightColumns(), right, newRight),
                        answer.type()))
                .toList();
        return random.nextInt(4) == 0
                ? copy(Kind.ALTERED, NameMasking.of(newLeft), NameMasking.of(newRight), answers)
                : copy(Kind.ALTERED, newLeft, newRight, answers);
    }

    private JoinCase copy(Kind kind, MemoryTable left, MemoryTable right, List<Answer> answers) {
        return JoinCase.of(join.id(), join.family(), kind, left, right, answers);
    }

    private int smallSize() {
        return random.nextInt(2, MAX_SMALL_ROWS + 1);
    }

    private MemoryTable thinned(MemoryTable table) {
        double share = random.nextDouble(0.4, 1);
        return withRows(
                table, table.rows().stream().limit(MAX_THINNED_ROWS).filter(row -> random.nextDouble() < share));
    }

    private static MemoryTable withRows(MemoryTable table, Stream<@Nullable Object[]> rows) {
        return new MemoryTable(table.name(), table.columns(), rows.toList());
    }

    /** The table with its rows numbered in a new column, unless it has one of that name. */
    private static MemoryTable withCounter(MemoryTable table, String name, int position) {
        if (table.columnNames().stream().anyMatch(name::equalsIgnoreCase)) {
            return table;
        }
        List<Column> columns = new ArrayList<>(table.columns());
        columns.add(position, new Column(name, DataType.INTEGER));
        List<@Nullable Object[]> rows = new ArrayList<>();
        for (@Nullable Object[] row : table.rows()) {
            List<@Nullable Object> values = new ArrayList<>(Arrays.asList(row));
            values.add(position, rows.size() + 1L);
            rows.add(values.toArray());
        }
        return new MemoryTable(table.name(), columns, rows);
    }

    private static List<Integer> moved(List<Integer> columns, MemoryTable from, MemoryTable to) {
        return columns.stream()
                .map(column -> to.columns().indexOf(from.columns().get(column)))
                .toList();
    }

    private static List<@Nullable Object> key(@Nullable Object[] row, List<Integer> columns) {
        List<@Nullable Object> key = new ArrayList<>();
        columns.forEach(column -> key.add(KeyForm.FOLDED.apply(row[column])));
        return key;
    }
}
