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
    private static final int REACH = 64;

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
            int at = place;
            // Lines with the very same labels are records, and no blocks.
            counterparts
                    .values()
                    .removeIf(group -> group.size() <= 2
                            || group.stream()
                                            .map(index ->
                                                    lines.get(index).path().get(at))
                                            .distinct()
                                            .count()
                                    < group.size());
            for (List<Integer> group : counterparts.values()) {
                // With the candidate first, and its counterparts after it.
                for (List<Integer> ordered : List.of(group, Lists.reverse(group))) {
                    blocks.computeIfAbsent(lines.get(ordered.get(0)).path().get(place), unused -> new ArrayList<>())
                            .add(ordered);
                }
            }
            blocks.forEach((label, groups) -> judge(label, groups, lines, findings));
        }
    }

    /** Under a heading that is called a total, the percentage or margin of error goes with the number that adds up. */
    static void completeBlocks(List<Line> lines, Findings findings) {
        for (int index = 1; index < lines.size(); index++) {
            List<String> path = lines.get(index).path();
            if (path.size() > 1
                    && findings.has(index - 1)
                    && lines.get(index - 1).group() == lines.get(index).group()
                    && Line.soundsLikeTotal(path.get(path.size() - 2))
                    && (Wording.PERCENTAGE.isIn(lines.get(index).label())
                            || Wording.UNCERTAINTY.isIn(lines.get(index).label()))) {
                findings.add(index, Evidence.STATISTIC, List.of(index - 1), 0);
            }
        }
    }

    /** A block is one of totals if a good part of its lines add up from their counterparts, or its label says so. */
    private static void judge(String label, List<List<Integer>> groups, List<Line> lines, Findings findings) {
        boolean named = Wording.TOTAL.isIn(label) || Wording.WHOLE.isIn(label);
        int sums = 0;
        int overallRates = 0;
        double bits = 0;
        for (List<Integer> group : groups) {
            Line whole = lines.get(group.get(0));
            Sum sum = new Sum(whole.numbers().length);
            double best = -1;
            // Further blocks may overlap those that add up, as "65 and over" does after the single ages.
            for (int i = 1; i < group.size(); i++) {
                sum.add(lines.get(group.get(i)));
                boolean isLast = i == group.size() - 1;
                Agreement agreement = i > 1 && (isLast || i < REACH) ? sum.agreement(whole, named) : Agreement.NONE;
                if (agreement.places() > 0 && (isLast || agreement.bits() >= BITS_IF_SILENT)) {
                    best = Math.max(best, agreement.bits());
                }
            }
            sums += best >= 0 ? 1 : 0;
            bits += Math.max(0, best);
            overallRates += named && sum.shareAmid(whole) > 0.75 ? 1 : 0;
        }
        boolean addsUp = 3 * sums >= groups.size() && bits >= (named ? 1 : BITS_IF_SILENT + groups.size());
        if (addsUp || Wording.BARE_TOTAL.isIn(label) || (groups.size() > 1 && 4 * overallRates > 3 * groups.size())) {
            for (List<Integer> group : groups) {
                findings.add(group.get(0), Evidence.BLOCK, group.subList(1, group.size()), addsUp ? bits : 0);
            }
        }
    }
}
