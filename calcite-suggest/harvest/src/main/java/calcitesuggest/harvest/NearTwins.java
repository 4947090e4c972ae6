package calcitesuggest.harvest;

import calcitesuggest.text.Names;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Sets;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds, among the cases kept so far, one whose tables have nearly the same columns as a new one's. */
final class NearTwins<T> {
    /** Of the columns that either table has. So one of five may be added or dropped, and one of nine renamed. */
    private static final double MIN_SHARED = 0.8;

    private record Kept<T>(T item, List<Set<String>> tables) {}

    /** By their kind and by each column of their first table. */
    private final ListMultimap<List<String>, Kept<T>> index = ArrayListMultimap.create();

    /** The near twin of the same kind. Where there is none, the item is kept for those that follow. */
    Optional<T> findOrKeep(T item, String kind, List<List<String>> columnsOfTables) {
        List<Set<String>> tables = columnsOfTables.stream()
                .map(columns -> columns.stream().map(Names::fold).collect(Collectors.toSet()))
                .toList();
        Set<String> first = tables.get(0);
        Optional<T> twin = first.stream()
                .sorted()
                // A twin cannot lack all of so many.
                .limit(first.size() + 1 - (long) (MIN_SHARED * first.size()))
                .flatMap(column -> index.get(List.of(kind, column)).stream())
                .filter(kept -> IntStream.range(0, tables.size())
                        .allMatch(i -> areAlike(tables.get(i), kept.tables().get(i))))
                .findFirst()
                .map(Kept::item);
        if (twin.isEmpty()) {
            Kept<T> kept = new Kept<>(item, tables);
            first.forEach(column -> index.put(List.of(kind, column), kept));
        }
        return twin;
    }

    private static boolean areAlike(Set<String> first, Set<String> second) {
        int shared = Sets.intersection(first, second).size();
        return shared >= MIN_SHARED * (first.size() + second.size() - shared);
    }
}
