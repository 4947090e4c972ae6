package calcitesuggest.driver.files.json;

import calcitesuggest.driver.files.base.Limits;
import calcitesuggest.driver.files.scan.Scan;
import calcitesuggest.table.Reservoir;
import calcitesuggest.table.Sample;
import calcitesuggest.text.UniqueNames;
import calcitesuggest.typing.ColumnFormat;
import calcitesuggest.typing.ReadOptions;
import calcitesuggest.typing.TableTyper;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The columns of records that name their own fields, in the order in which they first turn up. */
public final class KeyedColumns {
    private final String location;
    private final Map<String, Integer> positions = new ConcurrentHashMap<>();
    private final UniqueNames unique = new UniqueNames();
    private final List<String> keys = new ArrayList<>();
    private final List<String> names = new ArrayList<>();

    private List<String> lastKeys = List.of();
    private int[] lastPositions = {};

    public KeyedColumns(String location) {
        this.location = location;
    }

    /** The position of the column for a key; a new one gets this name. */
    public int position(String key, String name) {
        return positions.computeIfAbsent(key, unused -> {
            if (names.size() == Limits.COLUMNS) {
                throw Limits.exceeded(location, Limits.COLUMNS, "columns");
            }
            keys.add(key);
            names.add(unique.claim(name));
            return names.size() - 1;
        });
    }

    public String name(int position) {
        return names.get(position);
    }

    public int size() {
        return positions.size();
    }

    List<String> keys() {
        return List.copyOf(keys);
    }

    /** A record's values at their positions. Most records share their keys with the one before. */
    @Nullable
    @SuppressWarnings("ReferenceEquality") // only a shortcut
    Object[] align(JsonRecord record) {
        if (record.keys() != lastKeys) {
            lastKeys = record.keys();
            lastPositions =
                    lastKeys.stream().mapToInt(key -> position(key, key)).toArray();
        }
        @Nullable Object[] values = new Object[keys.size()];
        for (int i = 0; i < lastPositions.length; i++) {
            values[lastPositions[i]] = record.values()[i];
        }
        return values;
    }

    /** Scans rows that are aligned with these columns. */
    public Scan scan(
            String name,
            Supplier<Stream<@Nullable Object[]>> cells,
            ReadOptions options,
            String format,
            List<String> warnings) {
        TableTyper typer = new TableTyper(options, names::get);
        // The size of a sample depends on the width. If that grows on the way, the sample is drawn in a second pass.
        Reservoir<@Nullable Object[]> sample = null;
        int capacity = 0;
        try (Stream<@Nullable Object[]> rows = cells.get()) {
            for (Iterator<@Nullable Object[]> each = rows.iterator(); each.hasNext(); ) {
                @Nullable Object[] row = each.next();
                typer.add(row);
                if (capacity == 0) {
                    capacity = Sample.capacity(size());
                    sample = Reservoir.ofRows(size());
                }
                if (sample != null && capacity == Sample.capacity(size())) {
                    sample.add(row);
                } else {
                    sample = null;
                }
            }
        }
        if (size() == 0) {
            position("", "");
        }
        List<ColumnFormat> formats = typer.formats(name, names, TableTyper.NO_SEPARATOR);
        sample = sample == null ? draw(cells) : sample;
        return new Scan(formats, sample.items(), sample.seen(), format, warnings);
    }

    private Reservoir<@Nullable Object[]> draw(Supplier<Stream<@Nullable Object[]>> cells) {
        Reservoir<@Nullable Object[]> sample = Reservoir.ofRows(size());
        try (Stream<@Nullable Object[]> rows = cells.get()) {
            rows.forEach(sample::add);
        }
        return sample;
    }
}
