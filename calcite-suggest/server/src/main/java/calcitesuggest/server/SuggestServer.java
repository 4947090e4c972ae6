package calcitesuggest.server;

import calcitesuggest.driver.Settings;
import calcitesuggest.driver.Sources;
import java.net.URI;
import java.sql.SQLException;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;

/** An Avatica server for files and databases, which runs from {@link #start} to {@link #close}. */
public final class SuggestServer implements AutoCloseable {
    private final Clients clients;
    private final Listener listener;
    private final Access access;

    private SuggestServer(Clients clients, Listener listener, Access access) {
        this.clients = clients;
        this.listener = listener;
        this.access = access;
    }

    /** Serves those who have its {@link #jdbcUrl} on loopback, within the default limits. Port 0 takes any free one. */
    public static SuggestServer start(Settings settings, int port) throws SQLException {
        return start(settings, Access.loopback(port), Limits.DEFAULT, EnumSet.allOf(Serialization.class));
    }

    public static SuggestServer start(Settings settings, Access access, Limits limits, Set<Serialization> served)
            throws SQLException {
        Sources sources = Sources.shared(settings);
        Clients clients = new Clients(sources, limits);
        try {
            AvaticaHandler handler =
                    new AvaticaHandler(new Protocol(clients), served, limits.requestBytes(), sources::shown);
            return new SuggestServer(clients, Listener.start(handler, access, limits), access);
        } catch (RuntimeException e) {
            clients.close();
            throw e;
        }
    }

    public URI uri() {
        return listener.uri();
    }

    /** The URL for Avatica's JDBC driver, with the server's own password if it has one, and no trust store. */
    public String jdbcUrl(Serialization serialization) {
        return "jdbc:avatica:remote:url=" + uri() + ";serialization="
                + serialization.name().toLowerCase(Locale.ROOT)
                + ";transparent_reconnection=true"
                + access.logins().map(Logins::urlEnding).orElse("");
    }

    /** Fails the running statements, closes every connection and frees the port. */
    @Override
    public void close() {
        clients.close();
        listener.close();
    }
}
