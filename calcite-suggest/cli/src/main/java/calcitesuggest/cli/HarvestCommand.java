package calcitesuggest.cli;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.cli.output.Rows;
import calcitesuggest.cli.output.TablePrinter;
import calcitesuggest.cli.output.TerminalText;
import calcitesuggest.driver.Script;
import calcitesuggest.harvest.Funnel;
import calcitesuggest.harvest.Harvest;
import calcitesuggest.harvest.repair.RepairSources;
import calcitesuggest.harvest.replay.Sandbox;
import calcitesuggest.harvest.source.GitHubSearch;
import calcitesuggest.table.Column;
import calcitesuggest.table.DataType;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Visibility;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "harvest",
        mixinStandardHelpOptions = true,
        sortOptions = false,
        description = "Makes cases to train on from notebooks, scripts and query logs.")
final class HarvestCommand implements Callable<Integer> {
    private static final int WIDTH = 120;

    @Parameters(paramLabel = "SOURCE", description = "A folder, a bare git repository or a git URL.")
    private List<String> sources = new ArrayList<>();

    @Option(
            names = "--out",
            required = true,
            paramLabel = "DIR",
            description = "The corpus to write, or to go on with.")
    private Path out = Path.of("");

    @Option(names = "--github", paramLabel = "QUERY", description = "A code search, under the token in GITHUB_TOKEN.")
    private @Nullable String search;

    @Option(
            names = "--github-api",
            paramLabel = "URL",
            showDefaultValue = Visibility.ALWAYS,
            description = "For Enterprise, https://HOST/api/v3.")
    private URI api = URI.create("https://api.github.com");

    @Option(
            names = "--repositories",
            paramLabel = "N",
            showDefaultValue = Visibility.ALWAYS,
            description = "How many to take from the search.")
    private int repositoryLimit = 100;

    @Option(names = "--only", paramLabel = "REGEX", description = "Takes only programs whose path has a match.")
    private Pattern only = Pattern.compile("");

    @Mixin
    private ReplayOptions replay = new ReplayOptions();

    @Option(
            names = "--queries",
            arity = "1..*",
            paramLabel = "FILE",
            description = "UTF-8 logs of SQL over --data or --jdbc.")
    private List<Path> logs = new ArrayList<>();

    @Mixin
    private SourceOptions tables = new SourceOptions();

    @Option(
            names = "--hold-aside",
            paramLabel = "PERCENT",
            showDefaultValue = Visibility.ALWAYS,
            description = "The share of cases for the dev split.")
    private int heldAside = 20;

    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    @Override
    public Integer call() throws SQLException {
        boolean replays = !sources.isEmpty() || search != null;
        if (!replays && logs.isEmpty()) {
            throw new ParameterException(spec.commandLine(), "Give a folder, a git URL, --github or --queries.");
        }
        if (heldAside < 0 || heldAside > 100 || repositoryLimit < 1 || !replay.arePositive()) {
            throw new ParameterException(spec.commandLine(), "Limits are above 0, and --hold-aside is 0 to 100.");
        }
        try {
            // First of all, so that a wrong --files or a missing sandbox is not found out after an hour of cloning.
            RepairSources supplies = replay.supplies();
            Optional<Sandbox> sandbox = replays ? Optional.of(replay.sandbox()) : Optional.empty();
            try (Harvest harvest = new Harvest(out, ProgressBars.ifWatched(), this::note)) {
                readLogs(harvest);
                if (sandbox.isPresent()) {
                    crawl(harvest);
                    harvest.replay(sandbox.get(), supplies, replay.jobs(), replay.retries());
                }
                Rows funnel = rows(harvest.finish(heldAside / 100.0));
                new TablePrinter(WIDTH, Long.MAX_VALUE)
                        .print(funnel, spec.commandLine().getOut());
            }
        } catch (IOException e) {
            throw new SuggestException(Code.BAD_FILE, "Cannot harvest into " + out + ": " + e, e);
        }
        return 0;
    }

    private void readLogs(Harvest harvest) throws IOException, SQLException {
        try (Connection connection = tables.connect()) {
            for (Path log : logs) {
                harvest.readQueries(log, Script.of(Script.read(log)).statements(), connection);
            }
        }
    }

    private void crawl(Harvest harvest) throws IOException {
        for (String source : new LinkedHashSet<>(sources)) {
            harvest.crawl(source, only.asPredicate());
        }
        if (search == null) {
            return;
        }
        Optional<String> token = Optional.ofNullable(System.getenv("GITHUB_TOKEN"));
        GitHubSearch github = new GitHubSearch(api, token, Uninterruptibles::sleepUninterruptibly, this::note);
        for (String url : github.repositories(search, repositoryLimit)) {
            try {
                harvest.crawl(url, only.asPredicate());
            } catch (SuggestException e) {
                // Search results outlive their repositories.
                note(String.valueOf(e.getMessage()));
            }
        }
    }

    private void note(String text) {
        spec.commandLine().getErr().println(TerminalText.neutralise(text));
    }

    private static Rows rows(List<Funnel> funnel) {
        List<Column> columns = new ArrayList<>(List.of(new Column("operator", DataType.TEXT)));
        Stream.of("programs", "replayed", "calls", "cases", "next_cases")
                .forEach(name -> columns.add(new Column(name, DataType.INTEGER)));
        return new Rows(
                columns,
                funnel.stream()
                        .<@Nullable Object[]>map(row -> new Object[] {
                            row.operator().label(),
                            row.programs(),
                            row.replayed(),
                            row.calls(),
                            row.cases(),
                            row.nextCases()
                        })
                        .iterator());
    }
}
