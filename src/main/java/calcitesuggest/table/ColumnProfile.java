package calcitesuggest.table;

import calcitesuggest.Cancellation;
import calcitesuggest.text.Words;
import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.Multiset;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.apache.commons.math3.stat.StatUtils;
import org.jspecify.annotations.Nullable;

/**
 * What a sample shows of one column: the raw material of every recommender's features. Features should rest on the
 * values ({@link #wholeShare}) rather than on which numeric type holds them, which varies with the source.
 *
 * @param words the words of the column's name
 * @param sampleRows rows in the sample, NULLs included
 * @param values the {@linkplain Values#canonical canonical} values with their counts, in order of first appearance
 * @param singletons how many values occur just once
 * @param ascendingShare of neighbouring values, the share that do not fall
 * @param changeShare of neighbouring values, the share that differ
 * @param wholeShare of the values, the share that are whole numbers
 */
public record ColumnProfile(
        int index,
        Column column,
        List<String> words,
        int sampleRows,
        long tableRows,
        ImmutableMultiset<Object> values,
        int peakCount,
        int singletons,
        double ascendingShare,
        double changeShare,
        double wholeShare,
        Spread spread) {

    /** Where the {@linkplain Values#magnitude magnitudes} lie. All NaN for text or an empty column. */
    public record Spread(double min, double median, double max, double mean, double deviation) {
        /** From the distinct values, and how often each occurs. */
        static Spread of(List<@Nullable Object> values, int[] counts) {
            double[] all = new double[Arrays.stream(counts).sum()];
            int size = 0;
            for (int i = 0; i < counts.length; i++) {
                Object value = values.get(i);
                double magnitude = value == null ? Double.NaN : Values.magnitude(value);
                if (Double.isFinite(magnitude)) {
                    Arrays.fill(all, size, size + counts[i], magnitude);
                    size += counts[i];
                }
            }
            double[] sorted = Arrays.copyOf(all, size);
            Arrays.sort(sorted);
            return new Spread(
                    StatUtils.min(sorted),
                    sorted.length == 0 ? Double.NaN : sorted[sorted.length / 2],
                    StatUtils.max(sorted),
                    StatUtils.mean(sorted),
                    Math.sqrt(StatUtils.populationVariance(sorted)));
        }
    }

    static ColumnProfile of(MemoryTable sample, int index, long tableRows) {
        Cancellation.poll();
        Partition groups = sample.groups(index);
        List<@Nullable Object> distinct = sample.distinctValues(index);
        int[] counts = groups.sizes();
        ImmutableMultiset.Builder<Object> canonical = ImmutableMultiset.builder();
        for (int i = 0; i < counts.length; i++) {
            Object value = distinct.get(i);
            if (value != null) {
                canonical.addCopies(Values.canonical(value), counts[i]);
            }
        }
        ImmutableMultiset<Object> values = canonical.build();
        int rises = 0;
        int falls = 0;
        Object previous = null;
        for (int row = 0; row < groups.rowCount(); row++) {
            Object value = distinct.get(groups.groupOf(row));
            int order = previous == null || value == null ? 0 : Values.compare(previous, value);
            rises += order < 0 ? 1 : 0;
            falls += order > 0 ? 1 : 0;
            previous = value == null ? previous : value;
        }
        double steps = Math.max(1, values.size() - 1);
        Column column = sample.columns().get(index);
        return new ColumnProfile(
                index,
                column,
                Words.of(column.name()),
                sample.rows().size(),
                tableRows,
                values,
                values.entrySet().stream()
                        .mapToInt(Multiset.Entry::getCount)
                        .max()
                        .orElse(0),
                Iterables.size(Iterables.filter(values.entrySet(), entry -> entry.getCount() == 1)),
                1 - falls / steps,
                (rises + falls) / steps,
                share(values, Long.class::isInstance),
                Spread.of(distinct, counts));
    }

    public String name() {
        return column.name();
    }

    public DataType type() {
        return column.type();
    }

    /** Distinct values in the sample, NULL aside. */
    public int distinctCount() {
        return values.elementSet().size();
    }

    /** Distinct values over values; 1 for a key. */
    public double distinctShare() {
        return distinctCount() / (double) Math.max(1, values.size());
    }

    public double nullShare() {
        return 1 - values.size() / (double) Math.max(1, sampleRows);
    }

    /** Of the values, NULL aside, the share that pass the test. */
    public double share(Predicate<Object> test) {
        return share(values, test);
    }

    private static double share(Multiset<Object> values, Predicate<Object> test) {
        int passing = 0;
        for (Multiset.Entry<Object> entry : values.entrySet()) {
            passing += test.test(entry.getElement()) ? entry.getCount() : 0;
        }
        return passing / (double) Math.max(1, values.size());
    }

    /** Distinct values in the whole table; exact if the sample is whole. */
    public long estimatedDistinctCount() {
        return Sample.estimateDistinct(distinctCount(), singletons, values.size(), sampleRows / (double) tableRows);
    }
}
