package calcitesuggest.table;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/**
 * A uniform sample of a stream of unknown length (Vitter's Algorithm R), in the stream's order. The seed is fixed, so
 * the same stream always gives the same sample.
 */
public final class Reservoir<T> {
    private static final long SEED = 1;

    private record Entry<T>(long position, T item) {}

    private final SplittableRandom random = new SplittableRandom(SEED);
    private final List<Entry<T>> kept = new ArrayList<>();
    private final int capacity;
    private long seen;

    public Reservoir(int capacity) {
        this.capacity = capacity;
    }

    /** Which items of a stream of that length are kept, counted from 0. */
    public static List<Long> positions(long length, int capacity) {
        Reservoir<Long> positions = new Reservoir<>(capacity);
        for (long i = 0; i < length; i++) {
            positions.addLazily(positions::seen);
        }
        return positions.items();
    }

    public static <T> List<T> sample(List<T> items, int capacity) {
        Reservoir<T> reservoir = new Reservoir<>(capacity);
        items.forEach(reservoir::add);
        return reservoir.items();
    }

    public void add(T item) {
        addLazily(() -> item);
    }

    /** Offers an item that is made only if it is kept. */
    public void addLazily(Supplier<T> item) {
        if (seen < capacity) {
            kept.add(new Entry<>(seen, item.get()));
        } else {
            long slot = random.nextLong(seen + 1);
            if (slot < capacity) {
                kept.set((int) slot, new Entry<>(seen, item.get()));
            }
        }
        seen++;
    }

    /** How many items were offered. */
    public long seen() {
        return seen;
    }

    public List<T> items() {
        return kept.stream()
                .sorted(Comparator.comparingLong(Entry::position))
                .map(Entry::item)
                .toList();
    }
}
