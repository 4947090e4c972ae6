package calcitesuggest.cli;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.server.Access;
import calcitesuggest.server.Limits;
import calcitesuggest.server.Logins;
import calcitesuggest.server.Serialization;
import calcitesuggest.server.SuggestServer;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.InetAddress;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "serve",
        description = "Serves the tables and suggestions to BI tools and other Avatica clients, until Ctrl-C.",
        sortOptions = false)
final class ServeCommand implements Callable<Integer> {
    private static final int DEFAULT_PORT = 8765;

    /** Not the server's own type, which would load its libraries for every other command too. */
    enum Encoding {
        PROTOBUF,
        JSON
    }

    @SuppressWarnings("NullAway.Init")
    static final class KeyStore {
        @Option(
                names = "--keystore",
                required = true,
                paramLabel = "FILE",
                description = "A PKCS12 key and certificate, for TLS.")
        private Path file;

        @Option(
                names = "--keystore-password-file",
                required = true,
                paramLabel = "FILE",
                description = "Holds the key store's password.")
        private Path passwordFile;
    }

    @Mixin
    private SourceOptions sources = new SourceOptions();

    @Option(names = "--port", paramLabel = "N", description = "8765 by default; 0 takes any free port.")
    private int port = DEFAULT_PORT;

    @Option(
            names = "--serialization",
            paramLabel = "NAME",
            description = "Only protobuf or only json. By default, both.")
    private @Nullable Encoding encoding;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "Listen here, not on loopback. It needs --passwords, and --keystore or --no-tls.")
    private @Nullable InetAddress host;

    @Option(names = "--passwords", paramLabel = "FILE", description = "Who may connect, in lines like ann: secret.")
    private @Nullable Path passwords;

    @Option(names = "--no-login", description = "Ask for no password, and so let in every account on this machine.")
    private boolean open;

    @ArgGroup(exclusive = false)
    private @Nullable KeyStore keyStore;

    @Option(names = "--no-tls", description = "Let passwords and data cross the network unencrypted.")
    private boolean tlsWaived;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "Stop a statement after this long. 120 by default.")
    private long timeout = Limits.DEFAULT.timeout().toSeconds();

    @Option(
            names = "--idle-timeout",
            paramLabel = "SECONDS",
            description = "Close a silent connection after this long. 1800 by default.")
    private long idleTimeout = Limits.DEFAULT.idleTimeout().toSeconds();

    @Option(names = "--max-rows", paramLabel = "N", description = "Fail a longer result. Ten million by default.")
    private long rows = Limits.DEFAULT.rows();

    @Option(names = "--max-connections", paramLabel = "N", description = "100 by default.")
    private int connections = Limits.DEFAULT.connections();

    @Option(names = "--max-request-bytes", paramLabel = "N", description = "4 MB by default.")
    private int requestBytes = Limits.DEFAULT.requestBytes();

    @Mixin
    @SuppressWarnings("UnusedVariable") // picocli acts on it
    private HelpOption help = new HelpOption();

    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    @Override
    public Integer call() throws IOException, SQLException {
        InetAddress address = host == null ? InetAddress.getLoopbackAddress() : host;
        Access access = new Access(
                address,
                port,
                logins(address),
                Optional.ofNullable(keyStore).map(keys -> new Access.Tls(keys.file, keys.passwordFile)),
                tlsWaived);
        Limits limits = new Limits(
                Duration.ofSeconds(timeout), Duration.ofSeconds(idleTimeout), rows, connections, requestBytes);
        Set<Serialization> served = encoding == null
                ? EnumSet.allOf(Serialization.class)
                : EnumSet.of(Serialization.valueOf(encoding.name()));
        try (SuggestServer server = SuggestServer.start(sources.settings(), access, limits, served)) {
            Runtime.getRuntime().addShutdownHook(new Thread(server::close));
            PrintWriter out = spec.commandLine().getOut();
            out.println("Listening on " + server.uri());
            out.println("Connect to " + server.jdbcUrl(served.iterator().next()));
            out.flush();
            if (passwords != null && ServerPassword.isOpenToOthers(passwords)) {
                spec.commandLine().getErr().println("Other accounts may read " + passwords + ". Run chmod 600 on it.");
                spec.commandLine().getErr().flush();
            }
            Thread.currentThread().join();
        } catch (InterruptedException e) {
            // A program that runs the command ends it so.
        }
        return 0;
    }

    private Optional<Logins> logins(InetAddress address) throws IOException {
        if (open && (passwords != null || !address.isLoopbackAddress())) {
            throw new SuggestException(
                    Code.BAD_ARGUMENT, "--no-login works only on loopback, and without --passwords.");
        }
        if (passwords != null) {
            return Optional.of(Logins.read(passwords));
        }
        // Access refuses another address that has no file of users.
        return open || !address.isLoopbackAddress()
                ? Optional.empty()
                : Optional.of(Logins.ofOwn(ServerPassword.in(ServerPassword.file())));
    }
}
