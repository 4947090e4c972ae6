package calcitesuggest.relationships;

import calcitesuggest.table.MemoryTable;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds a table's keys in its sample: unique columns, and unique combinations of its first columns, where designers put
 * composite keys. Combinations are tried level by level, as in Apriori; there are at most 50.
 */
final class KeyDiscovery {
    /** A few repeated rows do not stop a column from being what others refer to. */
    static final double NEARLY_UNIQUE = 0.99;

    private static final double MOST_NULLS = 0.2;
    private static final int MAX_SINGLE = 8;
    private static final int MAX_COMPOSITE = 6;
    private static final int LEADING_COLUMNS = 6;
    private static final int MAX_PARTS = 4;
    /** A few things change their attribute over time. */
    private static final double NEARLY_DETERMINED = 1.2;
    /** A column that hardly repeats determines any other by chance. */
    private static final double MAX_DISTINCT_IF_DESCRIBED = 0.34;

    private KeyDiscovery() {}

    /** The keys among a table's fields, the likeliest primary key first. */
    static List<Key> of(List<Field> fields, Schema schema) {
        List<List<Field>> minimal = new ArrayList<>();
        fields.stream()
                .filter(field -> field.distinctShare() >= NEARLY_UNIQUE && field.nullShare() <= MOST_NULLS)
                .sorted(Comparator.comparing(
                        field -> field.position() > 0 && !field.name().marksKey()))
                .limit(MAX_SINGLE)
                .forEach(field -> minimal.add(List.of(field)));
        List<Field> leading = fields.stream()
                .filter(field -> field.nullShare() <= MOST_NULLS)
                .limit(LEADING_COLUMNS)
                .toList();
        minimal.addAll(composites(leading, schema));
        minimal.sort(Comparator.<List<Field>, Boolean>comparing(
                        key -> key.size() > 1 || !key.get(0).name().marksOwnKey())
                .thenComparingInt(key -> key.get(key.size() - 1).position()));

        Set<List<Field>> keys = new LinkedHashSet<>(declared(fields, schema));
        keys.addAll(minimal);
        // The rows at hand may be told apart by less than the whole key, as by id in (tenant, id).
        // A first column that is a key by itself needs no more.
        for (int size = 2; size <= Math.min(MAX_PARTS, leading.size()); size++) {
            if (!minimal.contains(leading.subList(0, 1)) && isWholeOfKey(leading.subList(0, size), minimal, schema)) {
                keys.add(leading.subList(0, size));
            }
        }
        List<Key> ranked = new ArrayList<>();
        keys.forEach(key -> ranked.add(Key.of(key, ranked.size(), minimal.contains(key))));
        return ranked;
    }

    /** Not where it only adds what is said of a part, as the league is of the team in (year, league, team). */
    private static boolean isWholeOfKey(List<Field> columns, List<List<Field>> minimal, Schema schema) {
        return minimal.stream()
                .filter(columns::containsAll)
                .anyMatch(key -> columns.stream()
                        .skip(1)
                        .filter(extra -> !key.contains(extra))
                        .noneMatch(extra -> key.stream().anyMatch(part -> describes(extra, part, schema))));
    }

    private static boolean describes(Field attribute, Field part, Schema schema) {
        MemoryTable rows = part.sample(schema).rows();
        return attribute.distinct() > 1
                && part.distinctShare() <= MAX_DISTINCT_IF_DESCRIBED
                && rows.groupCount(List.of(part.position(), attribute.position()))
                        <= NEARLY_DETERMINED * rows.groups(part.position()).groupCount();
    }

    private static List<List<Field>> declared(List<Field> fields, Schema schema) {
        return schema.primaryKeys().stream()
                .flatMap(key -> Stream.of(fields.stream()
                                .filter(field -> key.includes(Field.columns(List.of(field))))
                                .toList())
                        .filter(found -> found.size() == key.size()))
                .toList();
    }

    private static List<List<Field>> composites(List<Field> leading, Schema schema) {
        Set<Field> parts = leading.stream()
                .filter(field -> field.distinctShare() < 1 && field.distinct() > 1)
                .collect(ImmutableSet.toImmutableSet());
        List<List<Field>> found = new ArrayList<>();
        for (int size = 2; size <= Math.min(MAX_PARTS, parts.size()); size++) {
            for (Set<Field> combination : Sets.combinations(parts, size)) {
                List<Field> key = List.copyOf(combination);
                if (found.stream().noneMatch(key::containsAll) && isUnique(key, schema)) {
                    found.add(key);
                }
            }
        }
        found.sort(Comparator.comparingInt(key -> key.get(key.size() - 1).position()));
        return found.subList(0, Math.min(MAX_COMPOSITE, found.size()));
    }

    private static boolean isUnique(List<Field> key, Schema schema) {
        MemoryTable rows = key.get(0).sample(schema).rows();
        List<Integer> columns = Field.columns(key).positions();
        double combinations = columns.stream()
                .mapToDouble(column -> rows.groups(column).groupCount())
                .reduce(1, (first, second) -> first * second);
        return combinations >= rows.rowCount() && rows.groupCount(columns) == rows.rowCount();
    }
}
