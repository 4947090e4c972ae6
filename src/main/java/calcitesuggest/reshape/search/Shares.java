package calcitesuggest.reshape.search;

import calcitesuggest.reshape.steps.Frame;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The small statistics that features are made of. Each is NaN where there is nothing to count. */
final class Shares {
    private Shares() {}

    static <T> double of(Collection<T> items, Predicate<T> test) {
        return (double) items.stream().filter(test).count() / items.size();
    }

    static double distinct(Collection<?> items) {
        return (double) new HashSet<>(items).size() / items.size();
    }

    static double mean(DoubleStream values) {
        return values.filter(Double::isFinite).average().orElse(Double.NaN);
    }

    static double meanLength(Collection<String> texts) {
        return mean(texts.stream().mapToDouble(String::length));
    }

    /** The share of the cells of some columns that are blank, in a sample of the rows. */
    static double blank(Frame frame, List<Integer> columns) {
        List<Integer> rows = spread(0, frame.height(), 200);
        return mean(columns.stream().limit(50).mapToDouble(column -> of(rows, row -> frame.isBlank(row, column))));
    }

    /** At most so many positions, evenly spread over a range that excludes its end. */
    static List<Integer> spread(int from, int to, int limit) {
        int count = Math.min(limit, to - from);
        return IntStream.range(0, count)
                .mapToObj(i -> from + (int) ((long) i * (to - from) / count))
                .toList();
    }

    static <T> List<T> spread(List<T> items, int limit) {
        return spread(0, items.size(), limit).stream().map(items::get).toList();
    }
}
