package calcitesuggest.harvest;

import static java.util.Objects.requireNonNull;

import calcitesuggest.harvest.trace.ColumnNames;
import calcitesuggest.harvest.trace.Digests;
import calcitesuggest.harvest.trace.HarvestFolder;
import calcitesuggest.harvest.trace.Operator;
import calcitesuggest.harvest.trace.Trace;
import calcitesuggest.harvest.trace.Trace.Input;
import calcitesuggest.harvest.trace.Trace.Step;
import calcitesuggest.train.Corpus;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Turns traces into the corpus's cases, as in section 6.1 of Auto-Suggest. Calls on the same table, or on
 * nearly the same, make one case, with each different answer once.
 */
final class Cases {
    static final String NEXT = "next";

    private static final List<String> TASKS = Stream.concat(
                    Operator.WITH_ANSWERS.stream().map(Operator::label), Stream.of(NEXT))
            .toList();
    private static final int MIN_ROWS = 5;

    /** The first call on a table, and all answers seen on it. */
    private record Draft(String task, Trace trace, Step step, List<Operator> history, Set<ObjectNode> answers) {}

    private final Map<String, Draft> drafts = new LinkedHashMap<>();
    private final DataSets dataSets = new DataSets();

    private final Map<String, ColumnNames> names = new HashMap<>();

    private final Map<String, String> earlierSplits;

    Cases(List<Trace> traces, HarvestFolder folder) {
        earlierSplits = folder.splits(TASKS);
        traces.forEach(this::add);
        drafts.values().stream()
                .flatMap(draft -> inputs(draft).stream())
                .forEach(input -> names.computeIfAbsent(input.file(), unused -> folder.columnNames(input)));
        drafts.values().removeIf(draft -> !names(draft).stream().allMatch(ColumnNames::correspond));
        mergeNearTwins();
    }

    /** Of near twins, one that was learned from stays, or else one that was held aside, or else the first. */
    private void mergeNearTwins() {
        List<String> order = List.of(Corpus.TRAIN, Corpus.DEV, "");
        List<String> ids = drafts.entrySet().stream()
                .filter(entry -> !entry.getValue().trace().origin().queryLog())
                .map(Map.Entry::getKey)
                .sorted(Comparator.comparingInt(id -> order.indexOf(earlierSplits.getOrDefault(id, ""))))
                .toList();
        NearTwins<String> twins = new NearTwins<>();
        for (String id : ids) {
            Draft draft = requireNonNull(drafts.get(id));
            twins.findOrKeep(id, draft.task() + draft.step().operator(), Lists.transform(inputs(draft), Input::columns))
                    .ifPresent(keptId -> {
                        Draft kept = requireNonNull(drafts.get(keptId));
                        // An unpivot's answer speaks of every column, so it holds for its own table only.
                        if (kept.step().operator() != Operator.UNPIVOT) {
                            draft.answers().stream()
                                    .filter(answer -> ColumnNames.cover(answer, names(kept)))
                                    .forEach(kept.answers()::add);
                        }
                        dataSets.link(keptId, List.of(id));
                        drafts.remove(id);
                    });
        }
    }

    private static List<Input> inputs(Draft draft) {
        return draft.step().inputs().subList(0, draft.task().equals(Operator.JOIN.label()) ? 2 : 1);
    }

    private List<ColumnNames> names(Draft draft) {
        return inputs(draft).stream()
                .map(input -> requireNonNull(names.get(input.file())))
                .toList();
    }

    private void add(Trace trace) {
        Map<Integer, List<Operator>> histories = new HashMap<>();
        for (Step step : trace.steps()) {
            if (step.operator() == Operator.FLATTEN || step.inputs().isEmpty()) {
                continue;
            }
            Input first = step.inputs().get(0);
            List<Operator> history = histories.getOrDefault(first.parent(), List.of());
            histories.put(
                    step.node(),
                    ImmutableList.<Operator>builder()
                            .addAll(history)
                            .add(step.operator())
                            .build());
            // A log shows no order of steps.
            if (first.rows() >= MIN_ROWS && !trace.origin().queryLog()) {
                draft(NEXT, step.operator() + identity(trace, first), trace, step, history);
            }
            if (step.answer() instanceof ObjectNode answer && teaches(step, answer)) {
                String key = step.inputs().stream()
                        .map(input -> identity(trace, input))
                        .toList()
                        .toString();
                draft(step.operator().label(), key, trace, step, history)
                        .answers()
                        .add(answer);
            }
        }
    }

