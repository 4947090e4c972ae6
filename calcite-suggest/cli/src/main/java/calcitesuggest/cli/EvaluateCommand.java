package calcitesuggest.cli;

import calcitesuggest.cli.output.Rows;
import calcitesuggest.cli.output.TablePrinter;
import calcitesuggest.driver.output.WholeFile;
import calcitesuggest.model.Models;
import calcitesuggest.table.Column;
import calcitesuggest.table.DataType;
import calcitesuggest.train.Report;
import calcitesuggest.train.Task;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "evaluate", mixinStandardHelpOptions = true, description = "Measures the models beside baselines.")
final class EvaluateCommand implements Callable<Integer> {
    private static final int WIDTH = 200;

    @Mixin
    private TaskOptions options = new TaskOptions();

    @Mixin
    private ModelOptions modelOptions = new ModelOptions();

    @Option(names = "--split", description = "The split to measure on. Default: ${DEFAULT-VALUE}.")
    private String split = "dev";

    @Option(names = "--cross-validate", description = "Cross-validate by source inside the train split instead.")
    private boolean crossValidate;

    @Option(names = "--misses", description = "List the cases that were missed.")
    private boolean misses;

    @Option(names = "--curves", paramLabel = "DIR", description = "Where the labelling task's charts go, as SVG.")
    private @Nullable Path curves;

    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    @Override
    public Integer call() throws IOException {
        PrintWriter out = spec.commandLine().getOut();
        Models models = modelOptions.models();
        for (Task task : options.tasks()) {
            Report report = crossValidate
                    ? task.crossValidate(options.corpus(), models, ProgressBars.ifWatched())
                    : task.evaluate(options.corpus(), split, models, ProgressBars.ifWatched());
            out.println(task.name() + (crossValidate ? ", cross-validated" : ", on " + split) + ": mean (cases)");
            printFigures(report, out);
            for (Report.Listing listing : report.listings()) {
                out.println();
                out.println(listing.title());
                print(listing.heading(), listing.rows(), out);
            }
            if (curves != null) {
                save(report.charts(), curves);
            }
            report.importances().forEach(out::println);
            if (misses) {
                report.misses().forEach(out::println);
            }
            out.println();
            out.flush();
        }
        return 0;
    }

    /** A row for each metric, and a column for each method. */
    private static void printFigures(Report report, PrintWriter out) throws IOException {
        Set<String> methods = report.figures().rowKeySet();
        List<List<String>> rows = new ArrayList<>();
        report.figures()
                .columnMap()
                .forEach((metric, marks) -> rows.add(Stream.concat(
                                Stream.of(metric), methods.stream().map(method -> figure(marks.get(method))))
                        .toList()));
        print(Stream.concat(Stream.of("metric"), methods.stream()).toList(), rows, out);
    }

    private static void print(List<String> heading, List<List<String>> rows, PrintWriter out) throws IOException {
        List<Column> columns =
                heading.stream().map(name -> new Column(name, DataType.TEXT)).toList();
        Stream<@Nullable Object[]> cells = rows.stream().map(List::toArray);
        new TablePrinter(WIDTH, Long.MAX_VALUE).print(new Rows(columns, cells.iterator()), out);
    }

    private static void save(Map<String, String> charts, Path folder) throws IOException {
        Files.createDirectories(folder);
        charts.forEach(
                (name, svg) -> WholeFile.write(folder.resolve(name + ".svg"), file -> Files.writeString(file, svg)));
    }

    private static String figure(@Nullable DoubleSummaryStatistics marks) {
        return marks == null ? "" : String.format(Locale.ROOT, "%.3f (%d)", marks.getAverage(), marks.getCount());
    }
}
