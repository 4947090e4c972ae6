package calcitesuggest.benchmark;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "benchmark/run", description = "Times the product, and DuckDB on the same files, as Markdown.")
public final class Benchmark implements Callable<Integer> {
    private static final String LAUNCHER = "./suggest";
    private static final int RULE_RUNS = 1000;
    private static final int START_RUNS = 11;
    private static final String README_QUERY = "SELECT * FROM SUGGEST_JOIN(orders, customers)";

    enum Case {
        SMALL,
        CSV,
        PARQUET,
        SECOND,
        SQL,
        PLAIN,
        QUERIES,
        SOURCES,
        RESULTS,
        WIDE,
        MANY,
        WORKBOOK,
        GROWTH,
        NAMES,
        CLICKS,
        START,
        RULE
    }

    enum Interface {
        EMBEDDED,
        CLI,
        AVATICA
    }

    @Parameters(description = "Any of ${COMPLETION-CANDIDATES}; by default all.")
    private List<Case> cases = List.of(Case.values());

    @Option(names = "--through", split = ",", description = "Any of ${COMPLETION-CANDIDATES}; by default all.")
    private List<Interface> interfaces = List.of(Interface.values());

    @Option(names = "--runs", description = "How many runs each median is of; by default 3.")
    private int runs = 3;

    @Option(names = "--scale", description = "The share of their sizes that large inputs have; by default 1.")
    private double scale = 1;

    @Option(names = "--inputs", description = "Where the inputs are made and kept, about 2 GB.")
    private Path inputs = Path.of("benchmark", "target", "inputs");

    @Option(names = "--help", usageHelp = true, description = "Show this help.")
    @SuppressWarnings("UnusedVariable") // picocli acts on it
    private boolean help;

    private final PrintWriter out;

    private Benchmark(PrintWriter out) {
        this.out = out;
    }

    public static void main(String[] arguments) {
        System.exit(run(new PrintWriter(System.out, true, StandardCharsets.UTF_8), arguments));
    }

    static int run(PrintWriter out, String... arguments) {
        return new CommandLine(new Benchmark(out))
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(arguments);
    }

    @Override
    public Integer call() throws SQLException {
        try (DuckDb duckDb = new DuckDb()) {
            for (Case each : cases) {
                Map<String, Route> routes = routes(each == Case.WORKBOOK ? "-Xmx512m" : "");
                try {
                    run(each, new Bench(new Inputs(inputs.toAbsolutePath(), duckDb), duckDb, routes, runs, scale, out));
                } finally {
                    routes.values().forEach(Route::close);
                }
            }
        }
        return 0;
    }

    private Map<String, Route> routes(String javaOptions) {
        Map<String, Route> routes = new LinkedHashMap<>();
        for (Interface each : interfaces) {
            switch (each) {
                case EMBEDDED -> routes.put("embedded", Route.EMBEDDED);
                case CLI -> routes.put("command line", new Launches(List.of(LAUNCHER), javaOptions));
                case AVATICA -> routes.put("Avatica", new Avatica(LAUNCHER));
            }
        }
        return routes;
    }

    private void run(Case chosen, Bench bench) {
        Cases all = new Cases(bench);
        switch (chosen) {
            case SMALL -> all.small();
            case CSV -> all.tall("csv");
            case PARQUET -> all.tall("parquet");
            case SECOND -> all.second();
            case SQL -> all.suggestedSql();
            case PLAIN -> all.plainSql();
            case QUERIES -> new SourceCases(bench).queries();
            case SOURCES -> new SourceCases(bench).suggestions();
            case RESULTS -> new SourceCases(bench).results();
            case WIDE -> all.wide();
            case MANY -> all.many();
            case WORKBOOK -> all.workbook();
            case GROWTH -> all.growth();
            case NAMES -> new NameMatching(bench).run();
            case CLICKS -> new Clicks(bench, List.of(LAUNCHER)).run();
            case START -> start();
            case RULE ->
                out.println("\n## An ordinary query\n\nWith the hint rule, against without: "
                        + HintRule.compare(bench.scaled(RULE_RUNS)));
        }
    }

    private void start() {
        String java = ProcessHandle.current().info().command().orElse("java");
        Path jar = Path.of("calcite-suggest/cli/target/suggest.jar");
        Route ours = new Launches(List.of(LAUNCHER), "");
        Route plain = new Launches(List.of(java, "-jar", jar.toString()), "");
        Function<Route, Double> once = route ->
                route.time(Path.of("sql-examples/data"), List.of(README_QUERY)).get(0);
        out.println("\n## The README's first command\n\nThe launcher, against plain java: "
                + Figures.inTurns(START_RUNS, () -> once.apply(ours), () -> once.apply(plain)));
    }
}
