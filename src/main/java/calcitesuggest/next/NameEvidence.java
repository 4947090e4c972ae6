package calcitesuggest.next;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * What the words of a table's column names say of the next operator.
 *
 * @param lifts for each word and operator, the log of how much likelier the operator is where the word occurs
 */
public record NameEvidence(Map<String, List<Float>> lifts) {
    /** One number an operator, to add to its log-probability. Words overlap in what they say, so they do not add up fully. */
    public double[] of(Set<String> words) {
        List<List<Float>> known =
                words.stream().sorted().map(lifts::get).filter(Objects::nonNull).toList();
        return IntStream.range(0, Operator.ALL.size())
                .mapToDouble(
                        i -> known.stream().mapToDouble(lift -> lift.get(i)).sum() / Math.sqrt(known.size() + 1.0))
                .toArray();
    }
}
