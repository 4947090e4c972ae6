package calcitesuggest.model;

import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/**
 * One number that a model learns from; NaN means that it does not apply. Stored models refer to features by name, so
 * a feature whose meaning changes needs a new name.
 *
 * @param group the family under which its importance is reported
 * @param isFlag whether it is a truth value, as 1 or 0
 */
public record Feature<T>(String group, String name, ToDoubleFunction<T> value, boolean isFlag) {
    /** XGBoost puts a threshold beyond the largest value, and writes broken JSON if that overflows. */
    private static final double LIMIT = 1e30;

    public static <T> Feature<T> number(String group, String name, ToDoubleFunction<T> value) {
        return new Feature<>(group, name, value, false);
    }

    public static <T> Feature<T> flag(String group, String name, Predicate<T> test) {
        return new Feature<>(group, name, item -> test.test(item) ? 1 : 0, true);
    }

    /** The value as the trees see it, in training and in use. */
    public float of(T item) {
        return (float) Math.max(-LIMIT, Math.min(LIMIT, value.applyAsDouble(item)));
    }
}
