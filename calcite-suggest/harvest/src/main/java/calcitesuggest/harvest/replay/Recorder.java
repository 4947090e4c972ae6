package calcitesuggest.harvest.replay;

import calcitesuggest.harvest.repair.MissingFile;
import calcitesuggest.harvest.trace.HarvestFolder;
import calcitesuggest.harvest.trace.Operator;
import calcitesuggest.harvest.trace.Trace;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Ascii;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Collects the tracer's events of one run into the parts of a {@link Trace}. Tables go straight to disk. */
final class Recorder {
    private static final int MAX_EVENTS = 10_000;
    private static final int MAX_FAILURES = 100;
    private static final int MAX_FAILURE_LENGTH = 300;

    private record Call(Operator operator, JsonNode event, List<Trace.Input> inputs, List<Trace.Input> others) {}

    private final HarvestFolder folder;
    private final List<Trace.Read> reads = new ArrayList<>();
    private final List<Call> calls = new ArrayList<>();
    private final ListMultimap<Integer, JsonNode> aggregates = ArrayListMultimap.create();
    private final Map<Integer, String> firstFileNames = new HashMap<>();
    private final List<String> failures = new ArrayList<>();
    private final Set<String> missingFiles = new LinkedHashSet<>();
    private Optional<String> lastMissed = Optional.empty();
    private int eventCount;

    Recorder(HarvestFolder folder) {
        this.folder = folder;
    }

    void accept(JsonNode event) {
        lastMissed = Optional.empty();
        if (++eventCount > MAX_EVENTS) {
            return;
        }
        int node = event.path("node").asInt();
        switch (event.path("event").asText()) {
            case "read" -> {
                String file = MissingFile.of(event.path("path").asText()).name();
                reads.add(new Trace.Read(node, file, event.path("digest").asText()));
                firstFileNames.put(node, file.replaceFirst("\\.\\w+$", "").replaceAll("[^\\p{L}\\p{N}]+", "_"));
            }
            case "aggregate" -> aggregates.put(node, event);
            default ->
                Operator.spelled(event.path("function").asText()).ifPresent(operator -> {
                    List<Trace.Input> inputs = saveAll(event.path("tables"));
                    inputs.stream().findFirst().ifPresent(first -> firstFileNames.put(node, first.name()));
                    calls.add(new Call(operator, event, inputs, saveAll(event.path("others"))));
                });
        }
    }

    private List<Trace.Input> saveAll(JsonNode tables) {
        return tables.valueStream()
                .filter(JsonNode::isObject)
                .map(table -> save((ObjectNode) table))
                .toList();
    }

    private Trace.Input save(ObjectNode table) {
        String file = folder.saveTable(table.path("csv").asText());
        table.remove("csv");
        Integer parent = table.path("parent").isInt() ? table.path("parent").asInt() : null;
        return new Trace.Input(
                file,
                firstFileNames.getOrDefault(parent, table.path("variable").asText("table")),
                PandasCall.names(table.path("columns")),
                table.path("rows").asLong(),
                parent);
    }

    /** Notes a file that was not found. It counts only if a failure follows: a program may do without it. */
    void miss(String path) {
        lastMissed = Optional.of(Ascii.truncate(MissingFile.of(path).name(), MAX_FAILURE_LENGTH, "..."));
    }

    void fail(int cell, String error) {
        if (failures.size() < MAX_FAILURES) {
            failures.add(failure(cell, error));
            lastMissed.ifPresent(missingFiles::add);
        }
        lastMissed = Optional.empty();
    }

    List<String> missingFiles() {
        return List.copyOf(missingFiles);
    }

    static String failure(int cell, String error) {
        return "cell " + (cell + 1) + ": " + Ascii.truncate(error, MAX_FAILURE_LENGTH, "...");
    }

    List<Trace.Read> reads() {
        return List.copyOf(reads);
    }

    List<Trace.Step> steps() {
        return calls.stream().map(this::step).toList();
    }

    private Trace.Step step(Call call) {
        JsonNode event = call.event();
        int node = event.path("node").asInt();
        return new Trace.Step(
                node,
                call.operator(),
                event.path("function").asText(),
                event.path("arguments"),
                call.inputs(),
                call.others(),
                new PandasCall(event, aggregates.get(node)).answer().orElse(null));
    }

    List<String> failures() {
        return List.copyOf(failures);
    }
}
