package calcitesuggest.cli;

import calcitesuggest.learn.Progress;
import calcitesuggest.learn.Task;
import calcitesuggest.learn.TrainedModels;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "train", mixinStandardHelpOptions = true, description = "Trains models on a corpus's train split.")
final class TrainCommand implements Runnable {
    @Mixin
    private TaskOptions options = new TaskOptions();

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Where the models go. By default they replace the shipped ones in this checkout.")
    private Path out =
            Path.of(System.getProperty("suggest.home", ".")).resolve("src/main/resources/calcitesuggest/models");

    @Override
    public void run() {
        TrainedModels models = new TrainedModels();
        for (Task task : options.tasks()) {
            task.train(options.corpus(), models, Progress.BAR);
        }
        models.writeTo(out);
    }
}
