package calcitesuggest.driver;

import com.google.common.net.InetAddresses;

/** Lets a local server refuse a web page that has pointed its own host name at loopback: it still sends that name. */
public final class Loopback {
    private Loopback() {}

    /** Takes a host without its port. It looks no name up, since a name's owner decides what it stands for. */
    public static boolean isNamedBy(String host) {
        return host.equalsIgnoreCase("localhost")
                || (InetAddresses.isUriInetAddress(host)
                        && InetAddresses.forUriString(host).isLoopbackAddress());
    }
}
