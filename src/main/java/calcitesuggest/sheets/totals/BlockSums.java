package calcitesuggest.sheets.totals;

import calcitesuggest.sheets.Wording;
import calcitesuggest.sheets.totals.Aggregate.Evidence;
import calcitesuggest.sheets.totals.Sum.Agreement;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds blocks of totals, such as "Both sexes" beside "Male" and "Female". Lines whose labels differ in one outer place
 * are counterparts; one of them may be the whole of the others. Time is linear in lines times depth.
 */
final class BlockSums {
    private static final double BITS_IF_SILENT = 16;

    private BlockSums() {}

    static void find(List<Line> lines, Findings findings) {
        int depth = lines.stream().mapToInt(line -> line.path().size()).max().orElse(0);
        for (int place = 0; place < depth - 1; place++) {
            Map<List<String>, List<Integer>> counterparts = new LinkedHashMap<>();
            for (int index = 0; index < lines.size(); index++) {
                List<String> path = new ArrayList<>(lines.get(index).path());
                if (place < path.size() - 1) {
                    path.remove(place);
                    counterparts
                            .computeIfAbsent(path, unused -> new ArrayList<>())
                            .add(index);
                }
            }
            Map<String, List<List<Integer>>> blocks = new LinkedHashMap<>();
            for (List<Integer> group : counterparts.values()) {
                // With the candidate first, and its counterparts after it.
                for (List<Integer> ordered :
                        group.size() > 2 ? List.of(group, Lists.reverse(group)) : List.<List<Integer>>of()) {
                    blocks.computeIfAbsent(lines.get(ordered.get(0)).path().get(place), unused -> new ArrayList<>())
                            .add(ordered);
                }
            }
            blocks.forEach((label, groups) -> judge(label, groups, lines, findings));
        }
    }

    /** A block is one of totals if its label says so, or a good part of its lines add up from their counterparts. */
    private static void judge(String label, List<List<Integer>> groups, List<Line> lines, Findings findings) {
        boolean named = Wording.TOTAL.isIn(label) || Wording.WHOLE.isIn(label);
        List<Agreement> agreements = groups.stream()
                .map(group -> Sum.of(Lists.transform(group.subList(1, group.size()), lines::get))
                        .agreement(lines.get(group.get(0)), named))
                .filter(agreement -> agreement.places() > 0)
                .toList();
        double bits = agreements.stream().mapToDouble(Agreement::bits).sum();
        boolean addsUp = 3 * agreements.size() >= groups.size() && bits >= (named ? 1 : BITS_IF_SILENT);
        if (addsUp || Wording.BARE_TOTAL.isIn(label)) {
            groups.forEach(group -> findings.add(group.get(0), Evidence.BLOCK, group.subList(1, group.size()), bits));
        }
    }
}
