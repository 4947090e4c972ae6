package calcitesuggest.relationships;

import calcitesuggest.join.search.ValueIndex;
import calcitesuggest.table.ColumnProfile;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Comparators;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import com.google.common.hash.Hashing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Shortlists the keys that a column may refer to, so that no column is compared with all others. One index leads from
 * values to keys, and is asked with a column's bottom-k sketch (Cohen and Kaplan, 2007): its values of least hash. Small
 * numbers are in every counter, so another leads from the pieces of names to keys.
 *
 * <p>Both indexes list a bounded number of keys an entry, so a question costs about the same however large the schema.
 */
final class KeyIndex {
    private static final int SKETCH_SIZE = 32;
    private static final int SHORTLIST = 10;
    private static final int FIRST_KEYS = 2;
    private static final int MAX_KEYS_A_TOKEN = 64;
    private static final double LEAST_FOUND = 0.6;
    /** A value with its hash, which is worked out once. */
    private record Hashed(int hash, Object value) {}

    private final Schema schema;
    /** The keys that each indexed column leads. */
    private final List<List<Key>> keysByLead;

    private final ValueIndex byValue;
    private final ListMultimap<String, Integer> byToken = ArrayListMultimap.create();
    private final ListMultimap<Integer, Integer> byTable = ArrayListMultimap.create();
    /** Each table's first keys, by the spelling of its name. */
    private final ListMultimap<String, Integer> byTableName = ArrayListMultimap.create();
    /** The first keys of the tables that list people. */
    private final List<Integer> ofPeople = new ArrayList<>();
    /** The least share of a table that any sample holds; a sketch must be that much larger to meet it. */
    private final double leastFraction;

    KeyIndex(List<Key> keys, Schema schema) {
        this.schema = schema;
        keysByLead = List.copyOf(Multimaps.asMap(Multimaps.index(keys, key -> Field.columns(List.of(key.lead()))))
                .values());
        List<ColumnProfile> profiles = new ArrayList<>();
        for (int i = 0; i < keysByLead.size(); i++) {
            int entry = i;
            Field lead = lead(entry);
            profiles.add(lead.profile(schema));
            byTable.put(lead.table(), entry);
            if (byTable.get(lead.table()).size() <= FIRST_KEYS) {
                byTableName.put(lead.name().table().spelling(), entry);
                if (lead.name().isOfPeople()) {
                    ofPeople.add(entry);
                }
            }
            Stream.concat(lead.name().stemTokens(), lead.name().tableTokens())
                    .distinct()
                    .forEach(token -> byToken.put(token, entry));
        }
        byValue = ValueIndex.of(profiles);
        leastFraction = schema.tables().stream()
                .mapToDouble(table -> table.sample().fraction())
                .min()
                .orElse(1);
    }

    /**
     * The keys with the likest names and those with the closest values. Among many siblings those may miss the owner, so also
     * the first keys of the table that the column is named after, of the people if it names a role, and of its own table.
     */
    List<Key> shortlist(Field column) {
        return Stream.of(
                        named(column),
                        holding(column),
                        byTableName.get(column.name().stem().spelling()).stream()
                                .limit(SHORTLIST),
                        ofPeople.stream().limit(column.name().marksRole() ? SHORTLIST : 0),
                        byTable.get(column.table()).stream().limit(FIRST_KEYS))
                .flatMap(entries -> entries)
                .distinct()
                .flatMap(entry -> keysByLead.get(entry).stream())
                .toList();
    }

    private Stream<Integer> named(Field column) {
        Map<Integer, Double> marks = new TreeMap<>();
        column.name().stemTokens().distinct().map(byToken::get).forEach(entries -> {
            // A rare token says more, and a common one nothing.
            if (entries.size() <= MAX_KEYS_A_TOKEN) {
                entries.forEach(entry -> marks.merge(entry, 1.0 / entries.size(), Double::sum));
            }
        });
        return marks.entrySet().stream()
                .sorted(Comparator.<Map.Entry<Integer, Double>>comparingDouble(mark -> -mark.getValue())
                        .thenComparingInt(
                                mark -> keysByLead.get(mark.getKey()).get(0).rank()))
                .limit(SHORTLIST)
                .map(Map.Entry::getKey);
    }

    private Stream<Integer> holding(Field column) {
        Set<Object> values = column.profile(schema).values().elementSet();
        List<Object> sketch = sketch(values, (int) Math.min(values.size(), SKETCH_SIZE / leastFraction));
        return byValue.overlaps(sketch).stream()
                .filter(overlap -> overlap.sharedValues()
                        >= LEAST_FOUND
                                * sketch.size()
                                * lead(overlap.position()).sample(schema).fraction())
                .map(ValueIndex.Overlap::position)
                .sorted(Comparator.comparingDouble(entry -> distance(column, entry)))
                .limit(SHORTLIST);
    }

    private static List<Object> sketch(Set<Object> values, int size) {
        return values.stream()
                .map(value -> new Hashed(
                        Hashing.murmur3_32_fixed().hashInt(value.hashCode()).asInt(), value))
                .collect(Comparators.least(size, Comparator.comparingInt(Hashed::hash)))
                .stream()
                .map(Hashed::value)
                .toList();
    }

    /** A reference tends to use much of its key, and that key to be its table's first. */
    private double distance(Field column, int entry) {
        return Math.abs(StrictMath.log(lead(entry).distinct() / (double) column.distinct()))
                + keysByLead.get(entry).get(0).rank();
    }

    private Field lead(int entry) {
        return keysByLead.get(entry).get(0).lead();
    }
}
