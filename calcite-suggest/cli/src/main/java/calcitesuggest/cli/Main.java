package calcitesuggest.cli;

import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The {@code suggest} command. */
@Command(
        name = "suggest",
        subcommands = {TrainCommand.class, EvaluateCommand.class})
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Main()).execute(arguments));
    }
}
