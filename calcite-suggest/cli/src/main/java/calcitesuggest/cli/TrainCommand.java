package calcitesuggest.cli;

import static java.util.Objects.requireNonNullElseGet;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.train.Adaptation;
import calcitesuggest.train.Corpus;
import calcitesuggest.train.Task;
import calcitesuggest.train.TrainedModels;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "train",
        mixinStandardHelpOptions = true,
        description = "Adapts the shipped models to a harvested corpus, or trains them anew on any other.")
final class TrainCommand implements Runnable {
    @Mixin
    private TaskOptions options = new TaskOptions();

    @Option(names = "--from-scratch", description = "Trains anew on a harvested corpus too.")
    private boolean fromScratch;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Where the models go. By default, for a harvested corpus, to its subfolder `models`;"
                    + " for any other they replace the shipped ones in this checkout.")
    private @Nullable Path out;

    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    @Override
    public void run() {
        Corpus corpus = options.corpus();
        Path folder = requireNonNullElseGet(
                out, () -> corpus.isHarvested() ? corpus.root().resolve("models") : shipped());
        if (corpus.isHarvested() && !fromScratch) {
            adapt(corpus, folder);
            return;
        }
        TrainedModels models = new TrainedModels();
        for (Task task : options.tasks()) {
            task.train(corpus, models, ProgressBars.ifWatched());
        }
        models.writeTo(folder);
    }

    private static Path shipped() {
        String checkout = System.getProperty("suggest.checkout");
        if (checkout == null) {
            throw new SuggestException(Code.BAD_ARGUMENT, "Say with --out where the models go.");
        }
        return Path.of(checkout, "src/main/resources/calcitesuggest/models");
    }

    private void adapt(Corpus corpus, Path folder) {
        PrintWriter report = spec.commandLine().getOut();
        TrainedModels models = TrainedModels.adapting();
        for (Task task : options.tasks()) {
            Adaptation result = Adaptation.run(task, corpus, models, ProgressBars.ifWatched());
            report.println(task.name() + ": " + sentence(result.verdict()));
            for (Adaptation.Figure figure : result.figures()) {
                report.printf(
                        Locale.ROOT,
                        "  %-30s shipped %.3f, adapted %.3f (%d cases)%n",
                        figure.metric(),
                        figure.shipped(),
                        figure.adapted(),
                        figure.cases());
            }
            report.flush();
        }
        models.writeTo(folder);
        report.println("Use the models with --models " + folder);
    }

    private static String sentence(Adaptation.Verdict verdict) {
        return switch (verdict) {
            case BETTER -> "the adapted models are better on the cases held aside.";
            case SAME -> "the adapted models are no better and no worse on the cases held aside.";
            case WORSE -> "the adapted models are worse on the cases held aside, so the shipped ones stay.";
            case UNMEASURED -> "adapted, but no cases are held aside to tell whether that is better.";
            case TOO_FEW_CASES -> "too few cases to learn from, so the shipped models stay.";
        };
    }
}
