package calcitesuggest.harvest.trace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.files.FileFormats;
import calcitesuggest.table.Column;
import calcitesuggest.train.Corpus;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;

/**
 * The corpus that a harvest writes, with the trace of each program so far. Every file appears whole or not at all, and
 * a trace only after its tables, so a harvest that was killed goes on from what is there.
 */
public final class HarvestFolder implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String PART = "notebooks";

    private final Path root;
    private final FileChannel lock;

    private HarvestFolder(Path root, FileChannel lock) {
        this.root = root;
        this.lock = lock;
    }

    /** Opens a new or empty folder, or one that an earlier harvest wrote. */
    public static HarvestFolder open(Path root) throws IOException {
        Files.createDirectories(root);
        if (!new Corpus(root).isHarvested()) {
            if (!MoreFiles.listFiles(root).isEmpty()) {
                throw new SuggestException(
                        Code.BAD_ARGUMENT, root + " holds other files. Harvest into a new or empty folder.");
            }
            Files.write(root.resolve(Corpus.MANIFEST), JSON.writeValueAsBytes(Map.of("format", Corpus.FORMAT)));
        }
        FileChannel lock = FileChannel.open(root.resolve(".lock"), CREATE, WRITE);
        if (lock.tryLock() == null) {
            lock.close();
            throw new SuggestException(Code.BAD_ARGUMENT, "Another harvest is writing to " + root + ".");
        }
        return new HarvestFolder(root.toRealPath(), lock);
    }

    /** Where clones and half-written files are until a harvest ends. */
    public Path unfinished() {
        return root.resolve(".unfinished");
    }

    /** Saves a table, and returns the name by which cases refer to it. */
    public String saveTable(String csv) {
        String name = "tables/t" + Digests.of(csv) + ".csv";
        Path file = root.resolve(PART).resolve(name);
        if (!Files.exists(file)) {
            write(file, csv);
        }
        return name;
    }

    /** The names in a saved table; none are read if it cannot be read. */
    public ColumnNames columnNames(Trace.Input input) {
        try {
            List<Column> columns = FileFormats.read(root.resolve(PART).resolve(input.file()), input.name())
                    .columns();
            return new ColumnNames(
                    input.columns(), columns.stream().map(Column::name).toList());
        } catch (SuggestException e) {
            return new ColumnNames(input.columns(), List.of());
        }
    }

    /** The split of each case that earlier harvests wrote, by its id. */
    public Map<String, String> splits(List<String> tasks) {
        Corpus corpus = new Corpus(root);
        Map<String, String> splits = new HashMap<>();
        for (String task : tasks) {
            for (String split : corpus.has(PART, task) ? List.of(Corpus.TRAIN, Corpus.DEV) : List.<String>of()) {
                corpus.cases(PART, task, split).forEach(known -> splits.put(known.id(), split));
            }
        }
        return splits;
    }

    public void saveCases(String task, List<JsonNode> cases) throws IOException {
        Path file = root.resolve(PART).resolve(task + ".jsonl");
        if (cases.isEmpty()) {
            Files.deleteIfExists(file);
        } else {
            write(file, cases.stream().map(line -> line + "\n").collect(Collectors.joining()));
        }
    }

    /** Saves a trace in place of any earlier one with that key. */
    public void save(String key, Trace trace) {
        write(traceFile(key), JSON.valueToTree(trace).toString());
    }

    public Optional<Trace> trace(String key) {
        return Optional.of(traceFile(key)).filter(Files::exists).map(HarvestFolder::read);
    }

    /** The traces of this and all earlier harvests, by source and program. */
    public List<Trace> traces() throws IOException {
        return MoreFiles.listFiles(Files.createDirectories(root.resolve("traces"))).stream()
                .filter(file -> file.toString().endsWith(".json"))
                .sorted()
                .map(HarvestFolder::read)
                .sorted(Comparator.comparing((Trace trace) -> trace.origin().source())
                        .thenComparing(trace -> trace.origin().program()))
                .toList();
    }

    private Path traceFile(String key) {
        return root.resolve("traces").resolve(Digests.of(key) + ".json");
    }

    private static Trace read(Path file) {
        try {
            return JSON.readValue(file.toFile(), Trace.class);
        } catch (IOException e) {
            throw new SuggestException(Code.BAD_FILE, "Cannot read " + file + ". Delete it to replay its program.", e);
        }
    }

    private void write(Path file, String text) {
        try {
            Path partial = Files.createDirectories(unfinished())
                    .resolve(UUID.randomUUID().toString());
            Files.write(partial, text.getBytes(UTF_8));
            MoreFiles.createParentDirectories(file);
            Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new SuggestException(Code.BAD_FILE, "Cannot write " + file + ": " + e, e);
        }
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}
