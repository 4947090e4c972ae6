package calcitesuggest.train.unpivot;

import calcitesuggest.table.MemoryTable;
import calcitesuggest.train.AnswerColumns;
import calcitesuggest.train.Corpus;
import calcitesuggest.train.Corpus.Case;
import calcitesuggest.train.Progress;
import calcitesuggest.train.unpivot.UnpivotCase.Origin;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the corpus's unpivot cases, and derives more from its other tasks. */
final class UnpivotCases {
    static final String NOTEBOOKS = "notebooks";
    static final String UNPIVOT = "unpivot";

    private static final int TABLES_PER_DATABASE = 6;

    private UnpivotCases() {}

    /** Everything that the train split teaches. */
    static List<UnpivotCase> forTraining(Corpus corpus, Progress progress) {
        return Stream.of(
                        progress.map("unpivot: logged", of(corpus, NOTEBOOKS, UNPIVOT), UnpivotCases::unpivoted),
                        progress.map("unpivot: messy", of(corpus, "reshape", "reshape"), UnpivotCases::stacked),
                        progress.map("unpivot: pivots", of(corpus, NOTEBOOKS, "pivot"), UnpivotCases::pivoted),
                        progress.map("unpivot: long", longCases(corpus, Corpus.TRAIN), UnpivotCases::alreadyLong),
                        progress.map("unpivot: schemas", of(corpus, "schemas", "schemas"), UnpivotCases::relational))
                .flatMap(List::stream)
                .flatMap(List::stream)
                .filter(known -> known.table().width() >= 2)
                .toList();
    }

    /** Tables that their authors pivoted or grouped as they were, one for each input file. */
    static List<Case> longCases(Corpus corpus, String split) {
        Set<String> seen = new HashSet<>();
        return Stream.of("pivot", "groupby")
                .filter(task -> corpus.has(NOTEBOOKS, task))
                .flatMap(task -> corpus.cases(NOTEBOOKS, task, split).stream())
                .filter(known -> seen.add(known.fields().path("group").asText(known.id())))
                .toList();
    }

    static MemoryTable tableOf(Case known) {
        return known.table("table", "t");
    }

    static WideTable logged(Case known) {
        MemoryTable table = tableOf(known);
        return new WideTable(
                table,
                Streams.stream(known.fields().path("answers"))
                        .map(answer -> positions(answer.path("value_columns"), table))
                        .filter(answer -> !answer.isEmpty())
                        .distinct()
                        .toList());
    }

    private static List<Case> of(Corpus corpus, String part, String task) {
        return corpus.has(part, task) ? corpus.cases(part, task, Corpus.TRAIN) : List.of();
    }

    private static List<UnpivotCase> unpivoted(Case known) {
        WideTable wide = logged(known);
        if (wide.answers().isEmpty()) {
            return List.of();
        }
        return withCopies(known, Origin.LOGGED, wide);
    }

    private static List<UnpivotCase> withCopies(Case known, Origin origin, WideTable wide) {
        String family = known.family().isEmpty() ? known.id() : known.family();
        List<UnpivotCase> cases = new ArrayList<>(List.of(new UnpivotCase(family, origin, wide)));
        UnpivotAugmentation.of(wide, new Random(known.id().hashCode()))
                .forEach(copy -> cases.add(new UnpivotCase(family, Origin.ALTERED, copy)));
        return cases;
    }

    /** A messy table whose one step is to stack a range of columns, at most after filling cells down. */
    private static List<UnpivotCase> stacked(Case known) {
        List<JsonNode> steps = Streams.stream(known.fields().path("operators"))
                .filter(step -> !step.path("operator").asText().equals("ffill"))
                .toList();
        if (steps.size() != 1 || !steps.get(0).has("stack_start_idx")) {
            return List.of();
        }
        List<Integer> answer = IntStream.rangeClosed(
                        steps.get(0).path("stack_start_idx").asInt(),
                        steps.get(0).path("stack_end_idx").asInt())
                .boxed()
                .toList();
        WideTable wide = new WideTable(known.table("input", "t"), List.of(answer));
        return answer.get(answer.size() - 1) < wide.width() ? withCopies(known, Origin.BENCHMARK, wide) : List.of();
    }

    private static List<UnpivotCase> alreadyLong(Case known) {
        WideTable table = new WideTable(tableOf(known), List.of());
        return List.of(
                new UnpivotCase(known.family(), Origin.LONG, table),
                new UnpivotCase(
                        known.family(),
                        Origin.ALTERED,
                        UnpivotAugmentation.ofLong(table, new Random(known.id().hashCode()))));
    }

    /** A database's tables are relational by design. */
    private static List<UnpivotCase> relational(Case database) {
        return Streams.stream(database.fields().path("tables").fieldNames())
                .limit(TABLES_PER_DATABASE)
                .map(name -> new WideTable(database.databaseTable(name), List.of()))
                .map(table -> new UnpivotCase(database.id(), Origin.RELATIONAL, table))
                .toList();
    }

    private static List<UnpivotCase> pivoted(Case known) {
        MemoryTable table = tableOf(known);
        JsonNode answer = known.fields().path("answers").path(0);
        List<Integer> index = positions(answer.path("index"), table);
        List<Integer> header = positions(answer.path("header"), table);
        List<Integer> values = positions(answer.path("values"), table);
        if (index.isEmpty() || header.size() != 1 || values.size() != 1) {
            return List.of();
        }
        return new CrossTables(table, index, header.get(0), values.get(0))
                .make(new Random(known.id().hashCode())).stream()
                        .map(wide -> new UnpivotCase(known.family(), Origin.PIVOTED, wide))
                        .toList();
    }

    private static List<Integer> positions(JsonNode names, MemoryTable table) {
        return List.copyOf(AnswerColumns.positions(names, table));
    }
}
