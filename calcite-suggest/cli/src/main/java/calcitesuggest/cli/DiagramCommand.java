package calcitesuggest.cli;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.cli.diagram.Mermaid;
import calcitesuggest.cli.output.TerminalText;
import calcitesuggest.driver.output.WholeFile;
import calcitesuggest.web.schema.Diagram;
import calcitesuggest.web.schema.DiagramPage;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "diagram", mixinStandardHelpOptions = true, description = "Draws a schema's tables and foreign keys.")
final class DiagramCommand implements Callable<Integer> {
    @Mixin
    private SourceOptions sources = new SourceOptions();

    @Parameters(arity = "0..1", paramLabel = "SCHEMA", description = "A subfolder, workbook or database to draw.")
    private @Nullable String schema;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "A page (.html) or Mermaid text (.mmd) to write. By default the text is printed.")
    private @Nullable Path out;

    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    @Override
    public Integer call() throws SQLException, IOException {
        String ending = out == null ? "mmd" : MoreFiles.getFileExtension(out).toLowerCase(Locale.ROOT);
        if (!List.of("html", "mmd").contains(ending)) {
            throw new SuggestException(Code.BAD_ARGUMENT, "The file for --out must end in .html or .mmd: " + out);
        }
        Diagram diagram;
        try (Connection connection = sources.connect()) {
            diagram = Diagram.read(connection, schema);
        }
        diagram.failures().forEach(failure -> spec.commandLine().getErr().println(TerminalText.neutralise(failure)));
        if (diagram.tables().isEmpty()) {
            throw new SuggestException(Code.BAD_ARGUMENT, "There are no tables to draw. Give --data or --jdbc.");
        }
        String text = ending.equals("html") ? DiagramPage.of(diagram) : Mermaid.of(diagram);
        if (out == null) {
            spec.commandLine().getOut().print(text);
        } else {
            WholeFile.write(out, file -> Files.writeString(file, text));
        }
        return 0;
    }
}
