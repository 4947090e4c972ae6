package calcitesuggest.cli;

import calcitesuggest.harvest.repair.Internet;
import calcitesuggest.harvest.repair.RepairSources;
import calcitesuggest.harvest.replay.Limits;
import calcitesuggest.harvest.replay.Python;
import calcitesuggest.harvest.replay.Sandbox;
import calcitesuggest.harvest.source.Repository;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Help.Visibility;
import picocli.CommandLine.Option;

/** The options that say how other people's programs are run. */
final class ReplayOptions {
    private static final long MEGABYTE = 1 << 20;

    @Option(names = "--python", paramLabel = "FILE", description = "By default, the first python3 that has pandas.")
    private @Nullable Path python;

    @Option(names = "--files", paramLabel = "DIR", description = "Another folder to find missing files in. It repeats.")
    private List<Path> dataFolders = new ArrayList<>();

    @Option(names = "--download", description = "Fetches missing files and packages from public addresses.")
    private boolean download;

    @Option(names = "--trusted", description = "Runs the programs without a sandbox, with all your rights.")
    private boolean trusted;

    @Option(names = "--retry", description = "Runs the programs that had failures again, even if nothing has changed.")
    private boolean retry;

    @Option(
            names = "--cell-seconds",
            paramLabel = "N",
            showDefaultValue = Visibility.ALWAYS,
            description = "The time-out of a cell.")
    private int cellSeconds = 300;

    @Option(
            names = "--program-seconds",
            paramLabel = "N",
            showDefaultValue = Visibility.ALWAYS,
            description = "The time-out of a whole program.")
    private int programSeconds = 1800;

    @Option(
            names = "--memory",
            paramLabel = "MB",
            showDefaultValue = Visibility.ALWAYS,
            description = "The memory that a program may use.")
    private int memory = 4096;

    @Option(
            names = "--disk",
            paramLabel = "MB",
            showDefaultValue = Visibility.ALWAYS,
            description = "How much a program may write.")
    private int disk = 1024;

    @Option(
            names = "--jobs",
            paramLabel = "N",
            showDefaultValue = Visibility.ALWAYS,
            description = "How many programs run at once.")
    private int jobs = Runtime.getRuntime().availableProcessors();

    boolean arePositive() {
        return cellSeconds > 0 && programSeconds > 0 && memory > 0 && disk > 0 && jobs > 0;
    }

    Sandbox sandbox() throws IOException {
        Python found = Python.find(Optional.ofNullable(python));
        Limits limits = new Limits(
                Duration.ofSeconds(cellSeconds),
                Duration.ofSeconds(programSeconds),
                memory * MEGABYTE,
                disk * MEGABYTE);
        return trusted ? Sandbox.none(found, limits) : Sandbox.bubblewrap("bwrap", found, limits);
    }

    RepairSources supplies() {
        return new RepairSources(
                dataFolders.stream().map(Repository::inFolder).toList(),
                download ? Optional.of(Internet.publicOnly(System.getenv())) : Optional.empty());
    }

    boolean retries() {
        return retry;
    }

    int jobs() {
        return jobs;
    }
}
