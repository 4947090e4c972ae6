package calcitesuggest.sheets.totals;

import calcitesuggest.sheets.totals.Aggregate.Evidence;
import com.google.common.collect.Lists;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What is known so far of some lines, which are named by their indexes. The first finding on a line stands. */
final class Findings {
    private static final int MAX_DEPTH = 8;

    private final List<Line> lines;
    private final @Nullable Aggregate[] aggregates;
    private final int[] positions;

    /** For each term of a sum that holds, the line of that sum; else negative. */
    private final int[] totals;

    Findings(List<Line> lines) {
        this.lines = lines;
        this.positions = lines.stream().mapToInt(Line::position).toArray();
        this.aggregates = new Aggregate[lines.size()];
        this.totals = new int[lines.size()];
        Arrays.fill(totals, -1);
    }

    /** @param others in rising or falling order, in a list that will not change */
    void add(int index, Evidence evidence, List<Integer> others, double bits) {
        if (!has(index) && !others.isEmpty()) {
            Line line = lines.get(index);
            aggregates[index] = new Aggregate(line.position(), line.label(), evidence, positions(others), bits);
        }
    }

    private List<Integer> positions(List<Integer> indexes) {
        // The view must not keep the lines' numbers in memory.
        int[] known = positions;
        return Lists.transform(indexes, index -> known[index]);
    }

    /** Marks a finding that proved to be uncertain. */
    void doubt(int index) {
        Aggregate found = Objects.requireNonNull(aggregates[index]);
        aggregates[index] = new Aggregate(found.position(), found.label(), Evidence.DOUBT, found.parts(), found.bits());
    }

    void retract(int index) {
        aggregates[index] = null;
    }

    Optional<Aggregate> get(int index) {
        return Optional.ofNullable(aggregates[index]);
    }

    /** The lines that one was found to repeat; none if it was not. */
    List<Integer> partsOf(int index) {
        return get(index)
                .map(found -> Lists.transform(found.parts(), part -> Arrays.binarySearch(positions, part)))
                .orElse(List.of());
    }

    /** The lines of which nothing is known. */
    List<Integer> open() {
        return IntStream.range(0, lines.size())
                .filter(index -> !has(index))
                .boxed()
                .toList();
    }

    Sum sum(List<Integer> indexes) {
        return Sum.of(Lists.transform(indexes, lines::get));
    }

    boolean has(int index) {
        return aggregates[index] != null;
    }

    boolean has(int index, Evidence evidence) {
        Aggregate found = aggregates[index];
        return found != null && found.evidence() == evidence;
    }

    /** Notes that a line is a term of a sum that was found to hold. */
    void markTerm(int index, int total) {
        totals[index] = total;
    }

    boolean isAdditive(int index) {
        return totals[index] >= 0;
    }

    int totalOf(int term) {
        return totals[term];
    }

    /** Whether a line is a term of a total, or of a subtotal of it. */
    boolean isWithin(int index, int total) {
        return IntStream.iterate(totals[index], above -> above >= 0, above -> totals[above])
                .limit(MAX_DEPTH)
                .anyMatch(above -> above == total);
    }

    List<Aggregate> all() {
        return Arrays.stream(aggregates).filter(Objects::nonNull).toList();
    }

    /** Such a line under another shows that they are different measures, as "Total per head" under "Total" is. */
    boolean isUnexplainedTotal(int index) {
        return lines.get(index).soundsLikeTotal() && !has(index);
    }
}
