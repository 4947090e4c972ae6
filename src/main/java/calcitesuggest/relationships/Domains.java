package calcitesuggest.relationships;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jgrapht.alg.util.UnionFind;

/**
 * The families of columns that share a domain, such as all that hold a country's code, and the key that owns each.
 * Pair by pair, a table that merely has a row for each country looks as good a parent as the countries themselves. The
 * family tells them apart: its columns are named after the owner's table, and the owner holds all of their values.
 *
 * <p>The cost is nearly linear in the candidates.
 */
final class Domains {
    /** A column joins its best key's family, and that of any other likely key whose name is this alike. */
    private static final double ALIKE = 0.85;

    private static final double NAMED_AFTER = 2;
    private static final double OWN_KEY = 0.5;
    private static final double FIRST_KEY = 0.25;

    /**
     * @param claim how good its owner's claim is
     * @param nextClaim the best claim of any other key, or 0
     */
    record Domain(Field owner, int size, double claim, double nextClaim) {}

    private final Map<Columns, Domain> byColumn = new HashMap<>();
    private final Map<Columns, Double> claims = new HashMap<>();

    /** From the first model's ratings, best first. */
    Domains(List<ScoredCandidate> rated) {
        List<ScoredCandidate> single = rated.stream()
                .filter(one ->
                        one.from().size() == 1 && one.from().table() != one.to().table())
                .toList();
        UnionFind<Columns> families = families(single);
        Map<Columns, List<ScoredCandidate>> within = single.stream()
                .filter(one -> families.inSameSet(one.from(), one.to()))
                .collect(Collectors.groupingBy(one -> families.find(one.to())));
        within.values().forEach(this::add);
    }

    private static UnionFind<Columns> families(List<ScoredCandidate> single) {
        Set<Columns> columns = new HashSet<>();
        single.forEach(one -> columns.addAll(List.of(one.from(), one.to())));
        UnionFind<Columns> families = new UnionFind<>(columns);
        Set<Columns> placed = new HashSet<>();
        for (ScoredCandidate one : single) {
            boolean isBest = placed.add(one.from());
            if (one.logOdds() > 0 && (isBest || one.candidate().naming.affinity() >= ALIKE)) {
                families.union(one.from(), one.to());
            }
        }
        return families;
    }

    /** Adds a family, given by the candidates among its columns. */
    private void add(List<ScoredCandidate> family) {
        Set<Columns> members = new HashSet<>();
        Map<Columns, Key> keys = new LinkedHashMap<>();
        Map<Columns, Double> namedAfter = new HashMap<>();
        long mostValues = 1;
        for (ScoredCandidate one : family) {
            members.addAll(List.of(one.from(), one.to()));
            keys.putIfAbsent(one.to(), one.candidate().key);
            namedAfter.merge(one.to(), orZero(one.candidate().naming.table()), Double::sum);
            mostValues = Math.max(mostValues, one.candidate().parent().distinct());
        }
        for (Map.Entry<Columns, Key> entry : keys.entrySet()) {
            Field key = entry.getValue().lead();
            double names = requireNonNull(namedAfter.get(entry.getKey()))
                    + orZero(key.name().ownership());
            claims.put(
                    entry.getKey(),
                    NAMED_AFTER * names / members.size()
                            + key.distinct() / (double) mostValues
                            + (key.name().marksOwnKey() ? OWN_KEY : 0)
                            + (entry.getValue().rank() == 0 ? FIRST_KEY : 0));
        }
        List<Columns> ranked = keys.keySet().stream()
                .sorted(Comparator.comparingDouble(key -> -claimOf(key)))
                .toList();
        Domain domain = new Domain(
                requireNonNull(keys.get(ranked.get(0))).lead(),
                members.size(),
                claimOf(ranked.get(0)),
                ranked.size() > 1 ? claimOf(ranked.get(1)) : 0);
        members.forEach(member -> byColumn.put(member, domain));
    }

    private static double orZero(double likeness) {
        return Double.isNaN(likeness) ? 0 : likeness;
    }

    Optional<Domain> of(Columns column) {
        return Optional.ofNullable(byColumn.get(column));
    }

    /** How good a key's claim is to own its domain; NaN for any other column. */
    double claimOf(Columns column) {
        return claims.getOrDefault(column, Double.NaN);
    }
}
