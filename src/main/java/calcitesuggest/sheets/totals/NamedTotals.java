package calcitesuggest.sheets.totals;

import static calcitesuggest.sheets.totals.Aggregates.MOST;
import static calcitesuggest.sheets.totals.Aggregates.indexes;

import calcitesuggest.sheets.Wording;
import calcitesuggest.sheets.totals.Aggregate.Evidence;
import calcitesuggest.sheets.totals.Line.Trait;
import calcitesuggest.text.Names;
import com.google.common.base.Suppliers;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Judges the lines that are called totals and do not add up, because parts are withheld or not listed, or the numbers
 * are rates. Such a line is a total if it stands where totals do and its numbers fit. If they nearly fit, it is in doubt.
 *
 * @param areMembers whether the lines are the members of a dimension
 */
record NamedTotals(List<Line> lines, Findings findings, boolean areMembers) {
    /** Parts that come to less of a line may well be other things altogether. */
    private static final double NEARLY_ALL = 0.8;

    /** The same where the line is the only total, and first or last, as in a list of the largest items. */
    private static final double A_GOOD_PART = 0.25;

    private static final int MIN_PARTS_OF_A_WHOLE = 4;
    private static final int COPIES_SOUGHT = 64;
    private static final int MAX_LINES_OF_AN_ACCOUNT = 150;

    /** @param groups the lines under each heading or parent */
    void findIn(Collection<List<Integer>> groups) {
        boolean totalsLead = groups.stream().anyMatch(group -> findings.has(group.get(0), Evidence.SUM));
        Multiset<String> endings = HashMultiset.create();
        groups.forEach(group -> endings.add(label(group.get(group.size() - 1))));
        for (List<Integer> group : groups) {
            Line last = lines.get(group.get(group.size() - 1));
            findLabelled(group, totalsLead, endings.count(last.label()) > 1 || isNamedAfterHeading(last));
        }
    }

    /** As "Total expenses" under "Expenses" is. */
    private static boolean isNamedAfterHeading(Line line) {
        return line.path().size() > 1
                && Wording.EDGE_TOTAL.isIn(line.label())
                && Names.fold(line.label())
                        .contains(Names.fold(line.path().get(line.path().size() - 2)));
    }

