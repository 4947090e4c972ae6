package calcitesuggest.server;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import java.net.InetAddress;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Where the server listens, and whom it lets in. Settings that would expose the data cannot be made.
 *
 * @param port 0 for any free one
 * @param logins without them, anyone on this machine gets in
 * @param tlsWaived whether passwords and data may cross the network as they are
 */
public record Access(InetAddress address, int port, Optional<Logins> logins, Optional<Tls> tls, boolean tlsWaived) {
    private static final int MAX_PORT = 65_535;

    /** A key store with the server's key and certificate, and the file that holds its password. */
    public record Tls(Path keyStore, Path passwordFile) {}

    public Access {
        if (port < 0 || port > MAX_PORT) {
            throw new SuggestException(Code.BAD_ARGUMENT, "A port is a number from 0 to 65535.");
        }
        String exposed = "Other machines can reach " + address.getHostAddress() + ", so the server needs ";
        if (!address.isLoopbackAddress() && logins.isEmpty()) {
            throw new SuggestException(Code.BAD_ARGUMENT, exposed + "a file of users: give --passwords.");
        }
        if (!address.isLoopbackAddress() && tls.isEmpty() && !tlsWaived) {
            throw new SuggestException(
                    Code.BAD_ARGUMENT,
                    exposed + "TLS: give --keystore, or --no-tls to send passwords and data unencrypted.");
        }
    }

    /** On loopback, for whoever has the server's JDBC URL, which holds a new random password. */
    public static Access loopback(int port) {
        return new Access(
                InetAddress.getLoopbackAddress(),
                port,
                Optional.of(Logins.ofOwn(Logins.randomPassword())),
                Optional.empty(),
                false);
    }
}
