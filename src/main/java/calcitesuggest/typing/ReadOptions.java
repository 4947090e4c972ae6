package calcitesuggest.typing;

import calcitesuggest.text.Names;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.ImmutableSortedSet;
import java.io.Serializable;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a user says about how to read a file. Whatever is null or left out is found from the file.
 *
 * @param quote empty for a file that quotes nothing
 * @param headerRow the line of the header, from 1; 0 for a file that has none
 * @param nulls further marks for a missing value
 * @param types by column name
 */
public record ReadOptions(
        @Nullable String delimiter,
        @Nullable String quote,
        @Nullable String encoding,
        @Nullable Integer headerRow,
        Set<String> nulls,
        Map<String, TypeRequest> types)
        implements Serializable {
    public static final ReadOptions NONE = new ReadOptions(null, null, null, null, Set.of(), Map.of());

    /** In one order, so that equal options are stored alike. */
    public ReadOptions {
        nulls = ImmutableSortedSet.copyOf(nulls);
        types = ImmutableSortedMap.copyOf(types);
    }

    public ReadOptions withTypes(Map<String, TypeRequest> newTypes) {
        return new ReadOptions(delimiter, quote, encoding, headerRow, nulls, newTypes);
    }

    public @Nullable TypeRequest typeOf(String column) {
        return types.entrySet().stream()
                .filter(entry -> Names.fold(entry.getKey()).equals(Names.fold(column)))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(null);
    }
}
