package calcitesuggest.sheets.totals;

import calcitesuggest.sheets.totals.Aggregate.Evidence;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What is known so far of some lines, which are named by their indexes. The first finding on a line stands. */
final class Findings {
    private final List<Line> lines;
    private final @Nullable Aggregate[] aggregates;
    private final BitSet additive = new BitSet();

    Findings(List<Line> lines) {
        this.lines = lines;
        this.aggregates = new Aggregate[lines.size()];
    }

    /** @param others in rising or falling order */
    void add(int index, Evidence evidence, List<Integer> others, double bits) {
        int one = lines.get(others.get(0)).position();
        int other = lines.get(others.get(others.size() - 1)).position();
        Line line = lines.get(index);
        if (!has(index)) {
            aggregates[index] = new Aggregate(
                    line.position(), line.label(), evidence, Math.min(one, other), Math.max(one, other), bits);
        }
    }

    boolean has(int index) {
        return aggregates[index] != null;
    }

    boolean has(int index, Evidence evidence) {
        Aggregate found = aggregates[index];
        return found != null && found.evidence() == evidence;
    }

    /** Notes that a line is a term of a sum that was found to hold. */
    void markAdditive(int index) {
        additive.set(index);
    }

    boolean isAdditive(int index) {
        return additive.get(index);
    }

    List<Aggregate> all() {
        return Arrays.stream(aggregates).filter(Objects::nonNull).toList();
    }
}
