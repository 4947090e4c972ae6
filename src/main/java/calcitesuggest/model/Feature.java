package calcitesuggest.model;

import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/**
 * One number that a model learns from; NaN means that it does not apply. Stored models refer to features by name, so
 * a feature whose meaning changes needs a new name.
 *
 * @param group the family under which its importance is reported
 */
public record Feature<T>(String group, String name, ToDoubleFunction<T> value) {
    public static <T> Feature<T> number(String group, String name, ToDoubleFunction<T> value) {
        return new Feature<>(group, name, value);
    }

    public static <T> Feature<T> flag(String group, String name, Predicate<T> test) {
        return new Feature<>(group, name, item -> test.test(item) ? 1 : 0);
    }

    /** The value as the trees see it, in training and in use. */
    public float of(T item) {
        float number = (float) value.applyAsDouble(item);
        return Float.isInfinite(number) ? Math.copySign(Float.MAX_VALUE, number) : number;
    }
}
