package calcitesuggest.harvest.repair;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.ByteStreams;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.apache.hc.client5.http.SystemDefaultDnsResolver;
import org.apache.hc.client5.http.classic.methods.HttpGet;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.Header;

/**
 * Where missing files and packages may be fetched from.
 *
 * @param allowed the addresses that may be connected to
 * @param kaggleLogin the value of the Authorization header for Kaggle's API
 */
public record Internet(Predicate<InetAddress> allowed, URI packageIndex, URI kaggleApi, Optional<String> kaggleLogin) {
    private static final long MAX_BYTES = 1L << 30;
    private static final int MAX_MINUTES = 5;
    private static final int MAX_REDIRECTS = 5;

    /** Public addresses only, with PyPI, and Kaggle under the login that its own client takes from the environment. */
    public static Internet publicOnly(Map<String, String> environment) {
        Optional<String> login = Optional.ofNullable(environment.get("KAGGLE_API_TOKEN"))
                .filter(token -> !token.isBlank())
                .map(token -> "Bearer " + token.strip())
                .or(() -> Optional.ofNullable(environment.get("KAGGLE_KEY"))
                        .map(key -> environment.get("KAGGLE_USERNAME") + ":" + key)
                        .map(pair -> "Basic " + Base64.getEncoder().encodeToString(pair.getBytes(UTF_8))));
        return new Internet(
                PublicAddresses::contains,
                URI.create("https://pypi.org/simple/"),
                URI.create("https://www.kaggle.com/api/v1/"),
                login);
    }

    /** A host's addresses, if all are allowed. */
    InetAddress[] resolve(String host) throws UnknownHostException {
        InetAddress[] addresses = InetAddress.getAllByName(host);
        if (!Arrays.stream(addresses).allMatch(allowed)) {
            throw new UnknownHostException(host + " is a private address");
        }
        return addresses;
    }

    /** Saves what is at a URL as a new file. The login goes to that URL alone, not to where it redirects. */
    void download(URI url, Optional<String> login, Path target) throws IOException {
        try (CloseableHttpClient client = client()) {
            URI address = url;
            for (int hop = 0; hop <= MAX_REDIRECTS; hop++) {
                HttpGet request = new HttpGet(address);
                if (hop == 0) {
                    login.ifPresent(secret -> request.setHeader("Authorization", secret));
                }
                CompletableFuture.delayedExecutor(MAX_MINUTES, TimeUnit.MINUTES).execute(request::cancel);
                // The response is cancelled, not closed: closing would read an endless body to its end.
                try {
                    ClassicHttpResponse response = client.executeOpen(null, request, null);
                    Header location = response.getFirstHeader("Location");
                    if (response.getCode() == 200) {
                        save(response.getEntity().getContent(), target);
                        return;
                    }
                    if (response.getCode() / 100 != 3 || location == null) {
                        throw new IOException("status " + response.getCode());
                    }
                    address = address.resolve(location.getValue());
                } finally {
                    request.cancel();
                }
            }
            throw new IOException("too many redirects");
        } catch (IllegalArgumentException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    static void save(InputStream content, Path target) throws IOException {
        if (Files.copy(ByteStreams.limit(content, MAX_BYTES), target) == MAX_BYTES) {
            Files.delete(target);
            throw new IOException("larger than " + MAX_BYTES + " bytes");
        }
    }

    /** The client connects to the very addresses that were checked, so a second look-up cannot swap them. */
    private CloseableHttpClient client() {
        return HttpClients.custom()
                .setConnectionManager(PoolingHttpClientConnectionManagerBuilder.create()
                        .setDnsResolver(new SystemDefaultDnsResolver() {
                            @Override
                            public InetAddress[] resolve(String host) throws UnknownHostException {
                                return Internet.this.resolve(host);
                            }
                        })
                        .build())
                .disableRedirectHandling()
                .disableAutomaticRetries()
                .build();
    }
}
