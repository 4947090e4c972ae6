package calcitesuggest.train.join;

import calcitesuggest.join.JoinType;
import calcitesuggest.table.Column;
import calcitesuggest.table.DataType;
import calcitesuggest.table.MemoryTable;
import calcitesuggest.table.Values;
import calcitesuggest.train.AnswerColumns;
import calcitesuggest.train.Corpus;
import calcitesuggest.train.Progress;
import calcitesuggest.train.join.JoinCase.Answer;
import calcitesuggest.train.join.JoinCase.Kind;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes joins of authors' group-bys, whose summaries are keyed by the grouping columns. These teach how many columns a key
 * needs, which the few real composite joins cannot. A case's id seeds them.
 */
final class SummaryJoins {
    private static final int MAX_ROWS = 600;
    private static final int MAX_COLUMNS = 30;

    private final Corpus.Case groupBy;
    private final MemoryTable table;
    private final List<Integer> by;
    private final List<Integer> measures;
    private final Random random;

    private SummaryJoins(Corpus.Case groupBy) {
        this.groupBy = groupBy;
        MemoryTable whole = groupBy.table("table", "t");
        table = new MemoryTable(
                "t", whole.columns(), whole.rows().stream().limit(MAX_ROWS).toList());
        JsonNode answer = groupBy.fields().path("answers").path(0);
        by = List.copyOf(AnswerColumns.positions(answer.path("by"), table));
        measures = AnswerColumns.positions(answer.path("measures"), table).stream()
                .filter(column -> !by.contains(column))
                .toList();
        random = new Random(groupBy.id().hashCode());
    }

    static List<JoinCase> read(Corpus corpus, Progress progress) {
        if (!corpus.has("notebooks", "groupby")) {
            return List.of();
        }
        return progress
                .map(
                        "join: summaries",
                        corpus.cases("notebooks", "groupby", Corpus.TRAIN),
                        groupBy -> new SummaryJoins(groupBy).all())
                .stream()
                .flatMap(List::stream)
                .toList();
    }

    private List<JoinCase> all() {
        if (by.isEmpty() || table.columns().size() > MAX_COLUMNS) {
            return List.of();
        }
        List<JoinCase> joins = new ArrayList<>();
        joins.add(!measures.isEmpty() && random.nextInt(3) == 0 ? withPeaks() : withCounts());
        if (by.size() > 1 || random.nextInt(3) == 0) {
            joins.add(ofTwoSummaries());
        }
        if (!measures.isEmpty() && (by.size() > 1 || random.nextInt(3) == 0)) {
            joins.add(ofTwoPeriods());
        }
        return joins.stream().filter(JoinCase::isSolvable).toList();
    }

    /** Each row with the size of its group. */
    private JoinCase withCounts() {
        return join("counts", table, by, summary(table.rows(), List.of(), true));
    }

    /** The rows that hold their group's greatest value: here the measure is a part of the key. */
    private JoinCase withPeaks() {
        List<Integer> measure = measures.subList(0, 1);
        return join(
                "peaks",
                table,
                Stream.concat(by.stream(), measure.stream()).toList(),
                summary(table.rows(), measure, false));
    }

    /** Two summaries of different rows, often with a part of the key under another name. */
    private JoinCase ofTwoSummaries() {
        MemoryTable left = summary(someRows(0.67), measures, measures.isEmpty() || random.nextBoolean());
        MemoryTable right = summary(someRows(0.5), List.of(), true);
        List<Column> columns = new ArrayList<>(right.columns());
        if (random.nextBoolean()) {
            int part = random.nextInt(by.size());
            columns.set(part, columns.get(part).withName("which"));
        }
        return join("summaries", left, first(by.size()), new MemoryTable(right.name(), columns, right.rows()));
    }

    /** The same summary of two halves: here the measures share their names, and are no part of the key. */
    private JoinCase ofTwoPeriods() {
        List<@Nullable Object[]> rows = new ArrayList<>(table.rows());
        Collections.shuffle(rows, random);
        int half = rows.size() / 2;
        return join(
                "periods",
                summary(rows.subList(0, half), measures, false),
                first(by.size()),
                summary(rows.subList(half, rows.size()), measures, false));
    }

    private JoinCase join(String way, MemoryTable left, List<Integer> leftKey, MemoryTable summary) {
        Answer answer = new Answer(leftKey, first(leftKey.size()), JoinType.INNER);
        return JoinCase.of(groupBy.id() + "+" + way, groupBy.family(), Kind.ALTERED, left, summary, List.of(answer));
    }

    /** One row a group: its keys, the greatest value of some columns, and perhaps its size. */
    private MemoryTable summary(List<@Nullable Object[]> rows, List<Integer> greatest, boolean counted) {
        Map<List<@Nullable Object>, List<@Nullable Object[]>> groups = new LinkedHashMap<>();
        rows.forEach(row -> groups.computeIfAbsent(Lists.transform(by, column -> row[column]), key -> new ArrayList<>())
                .add(row));
        List<Column> columns = new ArrayList<>();
        Stream.concat(by.stream(), greatest.stream()).map(table.columns()::get).forEach(columns::add);
        if (counted) {
            columns.add(new Column("count", DataType.INTEGER));
        }
        List<@Nullable Object[]> summary = new ArrayList<>();
        groups.forEach((key, members) -> {
            List<@Nullable Object> values = new ArrayList<>(key);
            greatest.forEach(column -> values.add(members.stream()
                    .map(row -> row[column])
                    .filter(Objects::nonNull)
                    .max(Values::compare)
                    .orElse(null)));
            if (counted) {
                values.add((long) members.size());
            }
            summary.add(values.toArray());
        });
        return new MemoryTable("u", columns, summary);
    }

    private List<@Nullable Object[]> someRows(double share) {
        return table.rows().stream().filter(row -> random.nextDouble() < share).toList();
    }

    private static List<Integer> first(int count) {
        return IntStream.range(0, count).boxed().toList();
    }
}
