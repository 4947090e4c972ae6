package calcitesuggest.sheets.totals;

import calcitesuggest.sheets.Wording;
import calcitesuggest.sheets.outline.Outline;
import calcitesuggest.sheets.totals.Aggregate.Evidence;
import com.google.common.base.Suppliers;
import com.google.common.collect.ContiguousSet;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * Finds the rows or columns that a sum over a table would count twice. Arithmetic comes first; a label alone is enough
 * only where it says nothing but "Total", or the numbers fit it.
 */
public final class Aggregates {
    private static final double MOST = 0.75;

    /** Parts that come to less of a line may well be other things altogether. */
    private static final double NEARLY_ALL = 0.8;

    private final List<Line> lines;
    private final Findings findings;

    /** The lines under each heading or parent. */
    private final Collection<List<Integer>> groups;

    private Aggregates(List<Line> lines) {
        this.lines = lines;
        findings = new Findings(lines);
        groups = indexes(0, lines.size()).stream()
                .collect(Collectors.groupingBy(index -> lines.get(index).group(), TreeMap::new, Collectors.toList()))
                .values();
    }

    public static List<Aggregate> ofRows(Outline table) {
        return new Aggregates(Lines.ofRows(table)).find(true);
    }

    public static List<Aggregate> ofColumns(Outline table) {
        return new Aggregates(Lines.ofColumns(table)).find(false);
    }

    private List<Aggregate> find(boolean areRows) {
        if (lines.size() < 2 || lines.get(0).numbers().length == 0) {
            return List.of();
        }
        findOfWhich();
        List<Integer> statistics =
                indexes(0, lines.size()).stream().filter(this::isStatistic).toList();
        boolean fewStatistics = 2 * statistics.size() <= lines.size();
        List<Integer> terms = new ArrayList<>(indexes(0, lines.size()));
        terms.removeIf(index -> findings.has(index) || (fewStatistics && isStatistic(index)));
        if (!areRows) {
            leaveOutDifferences(terms);
        }
        RunSums.find(lines, terms, findings);
        BlockSums.find(lines, findings);
        boolean totalsLead = groups.stream().anyMatch(group -> findings.has(group.get(0), Evidence.SUM));
        for (List<Integer> group : groups) {
            findLabelled(group, totalsLead);
            if (areRows && fewStatistics) {
                findStatistics(group);
            }
        }
        findUnfinishedBreakdowns();
        KindSums.find(lines, findings);
        List<Aggregate> found = findings.all();
        return found.size() < lines.size() ? found : List.of();
    }

    /** A column's label may start with the heading that it shares, as "Urban Percent" does. */
    private boolean isStatistic(int index) {
        List<String> path = lines.get(index).path();
        return Wording.STATISTIC.isIn(label(index))
                || (!path.isEmpty() && Wording.DERIVED.isIn(path.get(path.size() - 1)));
    }

    /** Beside "Budget" and "Variance", "Actual" is their sum, and yet it is no total. */
    private void leaveOutDifferences(List<Integer> terms) {
        List<Integer> differences = filter(terms, Wording.DIFFERENCE);
        if (2 * differences.size() < terms.size()
                && terms.stream().noneMatch(index -> lines.get(index).soundsLikeTotal())) {
            terms.removeAll(Set.copyOf(differences));
        }
    }

    /** "Of which" lines are left out, unless they make up all of the line above, which is then their total. */
    private void findOfWhich() {
        for (int start = 1, end; start < lines.size(); start = end) {
            end = start + 1;
            if (isOfWhich(start) && !isOfWhich(start - 1)) {
                int last = lines.get(start - 1).lastDescendant();
                while (end < lines.size()
                        && (end <= last || Wording.OF_WHICH.isIn(label(end)) || isUnderPart(start, end))) {
                    end++;
                }
                List<Integer> parts = indexes(start, end);
                if (sum(parts).agreement(lines.get(start - 1), true).places() == 0) {
                    List<Integer> whole = List.of(start - 1);
                    parts.forEach(part -> findings.add(part, Evidence.PART, whole, 0));
                } else {
                    findings.add(start - 1, Evidence.SUM, parts, 0);
                }
            }
        }
    }

    private boolean isOfWhich(int index) {
        for (String label : lines.get(index).path()) {
            if (Wording.OF_WHICH.isIn(label)) {
                return true;
            }
        }
        return false;
    }

    private boolean isUnderPart(int start, int index) {
        return index <= lines.get(start).lastDescendant() || (lines.get(start).isIndented() && isOfWhich(index));
    }

