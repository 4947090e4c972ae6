package calcitesuggest.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import calcitesuggest.cli.output.Failure;
import calcitesuggest.cli.output.ProgressWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.util.Collections;
import java.util.List;
import picocli.CommandLine;

/** The entry point of the {@code suggest} command. */
public final class Main {
    private static final List<Class<?>> SUBCOMMANDS = List.of(
            UiCommand.class,
            ServeCommand.class,
            HarvestCommand.class,
            SurveyCommand.class,
            LabelCommand.class,
            TrainCommand.class,
            EvaluateCommand.class,
            DiagramCommand.class);

    private Main() {}

    public static void main(String[] arguments) {
        // Not System.out, which hides a closed pipe and writes in the platform's encoding.
        PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), false, UTF_8);
        PrintWriter err = new PrintWriter(System.err, true, UTF_8);
        System.exit(run(out, err, arguments));
    }

    /** Runs a command line, and returns its exit status. */
    public static int run(PrintWriter out, PrintWriter err, String... arguments) {
        CommandLine suggest = new CommandLine(new QueryCommand());
        // Only a query takes these options, and it would wait for all the others to be read.
        if (Collections.disjoint(List.of(arguments), List.of("-e", "-f"))) {
            SUBCOMMANDS.forEach(suggest::addSubcommand);
        }
        suggest.getSubcommands()
                .values()
                .forEach(command -> command.getCommandSpec().versionProvider(new Version()));
        int status = suggest.setOut(out)
                .setErr(err)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    Failure.of(failure).print(err);
                    return 1;
                })
                .execute(arguments);
        if (out.checkError() && status == 0) {
            Failure.of(ProgressWriter.cutShort()).print(err);
            return 1;
        }
        return status;
    }
}
