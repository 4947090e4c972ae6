package calcitesuggest.cli;

import calcitesuggest.learn.Progress;
import calcitesuggest.learn.Report;
import calcitesuggest.learn.Task;
import calcitesuggest.model.Models;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "evaluate", mixinStandardHelpOptions = true, description = "Measures the models beside baselines.")
final class EvaluateCommand implements Runnable {
    @Mixin
    private TaskOptions options = new TaskOptions();

    @Option(names = "--split", description = "The split to measure on. Default: ${DEFAULT-VALUE}.")
    private String split = "dev";

    @Option(names = "--cross-validate", description = "Cross-validate by source inside the train split instead.")
    private boolean crossValidate;

    @Option(names = "--misses", description = "List the cases that were missed.")
    private boolean misses;

    @Override
    public void run() {
        for (Task task : options.tasks()) {
            Report report = crossValidate
                    ? task.crossValidate(options.corpus(), Models.shipped(), Progress.BAR)
                    : task.evaluate(options.corpus(), split, Models.shipped(), Progress.BAR);
            report.figures()
                    .rowMap()
                    .forEach((method, metrics) -> metrics.forEach((metric, marks) -> System.out.printf(
                            Locale.ROOT,
                            "%-30s %-24s %.3f %d%n",
                            method,
                            metric,
                            marks.getAverage(),
                            marks.getCount())));
            report.importances().forEach(System.out::println);
            if (misses) {
                report.misses().forEach(System.out::println);
            }
        }
    }
}