    private void findLabelled(List<Integer> group, boolean totalsLead, boolean endsInTotal) {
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
            if (line.is(Trait.FORMULA)) {
                findings.add(index, Evidence.FORMULA, without(index, parts), 0);
            } else if ((line.is(Trait.PLAINLY_TOTAL) && lines.size() > 2)
                    || (atEdge
                            && !line.is(Trait.BOOKING)
                            && parts.size() > 1
                            && (line.lastDescendant() == index
                                    || parts.stream().noneMatch(findings::isUnexplainedTotal))
                            && fitsItsLabel(
                                    index,
                                    line.lastDescendant() > index ? sum(parts) : ofPeers.get(),
                                    (totalsLead && index == group.get(0))
                                            || (endsInTotal && index == group.get(group.size() - 1))))) {
                findings.add(index, Evidence.LABEL, without(index, parts), 0);
            }
        }
    }

    /** @param isInPlace whether it stands where other sections have totals that add up */
    private boolean fitsItsLabel(int index, Sum sum, boolean isInPlace) {
        Line line = lines.get(index);
        if (Wording.AVERAGE.isIn(line.label()) && sum.shareMean(line) >= MOST) {
            return true;
        }
        if (!line.soundsLikeTotal() || (findings.isAdditive(index) && !line.is(Trait.BOLD))) {
            return false;
        }
        boolean isOverallRate = (line.is(Trait.BOLD)
                        || Wording.WHOLE.isIn(line.label())
                        || (areMembers && Wording.EDGE_TOTAL.isIn(line.label())))
                && sum.count() > 2
                && sum.shareAmid(line) >= MOST;
        // One column of numbers is too little to go by, unless the layout agrees.
        boolean isSupported = line.numbers().length > 1 || line.is(Trait.BOLD) || isInPlace;
        return isSupported && (isOverallRate || sum.shareCovered(line, isInPlace ? 0 : NEARLY_ALL) >= MOST);
    }

    /** A first or last line that is at least all others together, and is called a total, has no label, or is the one country among them. */
    void findWholeAtEdge() {
        for (int index : List.of(0, lines.size() - 1)) {
            Line line = lines.get(index);
            boolean isNation = Wording.NATION.isIn(line.label());
            if (findings.has(index)
                    || findings.isAdditive(index)
                    || line.is(Trait.BOOKING)
                    || !(isNation
                            || isCalledTotal(line)
                            || (index > 0 && line.label().isEmpty()))) {
                continue;
            }
            List<Integer> others =
                    findings.open().stream().filter(other -> other != index).toList();
            if (others.size() >= MIN_PARTS_OF_A_WHOLE
                    && others.stream().map(lines::get).noneMatch(NamedTotals::isLineOfAccount)
                    && (isNation
                            ? MIN_PARTS_OF_A_WHOLE * count(others, Wording.NATION) <= others.size()
                            : others.stream()
                                    .noneMatch(other -> findings.isUnexplainedTotal(other)
                                            || label(other).isEmpty()))
                    && sum(others).isPartOf(line, isNation ? 0 : A_GOOD_PART)) {
                // Without a label it may also hold all that has none.
                findings.add(index, line.label().isEmpty() ? Evidence.DOUBT : Evidence.LABEL, others, 0);
            }
        }
    }

    private static boolean isCalledTotal(Line line) {
        return line.soundsLikeTotal() && (Wording.EDGE_TOTAL.isIn(line.label()) || Wording.WHOLE.isIn(line.label()));
    }

    private static boolean isLineOfAccount(Line line) {
        return Wording.RESULT.isIn(line.label()) || Wording.DEDUCTION.isIn(line.label());
    }

    private long count(List<Integer> indexes, Wording wording) {
        return indexes.stream().filter(index -> wording.isIn(label(index))).count();
    }

    /** Under the total of all rows, further lines that are called totals break it down in other ways. */
    void findTrailing() {
        int last = lines.size() - 1;
        // Shares of the total often follow it without a label.
        if (last > 2
                && label(last).isEmpty()
                && findings.has(last - 1)
                && lines.get(last - 1).soundsLikeTotal()
                && IntStream.range(0, last).noneMatch(index -> label(index).isEmpty())) {
            findings.add(last, Evidence.STATISTIC, List.of(last - 1), 0);
        }
        int start = lines.size();
        while (start > 0 && Wording.EDGE_TOTAL.isIn(label(start - 1))) {
            start--;
        }
        if (start > 1 && start < lines.size() && findings.has(start)) {
            for (int index : indexes(start, lines.size())) {
                Line line = lines.get(index);
                IntStream.range(Math.max(0, start - COPIES_SOUGHT), start)
                        .filter(other -> sum(List.of(other)).isCopiedBy(line))
                        .forEach(other -> findings.add(index, Evidence.SUBSET, List.of(other), 0));
                if (line.is(Trait.INCOMPLETE)
                        && line.numbers().length > 1
                        && findings.has(start, Evidence.SUM)
                        && sum(List.of(index)).shareCovered(lines.get(start), 0) >= MOST) {
                    findings.add(index, Evidence.DOUBT, indexes(0, start), 0);
                }
            }
        }
    }

    /** A first or last line that is called a total and is near the sum of the others, but not near enough. */
    private void doubtEdgeTotals() {
        List<Integer> open = findings.open();
        for (int index : List.of(0, lines.size() - 1)) {
            Line line = lines.get(index);
            if (open.size() > 2
                    && !findings.has(index)
                    && !findings.isAdditive(index)
                    && line.soundsLikeTotal()
                    && !line.is(Trait.BOOKING)
                    && Wording.EDGE_TOTAL.isIn(line.label())
                    && sum(without(index, open)).shareNear(line, 1 - NEARLY_ALL) >= MOST) {
                findings.add(index, Evidence.DOUBT, without(index, open), 0);
            }
        }
    }

    /** Checks what the proofs have left. To keep these lines may count numbers twice, and to drop them is a guess. */
    void doubtUnproved() {
        doubtEdgeTotals();
        doubtLooseResults();
    }

    /** In an account whose results follow from its lines, a later total or result that takes part in no sum. */
    private void doubtLooseResults() {
        int first = IntStream.range(0, lines.size())
                .filter(index -> findings.has(index, Evidence.DIFFERENCE)
                        && RunSums.isResult(lines.get(index))
                        && lines.size() <= MAX_LINES_OF_AN_ACCOUNT)
                .findFirst()
                .orElse(lines.size());
        for (int index = first + 1; index < lines.size(); index++) {
            Line line = lines.get(index);
            if (!findings.isAdditive(index)
                    && (isCalledTotal(line) || Wording.RESULT.isIn(line.label()))
                    && !Wording.RATIO.isIn(line.label())
                    && line.size()
                            > Aggregates.RATIO_TO_AMOUNT * lines.get(first).size()) {
                findings.add(index, Evidence.DOUBT, indexes(0, index), 0);
            }
        }
    }

    /** The lines less one, where that one is the first or the last. */
    private static List<Integer> without(int index, List<Integer> lines) {
        int size = lines.size();
        return lines.subList(lines.get(0) == index ? 1 : 0, lines.get(size - 1) == index ? size - 1 : size);
    }

    private Sum sum(List<Integer> indexes) {
        return findings.sum(indexes);
    }

    private String label(int index) {
        return lines.get(index).label();
    }
}
