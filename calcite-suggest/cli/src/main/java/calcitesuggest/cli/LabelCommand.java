package calcitesuggest.cli;

import calcitesuggest.cli.output.TerminalText;
import calcitesuggest.text.Phrases;
import calcitesuggest.train.Progress;
import calcitesuggest.web.labelling.LabelPage;
import calcitesuggest.web.labelling.Labelling;
import calcitesuggest.web.labelling.PageState;
import calcitesuggest.web.labelling.Request;
import calcitesuggest.web.page.PageServer;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "label",
        mixinStandardHelpOptions = true,
        sortOptions = false,
        description = "Opens a local web page on which you teach the property detectors your own sheets.")
final class LabelCommand implements Callable<Integer> {
    @Parameters(paramLabel = "DIR", description = "A folder of workbooks and delimited text files.")
    private Path sheets = Path.of("");

    @Option(
            names = "--out",
            required = true,
            paramLabel = "MODELS",
            description = "The folder for your answers and the detectors. Work in it is resumed.")
    private Path out = Path.of("");

    @Option(names = "--port", paramLabel = "N", description = "The page's port. By default, any free one.")
    private int port;

    @Option(
            names = "--property",
            paramLabel = "NAME",
            description = "Ask only about this property, which may be a new one; it repeats.")
    private List<String> properties = new ArrayList<>();

    @Option(
            names = "--rule",
            paramLabel = "NAME=SQL",
            description = "A property's crude rule, as a condition on the columns of SHEET_FEATURES; it repeats.")
    private Map<String, String> rules = new LinkedHashMap<>();

    @Option(names = "--from-scratch", description = "Start from nothing, rather than from the shipped detectors.")
    private boolean fromScratch;

    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    @Override
    public Integer call() throws InterruptedException {
        Request request = new Request(sheets, out, properties, rules, fromScratch);
        try (PageServer server = new PageServer(port);
                Labelling labelling = Labelling.open(request, Progress.BAR)) {
            labelling
                    .failures()
                    .forEach(failure -> spec.commandLine().getErr().println(TerminalText.neutralise(failure)));
            PageState state = labelling.state();
            PrintWriter report = spec.commandLine().getOut();
            report.println(Phrases.count(state.poolSize(), "sheet") + ", " + state.answered() + " labelled. Open "
                    + server.serve(LabelPage.PAGE, LabelPage.calls(labelling)));
            report.println(
                    "Each answer is saved at once. Stop with Ctrl-C, and use the detectors with --models " + out);
            report.flush();
            Thread.currentThread().join();
        }
        return 0;
    }
}
