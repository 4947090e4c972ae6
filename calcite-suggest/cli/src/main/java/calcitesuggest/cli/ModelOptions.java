package calcitesuggest.cli;

import calcitesuggest.driver.ModelFolder;
import calcitesuggest.model.Models;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that chooses the models. */
final class ModelOptions {
    @Option(names = "--models", paramLabel = "DIR", description = "Your own models, in place of the shipped ones.")
    private @Nullable Path folder;

    Optional<Path> folder() {
        return Optional.ofNullable(folder);
    }

    Models models() {
        return folder().map(ModelFolder::open).orElseGet(Models::shipped);
    }
}
