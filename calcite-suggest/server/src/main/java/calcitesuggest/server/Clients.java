package calcitesuggest.server;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.Sources;
import calcitesuggest.driver.catalog.Schemas;
import calcitesuggest.driver.error.Failures;
import calcitesuggest.text.Phrases;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.apache.calcite.avatica.NoSuchConnectionException;
import org.apache.calcite.jdbc.CalciteConnection;

/** The open connections. It bounds their number, and frees what those that went silent still hold. */
final class Clients implements AutoCloseable {
    private static final long SWEEP_MILLIS = 50;
    private static final Duration STOP_TIME = Duration.ofSeconds(5);

    /** While the server is full, a connection that has been silent so long gives way to a new one. */
    private static final Duration IDLE_WHEN_FULL = Duration.ofMinutes(1);

    private static final int MAX_KEPT_CHARACTERS = 1_000_000;
    private static final int MAX_WAITS = 4;
    private static final Duration LEAVING_TIME = Duration.ofMillis(500);

    /** Clients choose their connections' ids, so one user's is no key to another's. */
    private record Key(String user, String connection) {}

    private final Sources sources;
    private final Limits limits;
    private final Map<Key, Client> open = new ConcurrentHashMap<>();

    /** These include the closed ones whose threads have not ended yet. */
    private final Set<Client> alive = ConcurrentHashMap.newKeySet();

    /** The default schemas of closed connections. A driver that connects again does not repeat its own, and would read other tables. */
    private final Cache<Key, String> schemas = CacheBuilder.newBuilder()
            .maximumWeight(MAX_KEPT_CHARACTERS)
            .weigher((Key key, String schema) -> key.connection().length() + schema.length())
            .build();

    private final HeapGuard heap = new HeapGuard();
    private final ScheduledExecutorService sweeper =
            Executors.newSingleThreadScheduledExecutor(new ThreadFactoryBuilder()
                    .setDaemon(true)
                    .setNameFormat("suggest-sweeper")
                    .build());

    private boolean stopping;

    @SuppressWarnings("FutureReturnValueIgnored") // it runs until close
    Clients(Sources sources, Limits limits) {
        this.sources = sources;
        this.limits = limits;
        sweeper.scheduleWithFixedDelay(this::sweep, SWEEP_MILLIS, SWEEP_MILLIS, TimeUnit.MILLISECONDS);
    }

    synchronized void open(String id, Caller caller, boolean microseconds) {
        if (stopping) {
            throw stop();
        }
        if (id == null || find(id, caller).isPresent()) {
            throw new SuggestException(Code.BAD_ARGUMENT, "A new connection needs an id of its own.");
        }
        makeRoom();
        try {
            Key key = new Key(caller.user(), id);
            forgetClosed();
            CalciteConnection connection = sources.connect();
            connection.setSchema(Objects.requireNonNullElse(schemas.asMap().remove(key), Schemas.MAIN));
            Client client = new Client(id, connection, limits, microseconds);
            alive.add(client);
            open.put(key, client);
        } catch (SQLException e) {
            throw Failures.plain(e);
        }
    }

    /** A closed connection counts until its thread has ended, or else threads could pile up. */
    private void makeRoom() {
        alive.removeIf(client -> client.hasEnded(Duration.ZERO));
        if (alive.size() < limits.connections()) {
            return;
        }
        List<Client> leaving = alive.stream()
                .filter(client -> client.isClosed() || client.hasHungUp() || client.isIdleFor(IDLE_WHEN_FULL))
                .sorted(Comparator.comparing((Client client) -> !client.isClosed())
                        .thenComparing(client -> !client.hasHungUp()))
                .limit(MAX_WAITS)
                .toList();
        for (Client client : leaving) {
            client.close(closed());
            if (client.hasEnded(LEAVING_TIME)) {
                return;
            }
        }
        throw Limits.exceeded(
                "The server has reached its limit of " + Phrases.count(limits.connections(), "connection") + ".");
    }

    Optional<Client> find(String id, Caller caller) {
        return Optional.ofNullable(open.get(new Key(caller.user(), id))).filter(client -> !client.isClosed());
    }

    Client get(String id, Caller caller) {
        return find(id, caller).orElseThrow(() -> new NoSuchConnectionException(id));
    }

    void close(String id, Caller caller) {
        find(id, caller).ifPresent(client -> client.close(closed()));
    }

    private void sweep() {
        try {
            for (Client client : alive) {

                if (client.isIdleFor(limits.idleTimeout())) {
                    client.close(closed());
                }
            }
            forgetClosed();
            alive.removeIf(client -> client.hasEnded(Duration.ZERO));
            heap.relieve(alive);
        } catch (OutOfMemoryError e) {
            // A failure would end the sweeps, just when they are needed most.
        }
    }

    private void forgetClosed() {
        open.forEach((key, client) -> {
            if (client.isClosed()) {
                if (!Schemas.MAIN.equals(client.schema())) {
                    schemas.put(key, client.schema());
                }
                open.remove(key, client);
            }
        });
    }

    private static SuggestException closed() {
        return new SuggestException(Code.CANCELLED, "The connection was closed.");
    }

    private static SuggestException stop() {
        return new SuggestException(Code.CANCELLED, "The server is stopping.");
    }

    @Override
    public synchronized void close() {
        stopping = true;
        alive.forEach(client -> client.close(stop()));
        long end = System.nanoTime() + STOP_TIME.toNanos();
        alive.forEach(client -> client.hasEnded(Duration.ofNanos(end - System.nanoTime())));
        sweeper.shutdownNow();
        sources.close();
    }
}
