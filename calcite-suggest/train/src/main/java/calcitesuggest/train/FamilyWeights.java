package calcitesuggest.train;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** Keeps a prolific family's habits from passing for everyone's. */
public final class FamilyWeights {
    private FamilyWeights() {}

    /** Each case's weight. Beyond {@code fullCount} cases, a family's whole weight grows only with their square root. */
    public static <T> ToDoubleFunction<T> of(List<T> cases, Function<T, Object> family, double fullCount) {
        Multiset<Object> sizes = HashMultiset.create(Lists.transform(cases, family::apply));
        return one -> Math.sqrt(Math.min(1, fullCount / sizes.count(family.apply(one))));
    }
}
