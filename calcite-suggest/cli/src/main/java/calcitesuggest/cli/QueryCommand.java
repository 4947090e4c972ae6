package calcitesuggest.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.cli.output.CsvPrinter;
import calcitesuggest.cli.output.FilePrinter;
import calcitesuggest.cli.output.JsonPrinter;
import calcitesuggest.cli.output.Printer;
import calcitesuggest.cli.output.SqlPrinter;
import calcitesuggest.cli.output.TablePrinter;
import calcitesuggest.cli.shell.Shell;
import calcitesuggest.cli.steps.StatementRunner;
import calcitesuggest.cli.steps.Steps;
import calcitesuggest.driver.RemoteDriver;
import calcitesuggest.driver.Script;
import calcitesuggest.driver.Settings;
import calcitesuggest.driver.error.Failures;
import calcitesuggest.driver.export.PortableSql;
import calcitesuggest.driver.export.Target;
import calcitesuggest.driver.folder.ReadAhead;
import calcitesuggest.driver.output.ResultFile;
import calcitesuggest.udfs.registry.FunctionRegistry;
import calcitesuggest.udfs.table.Session;
import com.google.common.base.Strings;
import com.google.common.base.Throwables;
import com.google.common.primitives.Ints;
import com.google.common.util.concurrent.ExecutionError;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.calcite.avatica.remote.Driver;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "suggest",
        versionProvider = Version.class,
        description = "Runs SQL that suggests the next step with your data. Without -e or -f, it opens a shell.",
        sortOptions = false)
final class QueryCommand implements Callable<Integer> {
    private static final int DEFAULT_WIDTH = 120;

    enum Format {
        TABLE,
        CSV,
        JSON,
        SQL
    }

    /** One -e or -f, so that they keep their order. */
    static final class Input {
        @Option(names = "-e", paramLabel = "SQL", description = "Statements to run.")
        private @Nullable String sql;

        @Option(names = "-f", paramLabel = "FILE", description = "A UTF-8 script to run.")
        private @Nullable Path file;

        String text() {
            return file == null ? requireNonNull(sql) : Script.read(file);
        }
    }

    @Mixin
    private SourceOptions sources = new SourceOptions();

    @Option(
            names = "--server",
            paramLabel = "URL",
            description = "Use a running server, by the JDBC URL that it printed.")
    private @Nullable String server;

    @ArgGroup(multiplicity = "0..*")
    private List<Input> inputs = new ArrayList<>();

    @Option(names = "--format", paramLabel = "FORMAT", description = "table (the default), csv, json or sql.")
    private Format format = Format.TABLE;

    @Option(names = "--out", paramLabel = "FILE", description = "Save the last result as .parquet, .xlsx or .csv.")
    private @Nullable Path out;

    @Option(
            names = "--dialect",
            paramLabel = "NAME",
            description = "Write sql_text for postgresql, mysql, duckdb, trino, spark ...")
    private @Nullable String dialect;

    @Option(names = "--raw", description = "In CSV, leave text such as =1+1 as it is.")
    private boolean raw;

    @Option(names = "--keep-going", description = "Go on after a failed statement.")
    private boolean keepGoing;

    @Mixin
    @SuppressWarnings("UnusedVariable") // picocli acts on it
    private HelpOption help = new HelpOption();

    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    @Override
    @SuppressWarnings("SystemConsoleNull") // the launcher picks the console that is null without a terminal
    public Integer call() throws IOException, SQLException {
        if (inputs.isEmpty() && out == null && System.console() != null) {
            try (Connection connection = connect()) {
                Shell.run(connection, table -> inDialect(printer(table), connection));
                return 0;
            }
        }
        List<String> texts = inputs.isEmpty()
                ? List.of(new String(System.in.readAllBytes(), UTF_8))
                : inputs.stream().map(Input::text).toList();
        List<String> statements = texts.stream()
                .flatMap(text -> Script.of(text).statements().stream())
                .toList();
        boolean readsAhead = !statements.isEmpty()
                && sources.settings().models().isEmpty()
                && ReadAhead.start(sources.settings().data(), statements.get(0)).isPresent();
        try (Connection connection = connect()) {
            if (readsAhead) {
                // This thread would only wait for the scan.
                FunctionRegistry.loadModels(String.join(";", statements), Session.of(connection));
            }
            return run(connection, statements);
        } catch (VirtualMachineError | ExecutionError e) {
            // The scan on the other thread may have taken the memory.
            throw Failures.plain(e);
        }
    }

    private Connection connect() throws SQLException {
        if (server == null) {
            return sources.connect();
        }
        if (dialect != null || !sources.settings().equals(new Settings(List.of(), Map.of()))) {
            throw new SuggestException(
                    Code.BAD_ARGUMENT,
                    "A server has its own sources, so --server goes with none, and without --dialect.");
        }
        if (!server.startsWith(Driver.CONNECT_STRING_PREFIX)) {
            throw new SuggestException(
                    Code.BAD_ARGUMENT,
                    "Give --server the URL that the server printed, which starts with " + Driver.CONNECT_STRING_PREFIX);
        }
        try {
            return new RemoteDriver().connect(server, ServerPassword.loginFor(server, ServerPassword.file()));
        } catch (RuntimeException e) {
            throw new SuggestException(
                    Code.SOURCE_FAILED,
                    "Cannot connect to the server: "
                            + Throwables.getRootCause(e).getMessage(),
                    e);
        }
    }

    private int run(Connection connection, List<String> statements) throws IOException {
        StatementRunner runner = new StatementRunner(
                connection, spec.commandLine().getOut(), spec.commandLine().getErr());
        Integer columns = Ints.tryParse(Strings.nullToEmpty(System.getenv("COLUMNS")));
        Printer printer = inDialect(
                printer(new TablePrinter(columns == null ? DEFAULT_WIDTH : columns, Long.MAX_VALUE)), connection);
        // A script must give the same steps however slow the machine.
        Steps steps = new Steps(connection, runner, Duration.ofDays(1));
        Printer last = out == null
                ? printer
                : inDialect(
                        new FilePrinter(
                                new ResultFile(connection, out, raw),
                                spec.commandLine().getErr()),
                        connection);
        boolean failed = false;
        for (int i = 0; i < statements.size() && (keepGoing || !failed); i++) {
            failed |= !steps.run(statements.get(i), i == statements.size() - 1 ? last : printer);
        }
        return failed ? 1 : 0;
    }

    private Printer inDialect(Printer printer, Connection connection) {
        if (dialect == null) {
            return printer;
        }
        Target target = Target.named(dialect);
        return printer.after(rows -> rows.withSqlText(sql -> PortableSql.of(sql, Session.of(connection), target)));
    }

    private Printer printer(TablePrinter table) {
        return switch (format) {
            case TABLE -> table;
            case CSV -> new CsvPrinter(raw);
            case JSON -> new JsonPrinter();
            case SQL -> new SqlPrinter();
        };
    }
}
