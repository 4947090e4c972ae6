package calcitesuggest.harvest;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.harvest.queries.QueryLog;
import calcitesuggest.harvest.repair.RepairSources;
import calcitesuggest.harvest.replay.Replayer;
import calcitesuggest.harvest.replay.Sandbox;
import calcitesuggest.harvest.source.Program;
import calcitesuggest.harvest.source.Repository;
import calcitesuggest.harvest.trace.HarvestFolder;
import calcitesuggest.harvest.trace.Trace;
import calcitesuggest.text.Phrases;
import calcitesuggest.train.Progress;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** One run of the harvester: sources become traces, and all traces in the folder become its cases. */
public final class Harvest implements AutoCloseable {
    private final HarvestFolder folder;
    private final Progress progress;
    private final Consumer<String> notes;
    private final List<Program> programs = new ArrayList<>();

    public Harvest(Path out, Progress progress, Consumer<String> notes) throws IOException {
        this.folder = HarvestFolder.open(out);
        this.progress = progress;
        this.notes = notes;
    }

    /** Finds the programs that call a table operator in a folder or a git repository. */
    public void crawl(String source, Predicate<String> wantedPath) throws IOException {
        Repository repository = Repository.at(source, folder.unfinished().resolve("clones"));
        List<Path> paths = repository.files().stream()
                .filter(path -> Program.isProgram(path) && wantedPath.test(path.toString()))
                .toList();
        int before = programs.size();
        int foreign = 0;
        for (Path path : paths) {
            try {
                Optional<Program> read = Program.read(repository, path);
                foreign += read.isEmpty() ? 1 : 0;
                read.filter(program -> !program.operators().isEmpty()).ifPresent(programs::add);
            } catch (IOException e) {
                notes.accept("Skipped " + path + ", which cannot be read as a notebook or script.");
            }
        }
        notes.accept(repository.name() + ": " + (programs.size() - before) + " of " + (paths.size() - foreign)
                + " programs call a table operator."
                + (foreign == 0 ? "" : " Skipped " + Phrases.count(foreign, "notebook") + " in other languages."));
    }

    /** Replays the programs found so far, but for those that an earlier run has settled. With {@code retry}, none that had failures counts as settled. */
    public void replay(Sandbox sandbox, RepairSources supplies, int jobs, boolean retry) throws IOException {
        Path scratch = Files.createTempDirectory("suggest-harvest").toRealPath();
        ForkJoinPool workers = new ForkJoinPool(jobs);
        try {
            Replayer replayer = new Replayer(sandbox, supplies, folder, scratch);
            List<Program> due = programs.stream()
                    .filter(program -> isDue(program, replayer.origin(program), retry))
                    .toList();
            // A parallel stream runs in the pool of the thread that starts it.
            List<Trace> traces = workers.submit(() -> progress.map("replay", due, program -> replay(program, replayer)))
                    .join();
            notes.accept("Replayed " + Phrases.count(traces.size(), "program") + ": "
                    + traces.stream()
                            .filter(trace -> !trace.repairs().isEmpty())
                            .count() + " were repaired and "
                    + traces.stream()
                            .filter(trace -> !trace.failures().isEmpty())
                            .count() + " had failures. "
                    + (programs.size() - due.size()) + " were done already.");
        } finally {
            workers.shutdownNow();
            MoreFiles.deleteRecursively(scratch, RecursiveDeleteOption.ALLOW_INSECURE);
        }
    }

    /** Whether it is new, has changed, or had failures that another Python, other packages, limits or supplies may mend. */
    private boolean isDue(Program program, Trace.Origin now, boolean retry) {
        return earlier(program, now)
                .map(trace ->
                        !trace.failures().isEmpty() && (retry || !trace.origin().equals(now)))
                .orElse(true);
    }

    private Optional<Trace> earlier(Program program, Trace.Origin now) {
        return folder.trace(key(program))
                .filter(trace -> trace.origin().digest().equals(now.digest()));
    }

    /** Of two replays of the same text, the one that came further stays. */
    private Trace replay(Program program, Replayer replayer) {
        try {
            Trace fresh = replayer.replay(program);
            Trace best = earlier(program, fresh.origin())
                    .filter(trace -> trace.steps().size() > fresh.steps().size())
                    .map(trace -> trace.withOrigin(fresh.origin()))
                    .orElse(fresh);
            folder.save(key(program), best);
            return best;
        } catch (IOException e) {
            throw new SuggestException(Code.SOURCE_FAILED, "Cannot replay " + program.path() + ": " + e, e);
        }
    }

    private static String key(Program program) {
        return program.repository().location() + "/" + program.path();
    }

    /** Takes the joins, group-bys and pivots in a log's statements, which are parsed and never run. */
    public void readQueries(Path log, List<String> statements, Connection tables) throws IOException, SQLException {
        Path file = log.toRealPath();
        Trace trace = new QueryLog(tables, folder).read(file, statements);
        folder.save(file.toString(), trace);
        notes.accept(log + ": " + Phrases.count(trace.steps().size(), "operator") + " in "
                + Phrases.count(statements.size(), "statement") + "."
                + (trace.failures().isEmpty()
                        ? ""
                        : " Problems: " + trace.failures().size() + ", such as "
                                + trace.failures().get(0)));
    }

    /** Writes the cases, with about this share of them held aside. */
    public List<Funnel> finish(double heldAside) throws IOException {
        List<Trace> traces = folder.traces();
        Map<String, List<JsonNode>> cases = new Cases(traces, folder).lines(heldAside);
        for (Map.Entry<String, List<JsonNode>> task : cases.entrySet()) {
            folder.saveCases(task.getKey(), task.getValue());
        }
        if (Files.exists(folder.unfinished())) {
            MoreFiles.deleteRecursively(folder.unfinished(), RecursiveDeleteOption.ALLOW_INSECURE);
        }
        MissingSupplies.notes(traces).forEach(notes);
        return Funnel.of(traces, cases);
    }

    @Override
    public void close() throws IOException {
        folder.close();
    }
}
