package calcitesuggest.train.next;

import calcitesuggest.next.NameEvidence;
import calcitesuggest.next.Operator;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.EnumMultiset;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Multiset;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Learns {@link NameEvidence} by counting. A family's many tables with one word count as little more than one. */
final class NameCounting {
    private static final int MIN_FAMILIES = 3;

    /** How many cases' worth of the overall frequencies each word starts with. */
    private static final double PRIOR_WEIGHT = 10;

    private NameCounting() {}

    static NameEvidence learn(List<NextCase> cases) {
        Multiset<Operator> overall = EnumMultiset.create(Lists.transform(cases, NextCase::answer), Operator.class);
        ListMultimap<String, NextCase> byWord = ArrayListMultimap.create();
        cases.forEach(one -> one.input().table().words().forEach(word -> byWord.put(word, one)));
        Map<String, List<Float>> lifts = new TreeMap<>();
        Multimaps.asMap(byWord).forEach((word, holders) -> {
            Multiset<String> families = HashMultiset.create(Lists.transform(holders, NextCase::family));
            if (families.elementSet().size() >= MIN_FAMILIES) {
                double[] counts = new double[Operator.ALL.size()];
                holders.forEach(one -> counts[one.answer().position()] += 1 / Math.sqrt(families.count(one.family())));
                double total = Arrays.stream(counts).sum() + PRIOR_WEIGHT;
                lifts.put(
                        word,
                        Operator.ALL.stream()
                                .map(operator -> {
                                    double usual = (overall.count(operator) + 1.0) / cases.size();
                                    return (float) StrictMath.log(
                                            (counts[operator.position()] / usual + PRIOR_WEIGHT) / total);
                                })
                                .toList());
            }
        });
        return new NameEvidence(lifts);
    }
}
