package calcitesuggest.web.workbench;

import static java.util.Objects.requireNonNull;

import calcitesuggest.table.DataType;
import calcitesuggest.table.Sample;
import calcitesuggest.table.Values;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * The bars in the grid's header, from the sample that the suggestions see.
 *
 * @param rows how many rows were counted
 * @param sampled whether the table has more
 */
record Histograms(long rows, boolean sampled, List<List<Bar>> columns) {
    private static final int BARS = 16;
    private static final int MAX_LABEL = 60;

    record Bar(String label, int count) {}

    static Histograms of(Sample sample) {
        return new Histograms(
                sample.rows().rowCount(),
                !sample.isWhole(),
                IntStream.range(0, sample.rows().columns().size())
                        .mapToObj(column -> bars(
                                sample.rows().values(column).stream()
                                        .filter(Objects::nonNull)
                                        .toList(),
                                sample.rows().columns().get(column).type()))
                        .toList());
    }

    private static List<Bar> bars(List<Object> values, DataType type) {
        Multiset<Object> counts = LinkedHashMultiset.create(values);
        if (type == DataType.TEXT || type == DataType.BOOLEAN) {
            return Multisets.copyHighestCountFirst(counts).entrySet().stream()
                    .limit(BARS)
                    .map(value -> new Bar(
                            StringUtils.abbreviate(Values.text(requireNonNull(value.getElement())), MAX_LABEL),
                            value.getCount()))
                    .toList();
        }
        List<Object> sorted = counts.elementSet().stream()
                .filter(value -> Double.isFinite(Values.magnitude(value)))
                .sorted(Comparator.comparingDouble(Values::magnitude))
                .toList();
        return sorted.size() <= BARS
                ? sorted.stream()
                        .map(value -> new Bar(Values.text(value), counts.count(value)))
                        .toList()
                : ranges(sorted, counts);
    }

    /** Ranges of equal width, each named by the least and the greatest value in it. */
    private static List<Bar> ranges(List<Object> sorted, Multiset<Object> counts) {
        double least = Values.magnitude(sorted.get(0));
        double width = Values.magnitude(sorted.get(sorted.size() - 1)) / BARS - least / BARS;
        List<Bar> bars = new ArrayList<>();
        int next = 0;
        for (int bar = 1; bar <= BARS; bar++) {
            int first = next;
            int count = 0;
            while (next < sorted.size() && (bar == BARS || Values.magnitude(sorted.get(next)) < least + bar * width)) {
                count += counts.count(sorted.get(next++));
            }
            bars.add(new Bar(
                    count == 0 ? "" : Values.text(sorted.get(first)) + " to " + Values.text(sorted.get(next - 1)),
                    count));
        }
        return bars;
    }
}
