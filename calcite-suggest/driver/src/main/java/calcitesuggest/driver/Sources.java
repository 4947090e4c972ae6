package calcitesuggest.driver;

import calcitesuggest.driver.folder.AllowedPaths;
import calcitesuggest.driver.folder.DuckDb;
import calcitesuggest.driver.folder.FileContext;
import calcitesuggest.driver.folder.FolderSchema;
import calcitesuggest.driver.folder.Warnings;
import calcitesuggest.model.Models;
import java.sql.SQLException;
import java.util.Map;
import java.util.Properties;
import java.util.function.UnaryOperator;
import org.apache.calcite.jdbc.CalciteConnection;
import org.apache.calcite.sql.SqlNode;
import org.jspecify.annotations.Nullable;

/** What {@link Settings} open: the files with their engine, the models and the views of the init script. */
public final class Sources implements AutoCloseable {
    private final Settings settings;
    private final boolean shared;
    private final AllowedPaths allowedPaths;
    private final UnaryOperator<String> paths;
    private final Models models;
    private final DuckDb engine = new DuckDb();
    private @Nullable Map<String, SqlNode> views;

    private Sources(Settings settings, boolean shared, AllowedPaths allowedPaths) {
        this.settings = settings;
        this.shared = shared;
        this.allowedPaths = allowedPaths;
        this.paths = shared ? RelativePaths.of(settings) : UnaryOperator.identity();
        this.models = settings.models().map(ModelFolder::open).orElseGet(Models::shipped);
    }

    /** These close with their connection. */
    static Sources forOneConnection(Settings settings) {
        return new Sources(settings, false, AllowedPaths.NONE);
    }

    /**
     * Sources for many connections at once, whose users do not own the machine: no link is followed out of the data.
     * Bad settings fail here.
     */
    public static Sources shared(Settings settings) throws SQLException {
        return checked(new Sources(settings, true, AllowedPaths.around(settings.data())));
    }

    /** Sources for many connections of one user, who owns the files and will query them many times. */
    public static Sources interactive(Settings settings) throws SQLException {
        Sources sources = new Sources(settings, true, AllowedPaths.NONE);
        sources.engine.loadText();
        return checked(sources);
    }

    private static Sources checked(Sources sources) throws SQLException {
        try {
            sources.connect().close();
            return sources;
        } catch (SQLException | RuntimeException e) {
            sources.close();
            throw e;
        }
    }

    public CalciteConnection connect() throws SQLException {
        return new SuggestDriver().connect(this, new Properties());
    }

    /** A message or location as its users may see it: where they share it, with paths relative to the data's folders. */
    public String shown(String message) {
        return paths.apply(message);
    }

    Settings settings() {
        return settings;
    }

    DuckDb engine() {
        return engine;
    }

    boolean isShared() {
        return shared;
    }

    Models models() {
        return models;
    }

    FolderSchema files(Warnings warnings) {
        return FolderSchema.of(settings.data(), new FileContext(engine, warnings, allowedPaths, models));
    }

    /** Only the first connection runs the script, so that a file that breaks later keeps no one from connecting. */
    synchronized void publishViews(CalciteConnection connection) {
        if (settings.init().isEmpty()) {
            return;
        }
        ViewCommands commands = new ViewCommands(connection.createPrepareContext());
        if (views == null) {
            views = commands.runScript(settings.init().get());
        }
        views.forEach(commands::publish);
    }

    @Override
    public void close() {
        engine.close();
    }
}
