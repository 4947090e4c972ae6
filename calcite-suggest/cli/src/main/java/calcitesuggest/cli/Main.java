package calcitesuggest.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import calcitesuggest.cli.output.Failure;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import picocli.CommandLine;

/** The entry point of the {@code suggest} command. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        // Not System.out, which hides a closed pipe and writes in the platform's encoding.
        PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), false, UTF_8);
        PrintWriter err = new PrintWriter(System.err, true, UTF_8);
        System.exit(run(out, err, arguments));
    }

    /** Runs a command line, and returns its exit status. */
    public static int run(PrintWriter out, PrintWriter err, String... arguments) {
        int status = new CommandLine(new QueryCommand())
                .setOut(out)
                .setErr(err)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    Failure.of(failure).print(err);
                    return 1;
                })
                .execute(arguments);
        out.flush();
        return status;
    }
}
