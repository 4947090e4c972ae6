package calcitesuggest.table;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * A uniform sample of a stream of unknown length (Vitter's Algorithm R), in the stream's order. The seed is fixed, so
 * the same stream always gives the same sample.
 */
public final class Reservoir<T> {
    private static final long SEED = 1;

    /** In all the rows of a sample. */
    public static final long MAX_CHARACTERS = 24_000_000;

    private record Entry<T>(long position, T item, long characters) {}

    private final SplittableRandom random = new SplittableRandom(SEED);
    private final List<Entry<T>> kept = new ArrayList<>();
    private final ToLongFunction<T> characters;
    private int capacity;
    private long keptCharacters;
    private long seen;

    private Reservoir(int capacity, ToLongFunction<T> characters) {
        this.capacity = capacity;
        this.characters = characters;
    }

    /** For the rows of a table of this width. It keeps fewer where their text is very long. */
    public static Reservoir<@Nullable Object[]> ofRows(int width) {
        return ofRows(width, Reservoir::characters);
    }

    /** The same for rows in another form. */
    public static <T> Reservoir<T> ofRows(int width, ToLongFunction<T> characters) {
        return new Reservoir<>(Sample.capacity(width), characters);
    }

    public static long characters(@Nullable Object[] row) {
        long length = 0;
        for (Object value : row) {
            length += value instanceof String text ? text.length() : 0;
        }
        return length;
    }

    /** Which items of a stream of that length are kept, counted from 0. */
    public static List<Long> positions(long length, int capacity) {
        Reservoir<Long> positions = new Reservoir<>(capacity, position -> 0);
        for (long i = 0; i < length; i++) {
            positions.addLazily(positions::seen);
        }
        return positions.items();
    }

    public static <T> List<T> sample(List<T> items, int capacity) {
        Reservoir<T> reservoir = new Reservoir<>(capacity, item -> 0);
        items.forEach(reservoir::add);
        return reservoir.items();
    }

    public void add(T item) {
        addLazily(() -> item);
    }

    /** Offers an item that is made only if it is kept. */
    public void addLazily(Supplier<T> item) {
        long slot = nextSlot();
        if (slot < capacity) {
            keep((int) slot, seen, item.get());
            shrinkToFit();
        }
        seen++;
    }

    /** Offers a stretch of so many items, of which only a uniform sample is at hand. Only those that are kept are asked for. */
    public void addSample(List<T> sample, long count) {
        if (sample.size() < Math.min(count, capacity)) {
            shrinkTo(sample.size());
        }
        long start = seen;
        Map<Long, Long> positionsBySlot = new HashMap<>();
        for (; seen < start + count; seen++) {
            long slot = nextSlot();
            if (slot < capacity) {
                positionsBySlot.put(slot, seen);
            }
        }
        List<Long> positions = positionsBySlot.values().stream().sorted().toList();
        List<Long> standIns = sample.size() == count
                ? Lists.transform(positions, position -> position - start)
                : positions(sample.size(), positions.size());
        new TreeMap<>(positionsBySlot)
                .forEach((slot, position) -> keep(
                        slot.intValue(),
                        position,
                        sample.get(standIns.get(Collections.binarySearch(positions, position))
                                .intValue())));
        shrinkToFit();
    }

    private long nextSlot() {
        return seen < capacity ? seen : random.nextLong(seen + 1);
    }

    private void keep(int slot, long position, T item) {
        Entry<T> entry = new Entry<>(position, item, characters.applyAsLong(item));
        keptCharacters += entry.characters();
        if (slot == kept.size()) {
            kept.add(entry);
        } else {
            keptCharacters -= kept.set(slot, entry).characters();
        }
    }

    private void shrinkToFit() {
        while (keptCharacters > MAX_CHARACTERS && kept.size() > 1) {
            shrinkTo(kept.size() / 2);
        }
    }

    /** A random part of a uniform sample is one too. */
    private void shrinkTo(int size) {
        capacity = size;
        while (kept.size() > size) {
            Collections.swap(kept, random.nextInt(kept.size()), kept.size() - 1);
            keptCharacters -= kept.remove(kept.size() - 1).characters();
        }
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