    private void findLabelled(List<Integer> group, boolean totalsLead) {
        List<Integer> plain = group.stream()
                .filter(index -> !lines.get(index).soundsLikeTotal() && !Wording.STATISTIC.isIn(label(index)))
                .toList();
        List<Integer> peers = plain.size() > 1 ? plain : indexes(0, lines.size());
        Supplier<Sum> ofPeers = Suppliers.memoize(() -> sum(peers));
        for (int index : group) {
            Line line = lines.get(index);
            List<Integer> parts = line.lastDescendant() > index ? indexes(index + 1, line.lastDescendant() + 1) : peers;
            boolean atEdge = line.lastDescendant() > index
                    || (plain.size() > 1 && (index < plain.get(0) || index > plain.get(plain.size() - 1)));
            if (findings.has(index) || (index + 1 < lines.size() && findings.has(index + 1, Evidence.PART))) {
                continue;
            }
            if (line.isFormula()) {
                findings.add(index, Evidence.FORMULA, without(index, parts), 0);
            } else if ((Wording.BARE_TOTAL.isIn(line.label()) && lines.size() > 2)
                    || (atEdge
                            && parts.size() > 1
                            && (line.lastDescendant() == index || parts.stream().noneMatch(this::isUnexplainedTotal))
                            && fitsItsLabel(
                                    index,
                                    line.lastDescendant() > index ? sum(parts) : ofPeers.get(),
                                    totalsLead && index == group.get(0)))) {
                findings.add(index, Evidence.LABEL, without(index, parts), 0);
            }
        }
    }

    /** Such a line under another shows that they are different measures, as "Total per head" under "Total" is. */
    private boolean isUnexplainedTotal(int index) {
        return lines.get(index).soundsLikeTotal() && !findings.has(index);
    }

    /** @param isInPlace whether it stands where other sections have totals that add up */
    private boolean fitsItsLabel(int index, Sum sum, boolean isInPlace) {
        Line line = lines.get(index);
        if (Wording.AVERAGE.isIn(line.label()) && sum.shareMean(line) >= MOST) {
            return true;
        }
        if (!line.soundsLikeTotal() || (findings.isAdditive(index) && !line.isBold())) {
            return false;
        }
        boolean isOverallRate =
                (line.isBold() || Wording.WHOLE.isIn(line.label())) && sum.count() > 2 && sum.shareAmid(line) >= MOST;
        // One column of numbers is too little to go by, unless the layout agrees.
        boolean isSupported = line.numbers().length > 1 || line.isBold() || isInPlace;
        return isSupported && (isOverallRate || sum.shareCovered(line, isInPlace ? 0 : NEARLY_ALL) >= MOST);
    }

    /** Percentages and averages that follow the terms of a sum. A median age there is news, and stays. */
    private void findStatistics(List<Integer> group) {
        List<Integer> terms = group.stream().filter(findings::isAdditive).toList();
        List<Integer> statistics = filter(group, Wording.DERIVED);
        if (terms.size() > statistics.size()) {
            int last = terms.get(terms.size() - 1);
            statistics.stream()
                    .filter(index -> index > last)
                    .forEach(index -> findings.add(index, Evidence.STATISTIC, terms, 0));
        }
    }

    /** Where a term of a sum has lines under it that do not add up to it, they are "of which" lines in all but name. */
    private void findUnfinishedBreakdowns() {
        for (int index = 0; index < lines.size(); index++) {
            Line line = lines.get(index);
            if (line.lastDescendant() == index) {
                continue;
            }
            List<Integer> under = indexes(index + 1, line.lastDescendant() + 1);
            List<Integer> kept = under.stream()
                    .filter(part -> !findings.has(part) && !Wording.STATISTIC.isIn(label(part)))
                    .toList();
            if (!kept.isEmpty()
                    && findings.isAdditive(index)
                    && !findings.has(index)
                    && kept.stream().noneMatch(this::isUnexplainedTotal)
                    && sum(kept).shareCovered(line, 0) >= MOST) {
                List<Integer> whole = List.of(index);
                kept.forEach(part -> findings.add(part, Evidence.PART, whole, 0));
            }
        }
    }

    /** The lines less one, where that one is the first or the last. */
    private static List<Integer> without(int index, List<Integer> lines) {
        int size = lines.size();
        return lines.subList(lines.get(0) == index ? 1 : 0, lines.get(size - 1) == index ? size - 1 : size);
    }

    private List<Integer> filter(List<Integer> indexes, Wording wording) {
        return indexes.stream().filter(index -> wording.isIn(label(index))).toList();
    }

    private Sum sum(List<Integer> indexes) {
        return Sum.of(Lists.transform(indexes, lines::get));
    }

    private String label(int index) {
        return lines.get(index).label();
    }

    private static List<Integer> indexes(int from, int to) {
        return ContiguousSet.closedOpen(from, to).asList();
    }
}
