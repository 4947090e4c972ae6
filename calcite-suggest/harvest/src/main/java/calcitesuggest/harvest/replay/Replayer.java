package calcitesuggest.harvest.replay;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.harvest.repair.Packages;
import calcitesuggest.harvest.repair.RepairSources;
import calcitesuggest.harvest.repair.Repairs;
import calcitesuggest.harvest.source.Program;
import calcitesuggest.harvest.trace.Digests;
import calcitesuggest.harvest.trace.HarvestFolder;
import calcitesuggest.harvest.trace.Trace;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Comparators;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.common.io.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Replays programs cell by cell under the tracer, as in section 3.2 of Auto-Suggest. A cell that ends the interpreter
 * is left out, and the program starts again.
 */
public final class Replayer {
    private static final int MAX_STARTS = 3;
    private static final String OUT_OF_TIME = "the program ran out of time";
    private static final Duration TIME_TO_START = Duration.ofMinutes(5);

    /** Lets Python's own time-out come first, which keeps the variables. */
    private static final Duration GRACE = Duration.ofSeconds(3);

    private final Sandbox sandbox;
    private final RepairSources supplies;
    private final HarvestFolder folder;
    private final Path scratch;
    private final Path tools;
    private final Path packageFolder;
    private final Optional<Packages> packages;

    public Replayer(Sandbox sandbox, RepairSources supplies, HarvestFolder folder, Path scratch) throws IOException {
        this.sandbox = sandbox;
        this.supplies = supplies;
        this.folder = folder;
        this.scratch = scratch;
        this.tools = Files.createDirectory(scratch.resolve("tools"));
        this.packageFolder = Files.createDirectory(scratch.resolve("packages"));
        this.packages = supplies.internet()
                .map(sources -> new Packages(sources, sandbox.python().executable(), packageFolder));
        for (String file : List.of("kernel.py", "pandas_tracer.py")) {
            Files.write(tools.resolve(file), Resources.toByteArray(Resources.getResource(Replayer.class, file)));
        }
    }

    /** What a trace of the program, made now, would rest on. */
    public Trace.Origin origin(Program program) {
        String setting = "pandas " + sandbox.python().pandasVersion() + " at "
                + sandbox.python().executable() + ", packages "
                + sandbox.python().packages() + ", " + sandbox.limits()
                + ", with " + supplies.summary();
        return new Trace.Origin(
                program.repository().name(), program.path().toString(), false, Digests.of(program.code()), setting);
    }

    public Trace replay(Program program) throws IOException {
        Path own = Files.createTempDirectory(scratch, "program");
        try {
            Path downloads = Files.createDirectory(own.resolve("downloads"));
            Repairs repairs = new Repairs(program, supplies, packages, downloads);
            Map<Integer, String> fatalCells = new LinkedHashMap<>();
            Instant deadline = Instant.now().plus(sandbox.limits().programTime());
            Recorder recorder;
            int known;
            do {
                known = fatalCells.size();
                recorder = new Recorder(folder);
                run(program, own.resolve("home" + known), repairs, recorder, fatalCells, deadline);
            } while (fatalCells.size() > known
                    && fatalCells.size() < MAX_STARTS
                    && Instant.now().isBefore(deadline));
            List<String> failures = new ArrayList<>(fatalCells.values());
            failures.addAll(recorder.failures());
            failures.addAll(repairs.failures());
            return new Trace(
                    origin(program),
                    program.operators(),
                    recorder.reads(),
                    recorder.steps(),
                    failures,
                    repairs.made(),
                    recorder.missingFiles());
        } finally {
            MoreFiles.deleteRecursively(own, RecursiveDeleteOption.ALLOW_INSECURE);
        }
    }

    /** Runs the cells that are not known to be fatal, and stops at the first that turns out so, or at the deadline. */
    private void run(
            Program program,
            Path home,
            Repairs repairs,
            Recorder recorder,
            Map<Integer, String> fatalCells,
            Instant deadline)
            throws IOException {
        Limits limits = sandbox.limits();
        Path source = program.repository().root();
        ProcessBuilder command = sandbox.python(
                List.of(tools.resolve("kernel.py").toString()),
                List.of(source, tools, packageFolder, repairs.downloadFolder()),
                home);
        try (Kernel kernel = new Kernel(command, limits, TIME_TO_START)) {
            try {
                kernel.receive();
                kernel.reply(Map.of(
                        "source", source.toString(),
                        "work", home.resolve("repository").toString(),
                        "program", program.path().toString(),
                        "packages", packageFolder.toString(),
                        "memory", limits.memoryBytes()));
                kernel.receive();
            } catch (IOException e) {
                throw new SuggestException(
                        Code.SOURCE_FAILED,
                        "Python did not start for " + program.path() + ". Are --memory and --disk large enough?",
                        e);
            }
            for (int cell = 0; cell < program.cells().size(); cell++) {
                if (program.cells().get(cell).isCode() && !fatalCells.containsKey(cell)) {
                    Duration time = Comparators.min(limits.cellTime(), Duration.between(Instant.now(), deadline));
                    if (time.toMillis() <= 0) {
                        recorder.fail(cell, OUT_OF_TIME);
                        return;
                    }
                    try {
                        kernel.allow(time.plus(GRACE));
                        kernel.reply(Map.of(
                                "number",
                                cell,
                                "code",
                                program.cells().get(cell).python(),
                                "seconds",
                                time.toMillis() / 1000.0));
                        serve(kernel, cell, repairs, recorder, deadline.plus(GRACE));
                    } catch (IOException e) {
                        fatalCells.put(cell, Recorder.failure(cell, String.valueOf(e.getMessage())));
                        return;
                    }
                }
            }
        }
    }

    /** Answers a cell's events until it is done. Its own clock stands still meanwhile, so the deadline is checked here too. */
    private static void serve(Kernel kernel, int cell, Repairs repairs, Recorder recorder, Instant deadline)
            throws IOException {
        while (Instant.now().isBefore(deadline)) {
            JsonNode event = kernel.receive();
            switch (event.path("event").asText()) {
                case "ready" -> {
                    return;
                }
                case "missing" -> {
                    String path = event.path("path").asText();
                    Optional<Path> found = repairs.findFile(path, cell);
                    if (found.isEmpty()) {
                        recorder.miss(path);
                    }
                    kernel.reply(
                            found.map(file -> Map.of("path", file.toString())).orElse(Map.of()));
                }
                case "failed" -> {
                    String error = event.path("error").asText();
                    boolean repaired = repairs.installFor(error);
                    if (!repaired) {
                        recorder.fail(cell, error);
                    }
                    kernel.reply(Map.of("retry", repaired));
                }
                default -> {
                    recorder.accept(event);
                    kernel.reply(Map.of());
                }
            }
        }
        throw new IOException(OUT_OF_TIME);
    }
}
