package calcitesuggest.server;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import com.google.common.base.Throwables;
import com.google.common.net.InetAddresses;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.SecureRequestCustomizer;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.GracefulHandler;
import org.eclipse.jetty.util.ssl.SslContextFactory;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/**
 * The HTTP side: the socket, TLS and passwords. It is Jetty without Avatica's wrapper, which is tied to a Jetty that
 * gets no more fixes, and reads requests of any size.
 */
record Listener(Server jetty, URI uri) implements AutoCloseable {
    private static final int SPARE = 32;
    private static final long STOP_MILLIS = 2000;

    static Listener start(Handler avatica, Access access, Limits limits) {
        // A request holds its thread until it is answered.
        int sockets = 2 * limits.connections() + SPARE;
        QueuedThreadPool threads = new QueuedThreadPool(sockets + SPARE);
        threads.setName("suggest-http");
        Server jetty = new Server(threads);
        String host = InetAddresses.toUriString(access.address());
        try {
            ServerConnector connector = connector(jetty, access);
            jetty.addConnector(connector);
            jetty.addBean(new NetworkConnectionLimit(sockets, jetty));
            Handler admitted = access.logins()
                    .<Handler>map(logins -> new LoginGuard(avatica, logins))
                    .orElse(avatica);
            jetty.setHandler(new GracefulHandler(
                    new BrowserGuard(admitted, access.address().isLoopbackAddress())));
            jetty.setStopTimeout(STOP_MILLIS);
            jetty.start();
            String scheme = access.tls().isPresent() ? "https" : "http";
            return new Listener(jetty, URI.create(scheme + "://" + host + ":" + connector.getLocalPort()));
        } catch (Exception e) {
            stop(jetty);
            throw SuggestException.findIn(e)
                    .orElseGet(() -> new SuggestException(
                            Code.BAD_ARGUMENT,
                            "Cannot listen on " + host + ":" + access.port() + ": "
                                    + Throwables.getRootCause(e).getMessage(),
                            e));
        }
    }

    private static ServerConnector connector(Server jetty, Access access) {
        HttpConfiguration http = new HttpConfiguration();
        http.setSendServerVersion(false);
        // Clients check the certificate's name themselves, and may be told not to.
        http.addCustomizer(new SecureRequestCustomizer(false));
        HttpConnectionFactory plain = new HttpConnectionFactory(http);
        ServerConnector connector = access.tls().isPresent()
                ? new ServerConnector(jetty, keys(access.tls().get()), plain)
                : new ServerConnector(jetty, plain);
        connector.setHost(access.address().getHostAddress());
        connector.setPort(access.port());
        connector.setShutdownIdleTimeout(1);
        return connector;
    }

    private static SslContextFactory.Server keys(Access.Tls tls) {
        try {
            String password = Files.readString(readable(tls.passwordFile()))
                    .lines()
                    .findFirst()
                    .orElse("");
            SslContextFactory.Server keys = new SslContextFactory.Server();
            keys.setKeyStore(KeyStore.getInstance(readable(tls.keyStore()).toFile(), password.toCharArray()));
            keys.setKeyStorePassword(password);
            return keys;
        } catch (IOException | GeneralSecurityException e) {
            throw new SuggestException(
                    Code.BAD_FILE, "Cannot use the key store " + tls.keyStore() + ": " + e.getMessage(), e);
        }
    }

    private static Path readable(Path file) {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            throw new SuggestException(Code.BAD_FILE, "Cannot read the file " + file + ".");
        }
        return file.toAbsolutePath();
    }

    @Override
    public void close() {
        stop(jetty);
    }

    private static void stop(Server jetty) {
        try {
            jetty.stop();
        } catch (Exception slowClient) {
            // Jetty has stopped all the same, and says that it did not wait for everyone.
        }
    }
}
