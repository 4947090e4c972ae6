package calcitesuggest.cli;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.Settings;
import calcitesuggest.driver.SuggestDriver;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say where the tables are. */
final class SourceOptions {
    @Option(names = "--data", paramLabel = "PATH", description = "A file or a folder of files. It repeats.")
    private List<String> data = new ArrayList<>();

    @Option(names = "--jdbc", paramLabel = "NAME=URL", description = "A database, as the schema NAME. It repeats.")
    private List<String> databases = new ArrayList<>();

    @Option(names = "--driver", paramLabel = "JAR", description = "A JDBC driver for another database. It repeats.")
    private List<String> drivers = new ArrayList<>();

    @Option(names = "--init", paramLabel = "FILE", description = "A script of CREATE VIEW statements to start with.")
    private @Nullable Path init;

    @Mixin
    private ModelOptions models = new ModelOptions();

    Connection connect() throws SQLException {
        return SuggestDriver.connectUnwrapped(settings());
    }

    Settings settings() {
        Map<String, String> urls = new LinkedHashMap<>();
        for (String database : databases) {
            String[] parts = database.split("=", 2);
            // The message does not repeat the argument, which may hold a password.
            if (parts.length < 2 || parts[0].contains(":") || urls.put(parts[0], parts[1]) != null) {
                throw new SuggestException(
                        Code.BAD_ARGUMENT, "Give each database a name of its own, as in --jdbc shop=jdbc:...");
            }
        }
        return new Settings(data, urls, drivers, models.folder(), Optional.ofNullable(init));
    }
}
