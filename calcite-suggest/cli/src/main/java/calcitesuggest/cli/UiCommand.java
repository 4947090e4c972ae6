package calcitesuggest.cli;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.Settings;
import calcitesuggest.web.page.PageServer;
import calcitesuggest.web.workbench.Workbench;
import java.io.PrintWriter;
import java.sql.SQLException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "ui",
        mixinStandardHelpOptions = true,
        sortOptions = false,
        description = "Opens the workbench: a local web page that shows each suggestion before you take it.")
final class UiCommand implements Callable<Integer> {
    @Mixin
    private SourceOptions sources = new SourceOptions();

    @Option(names = "--port", paramLabel = "N", description = "The page's port. By default, any free one.")
    private int port;

    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    @Override
    public Integer call() throws InterruptedException, SQLException {
        Settings settings = sources.settings();
        if (settings.data().isEmpty() && settings.databases().isEmpty()) {
            throw new SuggestException(Code.BAD_ARGUMENT, "There are no tables to show. Give --data or --jdbc.");
        }
        try (PageServer server = new PageServer(port);
                Workbench workbench = new Workbench(settings)) {
            PrintWriter report = spec.commandLine().getOut();
            report.println("Open " + server.serve(Workbench.PAGE, workbench.calls()));
            report.println("Whoever has that address on this machine can read the data. Stop with Ctrl-C.");
            report.flush();
            Thread.currentThread().join();
        }
        return 0;
    }
}
