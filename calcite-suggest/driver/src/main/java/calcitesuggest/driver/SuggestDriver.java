package calcitesuggest.driver;

import calcitesuggest.driver.catalog.SuggestMetaData;
import calcitesuggest.driver.jdbc.ConnectionWrapper;
import calcitesuggest.driver.jdbc.Escapes;
import calcitesuggest.driver.jdbc.SqlStates;
import calcitesuggest.driver.jdbc.WarningChannel;
import calcitesuggest.driver.language.SuggestTypeFactory;
import calcitesuggest.udfs.SuggestFunctions;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import org.apache.calcite.avatica.AvaticaConnection;
import org.apache.calcite.avatica.ConnectStringParser;
import org.apache.calcite.avatica.Handler;
import org.apache.calcite.avatica.HandlerImpl;
import org.apache.calcite.jdbc.CalciteConnection;
import org.apache.calcite.jdbc.CalciteFactory;
import org.apache.calcite.jdbc.CalcitePrepare;
import org.apache.calcite.jdbc.CalciteSchema;
import org.jspecify.annotations.Nullable;

/** The {@code jdbc:suggest:} driver: Calcite with our functions, over files and databases. See {@link Settings}. */
public final class SuggestDriver extends org.apache.calcite.jdbc.Driver {
    public static final String PREFIX = "jdbc:suggest:";

    /** For a server. What follows is as in the URL of Avatica's driver. */
    public static final String REMOTE_PREFIX = PREFIX + "remote:";

    private static final Map<String, String> CALCITE_SETTINGS = Map.of(
            "caseSensitive",
            "false",
            "unquotedCasing",
            "UNCHANGED",
            "conformance",
            "LENIENT",
            "fun",
            "standard,postgresql",
            "materializationsEnabled",
            "false",
            "parserFactory",
            Escapes.class.getName() + "#PARSER");

    static {
        new SuggestDriver().register();
    }

    @Override
    protected String getConnectStringPrefix() {
        return PREFIX;
    }

    @Override
    public CalcitePrepare createPrepare() {
        return new SuggestPrepare();
    }

    @Override
    public @Nullable Connection connect(String url, @Nullable Properties given) throws SQLException {
        if (!acceptsURL(url)) {
            return null;
        }
        try {
            return url.startsWith(REMOTE_PREFIX)
                    ? remote(
                            url.substring(REMOTE_PREFIX.length()),
                            Objects.requireNonNullElseGet(given, Properties::new))
                    : embedded(ConnectStringParser.parse(url.substring(PREFIX.length()), given));
        } catch (SQLException | RuntimeException e) {
            throw SqlStates.exception(e);
        }
    }

    private Connection embedded(Properties properties) throws SQLException {
        CalciteConnection connection = connect(Sources.forOneConnection(Settings.from(properties)), properties);
        return ConnectionWrapper.of(connection, new WarningChannel() {
            @Override
            public void sendTo(@Nullable Collection<String> warnings) {
                sendWarningsTo(connection, warnings);
            }
        });
    }

    /** A tool's own fields for a user and a password work too. */
    private static Connection remote(String settings, Properties given) throws SQLException {
        Properties properties = new Properties();
        if (!given.getProperty("password", "").isEmpty()) {
            properties.setProperty("authentication", "BASIC");
            properties.setProperty("avatica_user", given.getProperty("user", ""));
            properties.setProperty("avatica_password", given.getProperty("password"));
        }
        properties.putAll(given);
        return ConnectionWrapper.of(
                new RemoteDriver().connect(RemoteDriver.CONNECT_STRING_PREFIX + settings, properties),
                WarningChannel.REMOTE);
    }

    /** Calcite's own connection, which starts sooner and reads rows faster than one that is wrapped for JDBC's sake. */
    public static CalciteConnection connectUnwrapped(Settings settings) throws SQLException {
        return Sources.forOneConnection(settings).connect();
    }

    CalciteConnection connect(Sources sources, Properties given) throws SQLException {
        Properties properties = new Properties();
        properties.putAll(CALCITE_SETTINGS);
        properties.putAll(given);
        Workspace workspace = new Workspace(sources);
        CalciteSchema root = CalciteSchema.createRootSchema(true, false, "", workspace);
        root.add(Workspace.DEFAULT_SCHEMA, workspace.files());
        SuggestFunctions.install(root.plus(), sources.models(), Escapes.PARSER);
        // The URL is left out, since it may hold passwords and shows in metadata.
        CalciteConnection connection = (CalciteConnection) ((CalciteFactory) factory)
                .newConnection(
                        this,
                        new JdbcFactory(factory, own -> new SuggestMetaData(own, workspace::suggestSchemaName)),
                        PREFIX,
                        properties,
                        root,
                        new SuggestTypeFactory());
        workspace.serve(connection);
        connection.setSchema(Workspace.DEFAULT_SCHEMA);
        try {
            sources.publishViews(connection);
        } catch (RuntimeException e) {
            connection.close();
            throw e;
        }
        return connection;
    }

    /** What the user should know about how files were read, since this was last asked. A server tells nothing. */
    public static List<String> takeWarnings(Connection connection) {
        return connection instanceof CalciteConnection local
                ? Workspace.of(local.getRootSchema()).warnings().take()
                : List.of();
    }

    /** From now on, the warnings about all that a local connection reads go to this collection too; null ends that. */
    public static void sendWarningsTo(CalciteConnection connection, @Nullable Collection<String> warnings) {
        Workspace workspace = Workspace.of(connection.getRootSchema());
        workspace.warnings().sendTo(warnings == null ? null : warning -> warnings.add(workspace.shown(warning)));
    }

    /** Puts off the warnings that have not been taken, each until its file is next used. */
    public static void postponeWarnings(Connection connection) {
        if (connection instanceof CalciteConnection local) {
            Workspace.of(local.getRootSchema()).warnings().postpone();
        }
    }

    @Override
    protected Handler createHandler() {
        return new HandlerImpl() {
            @Override
            public void onConnectionClose(AvaticaConnection connection) {
                Workspace.of(((CalciteConnection) connection).getRootSchema()).close();
            }
        };
    }
}
