package calcitesuggest.server;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;

/**
 * Stops the hungriest client's statements before the heap runs out for everyone. Java cannot say what a thread holds,
 * so the hungriest is the one whose unfinished statements have allocated most.
 */
final class HeapGuard {
    /** Of the space for long-lived objects, garbage included. */
    private static final double CROWDED = 0.8;
    /** Of that space after a collection. */
    private static final double FULL = 0.7;
    /** Of the heap. A client below this is not the cause. */
    private static final double NEGLIGIBLE = 0.02;

    /** Only the pools of long-lived objects support a threshold. */
    private final List<MemoryPoolMXBean> pools = ManagementFactory.getMemoryPoolMXBeans().stream()
            .filter(pool -> pool.getType() == MemoryType.HEAP && pool.isUsageThresholdSupported())
            .toList();

    void relieve(Collection<Client> clients) {
        if (!isAbove(CROWDED)) {
            return;
        }
        // One that is stopped already stays the hungriest until it has let go, so no one else is stopped meanwhile.
        clients.stream()
                .max(Comparator.comparingLong(Client::weight))
                .filter(client ->
                        client.weight() > NEGLIGIBLE * Runtime.getRuntime().maxMemory())
                .filter(client -> !client.isStopping() && isFullAfterCollecting())
                .ifPresent(client -> client.shed(Limits.exceeded(
                        "The statement was stopped because the server is short of memory. Ask for less at once.")));
    }

    private boolean isFullAfterCollecting() {
        System.gc();
        return isAbove(FULL);
    }

    private boolean isAbove(double share) {
        return pools.stream()
                .map(MemoryPoolMXBean::getUsage)
                .anyMatch(usage -> usage.getMax() > 0 && usage.getUsed() > share * usage.getMax());
    }
}
