package calcitesuggest.train;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.files.FileFormats;
import calcitesuggest.driver.files.base.TableSnapshot;
import calcitesuggest.table.MemoryTable;
import calcitesuggest.text.Names;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Sets;
import com.google.common.collect.Streams;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A folder of labelled cases: a subfolder for each part, with a JSON Lines file for each task. */
public record Corpus(Path root, Set<String> leftOutFamilies) {
    public static final String TRAIN = "train";
    public static final String DEV = "dev";

    /** The file in which a harvest states its format. A corpus without it is in format 1. */
    public static final String MANIFEST = "corpus.json";

    public static final int FORMAT = 1;

    private static final String NOTEBOOKS = "notebooks";

    /** One labelled case, with the folder that its file names start from. */
    public record Case(Path folder, JsonNode fields) {
        public String id() {
            return fields.path("id").asText();
        }

        /** Where the case comes from. */
        public String source() {
            return fields.path("source").asText();
        }

        /** Its source and those that are like it, as {@link Families} says. The cases of a family share a fold. */
        public String family() {
            return fields.path("family").asText(source());
        }

        /** The table in the file that a field names, read as a query would read it. */
        public MemoryTable table(String field, String name) {
            return read(folder.resolve(fields.path(field).asText()), name);
        }

        /** One of the tables of a case that is a database. */
        public MemoryTable databaseTable(String name) {
            return read(folder.resolve(fields.path("folder").asText()).resolve(name + ".csv"), name);
        }
    }

    public Corpus(Path root) {
        this(root, Set.of());
    }

    /** The same corpus, less the cases of some families. */
    public Corpus without(Set<String> families) {
        return new Corpus(root, Sets.union(leftOutFamilies, families));
    }

    /** Whether a harvest wrote it. This fails if that was in a format that this release cannot read. */
    public boolean isHarvested() {
        Path manifest = root.resolve(MANIFEST);
        if (!Files.exists(manifest)) {
            return false;
        }
        try {
            int format = new ObjectMapper()
                    .readTree(manifest.toFile())
                    .path("format")
                    .asInt();
            if (format != FORMAT) {
                throw new SuggestException(
                        Code.BAD_FILE,
                        manifest + (format > FORMAT ? " is from a newer release." : " does not state a format."));
            }
            return true;
        } catch (IOException e) {
            throw new SuggestException(Code.BAD_FILE, manifest + " is damaged.", e);
        }
    }

    /** Whether the corpus holds a task's cases at all. */
    public boolean has(String part, String task) {
        return Files.isRegularFile(index(part, task));
    }

    /** A task's cases in one split, in the order of its file. */
    public List<Case> cases(String part, String task, String split) {
        List<JsonNode> all = lines(index(part, task));
        if (isHarvested()) {
            // A team may have one repository, which would make one fold, so its data sets count as the sources.
            all.forEach(line -> ((ObjectNode) line).set("source", line.path("group")));
        } else if (part.equals(NOTEBOOKS)) {
            Map<String, String> families = families();
            all.forEach(line -> ((ObjectNode) line)
                    .put("family", families.get(line.path("source").asText())));
        }
        return all.stream()
                .filter(line -> line.path("split").asText().equals(split))
                .map(line -> new Case(root.resolve(part), line))
                .filter(labelled -> !leftOutFamilies.contains(labelled.family()))
                .toList();
    }

    /** From the cases of all tasks, since one task's models learn from another's cases. */
    private Map<String, String> families() {
        try (Stream<Path> files = Files.list(root.resolve(NOTEBOOKS))) {
            return Families.of(files.filter(file -> file.toString().endsWith(".jsonl"))
                    .flatMap(file -> lines(file).stream())
                    .map(line -> line.path("source").asText())
                    .toList());
        } catch (IOException e) {
            throw new SuggestException(Code.BAD_FILE, "Cannot list the cases in " + root + ": " + e.getMessage(), e);
        }
    }

    private static List<JsonNode> lines(Path index) {
        try (MappingIterator<JsonNode> lines =
                new ObjectMapper().readerFor(JsonNode.class).readValues(index.toFile())) {
            return lines.readAll();
        } catch (IOException e) {
            throw new SuggestException(Code.BAD_FILE, "Cannot read the cases in " + index + ": " + e.getMessage(), e);
        }
    }

    public static MemoryTable read(Path file, String name) {
        TableSnapshot table = FileFormats.read(file, name);
        try (Stream<@Nullable Object[]> rows = table.rows()) {
            return new MemoryTable(name, table.columns(), rows.toList());
        }
    }

    /** The positions in a table of the columns that a label names. */
    public static List<Integer> positions(JsonNode names, MemoryTable table) {
        return Streams.stream(names)
                .map(name -> Names.indexOfColumn(name.asText().strip(), table.columnNames(), table.name()))
                .toList();
    }

    private Path index(String part, String task) {
        return root.resolve(part).resolve(task + ".jsonl");
    }
}
