package calcitesuggest.driver.folder;

import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.apache.calcite.linq4j.function.Predicate1;
import org.apache.calcite.schema.lookup.LikePattern;
import org.apache.calcite.schema.lookup.Lookup;
import org.apache.calcite.schema.lookup.Named;
import org.jspecify.annotations.Nullable;

/**
 * Finds tables or schemas by name, looking closely only at the one that is asked for.
 *
 * @param candidates what may be there, listed anew each time
 * @param finder what a candidate turns out to be; null if it is nothing of this kind
 * @param listed whether to list a candidate that is found
 */
public record LazyLookup<C, T>(
        Supplier<Map<String, C>> candidates, BiFunction<String, C, @Nullable T> finder, BiPredicate<String, C> listed)
        implements Lookup<T> {

    public static <T> Lookup<T> of(Map<String, T> fixed) {
        return new LazyLookup<>(() -> fixed, (name, found) -> found, (name, found) -> true);
    }

    @Override
    public @Nullable T get(String name) {
        C candidate = candidates.get().get(name);
        return candidate == null ? null : finder.apply(name, candidate);
    }

    @Override
    public @Nullable Named<T> getIgnoreCase(String name) {
        for (Map.Entry<String, C> candidate : candidates.get().entrySet()) {
            if (candidate.getKey().equalsIgnoreCase(name)) {
                T found = finder.apply(candidate.getKey(), candidate.getValue());
                return found == null ? null : new Named<>(candidate.getKey(), found);
            }
        }
        return null;
    }

    @Override
    public Set<String> getNames(LikePattern pattern) {
        Predicate1<String> matcher = pattern.matcher();
        return candidates.get().entrySet().stream()
                .filter(each -> matcher.apply(each.getKey()) && listed.test(each.getKey(), each.getValue()))
                .filter(each -> finder.apply(each.getKey(), each.getValue()) != null)
                .map(Map.Entry::getKey)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }
}
