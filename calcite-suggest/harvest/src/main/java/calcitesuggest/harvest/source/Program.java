package calcitesuggest.harvest.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import calcitesuggest.harvest.trace.Operator;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A notebook or a Python script.
 *
 * @param path inside the repository
 */
public record Program(Repository repository, Path path, List<Cell> cells) {
    /** How editors and nbconvert mark the cells of a script. */
    private static final Pattern CELL_MARK = Pattern.compile("^(?=# ?(?:%%|In ?\\[))", Pattern.MULTILINE);

    private static final Pattern TIMING_MAGIC = Pattern.compile("^([ \\t]*)%time +", Pattern.MULTILINE);

    /** Code, or the prose around it. */
    public record Cell(String text, boolean isCode) {
        /** The code as plain Python, as far as magics wrap a statement. The kernel skips the others. */
        public String python() {
            return TIMING_MAGIC.matcher(text).replaceAll("$1");
        }
    }

    public static boolean isProgram(Path path) {
        return path.toString().endsWith(".ipynb") || path.toString().endsWith(".py");
    }

    /** Empty for a notebook in another language than Python. */
    public static Optional<Program> read(Repository repository, Path path) throws IOException {
        Path file = repository.root().resolve(path);
        if (path.toString().endsWith(".py")) {
            String text = new String(Files.readAllBytes(file), UTF_8).replace("\uFEFF", "");
            return Optional.of(new Program(
                    repository,
                    path,
                    CELL_MARK
                            .splitAsStream(text)
                            .map(code -> new Cell(code, true))
                            .toList()));
        }
        JsonNode notebook = new ObjectMapper().readTree(file.toFile());
        if (!isPython(notebook.path("metadata"))) {
            return Optional.empty();
        }
        // Version 3 of the format keeps its cells in worksheets, and their code under "input".
        JsonNode cells = notebook.has("cells") ? notebook.path("cells") : notebook.at("/worksheets/0/cells");
        return Optional.of(new Program(
                repository,
                path,
                cells.valueStream()
                        .map(cell -> new Cell(
                                text(cell.path(cell.has("input") ? "input" : "source")),
                                cell.path("cell_type").asText().equals("code")))
                        .toList()));
    }

    /** Old notebooks state no language, and are in Python. */
    private static boolean isPython(JsonNode metadata) {
        return Stream.of("/kernelspec/language", "/language_info/name", "/language")
                .map(field -> metadata.at(field).asText("").toLowerCase(Locale.ROOT))
                .filter(language -> !language.isEmpty())
                .limit(1)
                .allMatch(language -> language.contains("python"));
    }

    private static String text(JsonNode source) {
        return source.isArray()
                ? source.valueStream().map(JsonNode::asText).collect(Collectors.joining())
                : source.asText();
    }

    public String code() {
        return cells.stream().filter(Cell::isCode).map(Cell::text).collect(Collectors.joining("\n"));
    }

    public List<Operator> operators() {
        return Operator.calledIn(code());
    }
}