    /** An unpivot is told by the names, however few the rows. One that keeps no column only lists the cells. */
    private static boolean teaches(Step step, ObjectNode answer) {
        return step.operator() == Operator.UNPIVOT
                ? step.inputs().get(0).rows() > 0 && !answer.path("id_columns").isEmpty()
                : step.inputs().stream().allMatch(input -> input.rows() >= MIN_ROWS);
    }

    /** A program's tables are known by their columns, since loops and copies run the same step on other rows. */
    private static String identity(Trace trace, Input input) {
        return trace.origin().queryLog()
                ? Digests.of(input.file(), input.name())
                : Digests.of(input.columns().toArray(String[]::new));
    }

    private Draft draft(String task, String key, Trace trace, Step step, List<Operator> history) {
        String id = task + "-" + Digests.of(key);
        List<String> tables = step.inputs().stream()
                .map(input -> identity(trace, input))
                .sorted()
                .toList();
        if (trace.origin().queryLog()) {
            // Joins link all of a database's tables, which would leave nothing to hold aside.
            dataSets.link(id, List.of(String.join("+", tables)));
        } else {
            dataSets.link(id, tables);
            String program = trace.origin().source() + "/" + trace.origin().program();
            dataSets.link(id, List.of(program));
            dataSets.link(
                    program, trace.reads().stream().map(Trace.Read::digest).toList());
        }
        return drafts.computeIfAbsent(id, unused -> new Draft(task, trace, step, history, new LinkedHashSet<>()));
    }

    /** Each task's lines, with about this share of all cases in the dev split. */
    Map<String, List<JsonNode>> lines(double heldAside) {
        Map<String, DataSets.Place> places = dataSets.split(drafts.keySet(), earlierSplits, heldAside);
        Map<String, List<JsonNode>> lines = new LinkedHashMap<>();
        TASKS.forEach(task -> lines.put(task, new ArrayList<>()));
        drafts.forEach((id, draft) ->
                requireNonNull(lines.get(draft.task())).add(line(id, draft, requireNonNull(places.get(id)))));
        return lines;
    }

    private JsonNode line(String id, Draft draft, DataSets.Place place) {
        ObjectNode line = JsonNodeFactory.instance
                .objectNode()
                .put("id", id)
                .put("source", draft.trace().origin().source())
                .put("program", draft.trace().origin().program())
                .put("group", place.group())
                .put("split", place.split());
        List<String> fields = inputs(draft).size() == 2 ? List.of("left", "right") : List.of("table");
        for (int i = 0; i < fields.size(); i++) {
            Input input = draft.step().inputs().get(i);
            line.put(fields.get(i), input.file())
                    .put(fields.get(i) + "_rows_before_thinning", input.rows())
                    .put(fields.get(i) + "_name", input.name());
        }
        if (draft.task().equals(NEXT)) {
            ArrayNode history = line.putArray("history");
            draft.history().forEach(operator -> history.add(operator.label()));
            addOthers(draft, line.putArray("others"));
            return line.put("operator", draft.step().operator().label());
        }
        ArrayNode answers = line.putArray("answers");
        draft.answers().forEach(answer -> answers.add(ColumnNames.rename(answer, names(draft))));
        return line;
    }

    /** As in a query, the tables that the case's own is made of are no partners of it. */
    private static void addOthers(Draft draft, ArrayNode others) {
        Set<Integer> lineage = new HashSet<>();
        Stream.ofNullable(draft.step().inputs().get(0).parent()).forEach(lineage::add);
        for (Step earlier : Lists.reverse(draft.trace().steps())) {
            if (lineage.contains(earlier.node())) {
                earlier.inputs()
                        .forEach(input -> Stream.ofNullable(input.parent()).forEach(lineage::add));
            }
        }
        for (Input other : draft.step().others()) {
            if (!lineage.contains(other.parent())) {
                ObjectNode entry = others.addObject()
                        .put("name", other.name())
                        .put("rows", other.rows())
                        .put("sample", other.file());
                other.columns().forEach(entry.putArray("columns")::add);
            }
        }
    }
}
