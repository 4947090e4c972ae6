package calcitesuggest.sheets.totals;

import calcitesuggest.sheets.Wording;
import calcitesuggest.sheets.outline.Outline;
import calcitesuggest.sheets.totals.Aggregate.Evidence;
import calcitesuggest.sheets.totals.Line.Trait;
import com.google.common.collect.ContiguousSet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the rows or columns that a sum over a table would count twice. Arithmetic comes first; a label alone is enough
 * only where it says nothing but "Total", or the numbers fit it.
 */
public final class Aggregates {
    static final double MOST = 0.75;

    private static final double BITS_IN_LONG_TABLE = 20;

    /** Fewer rows, picked from anywhere, too often obey an identity such as supply = use. */
    private static final int FEWEST_SILENT_PARTS_OF_A_ROW = 4;

    private static final int MAX_LINES_OF_AN_ACCOUNT = 1000;
    static final double RATIO_TO_AMOUNT = 0.005;

    private enum Direction {
        ROWS,
        COLUMNS,
        /** Columns of which none is dropped, so that a mistake costs little. */
        KEPT_COLUMNS,
        MEMBERS
    }

    private final List<Line> lines;
    private final Direction direction;
    private final Findings findings;

    /** The lines under each heading or parent. */
    private final Collection<List<Integer>> groups;

    private Aggregates(List<Line> lines, Direction direction) {
        this.direction = direction;
        this.lines = lines;
        findings = new Findings(lines);
        groups = indexes(0, lines.size()).stream()
                .collect(Collectors.groupingBy(index -> lines.get(index).group(), TreeMap::new, Collectors.toList()))
                .values();
    }

    /** From the top. */
    public static List<Aggregate> ofRows(Outline table) {
        List<Integer> measures = Measures.of(table);
        List<Aggregate> single = new Aggregates(RowLines.of(table, measures), Direction.ROWS).find();
        Optional<List<Aggregate>> members = measures.isEmpty() ? Optional.empty() : MemberTotals.find(table, measures);
        if (members.isEmpty()) {
            return single;
        }
        SortedMap<Integer, Aggregate> found = new TreeMap<>();
        Stream.concat(members.get().stream(), single.stream().filter(Aggregates::holdsInLongTable))
                .forEach(row -> found.merge(row.position(), row, (first, second) -> first.isSure() ? first : second));
        return found.size() < table.dataRows().size() ? List.copyOf(found.values()) : single;
    }

    /** A label of a long table stands in many rows, so one of them may fit its neighbours by chance. */
    private static boolean holdsInLongTable(Aggregate row) {
        return row.isSure()
                && (row.evidence() != Evidence.LABEL || Wording.BARE_TOTAL.isIn(row.label()))
                && (row.evidence() != Evidence.SUM
                        || row.bits() >= BITS_IN_LONG_TABLE
                        || row.label().isEmpty()
                        || row.label().startsWith("*")
                        || Wording.EDGE_TOTAL.isIn(row.label()));
    }

    /** From the left. */
    public static List<Aggregate> ofColumns(Outline table) {
        return new Aggregates(ColumnLines.of(table), Direction.COLUMNS).find();
    }

    /** The same for named columns of numbers. It asks for less proof, and is for callers that drop nothing. */
    public static List<Aggregate> ofColumns(List<String> names, List<double[]> numbers) {
        return new Aggregates(
                        IntStream.range(0, names.size())
                                .mapToObj(i -> {
                                    String label = names.get(i).replace('_', ' ');
                                    return Line.flat(i, i, label, List.of(label), numbers.get(i));
                                })
                                .toList(),
                        Direction.KEPT_COLUMNS)
                .find();
    }

    /** Whether a label alone makes its row a total, for a caller that streams rows and cannot add them up. */
    public static boolean isPlainTotal(String label) {
        return Wording.BARE_TOTAL.isIn(label);
    }

    static List<Aggregate> ofMembers(List<Line> members) {
        return new Aggregates(members, Direction.MEMBERS).find();
    }

    private List<Aggregate> find() {
        if (lines.size() < 2 || lines.get(0).numbers().length == 0) {
            return List.of();
        }
        boolean areRows = direction == Direction.ROWS;
        Breakdowns breakdowns = new Breakdowns(lines, findings);
        discountCommonWords();
        findBalances();
        breakdowns.findOfWhich();
        PeriodTotals.find(lines, findings);
        CodeTotals.find(lines, findings);
        List<Integer> statistics =
                indexes(0, lines.size()).stream().filter(this::isStatistic).toList();
        boolean fewStatistics = 2 * statistics.size() <= lines.size();
        List<Integer> terms = new ArrayList<>(indexes(0, lines.size()));
        terms.removeIf(index -> findings.has(index) || (fewStatistics && isStatistic(index)));
        if (areRows) {
            leaveOutRatios(terms);
        }
        if (direction == Direction.COLUMNS || direction == Direction.KEPT_COLUMNS) {
            leaveOutDifferences(terms);
        }
        GrandTotals grandTotals = new GrandTotals(lines, findings);
        RunSums.find(lines, terms, areRows, direction == Direction.KEPT_COLUMNS, findings);
        if (areRows) {
            breakdowns.findLeadingResults();
            grandTotals.findHiddenSubtotals();
            grandTotals.findCoarserLevel();
            grandTotals.findUnlabelled();
        }
        BlockSums.find(lines, findings);
        CountryGroups.find(lines, findings);
        SubsetSums.find(lines, terms, areRows ? FEWEST_SILENT_PARTS_OF_A_ROW : 2, findings);
        CountryGroups.find(lines, findings);
        MeanRuns.find(lines, findings);
        NamedTotals named = new NamedTotals(lines, findings, direction == Direction.MEMBERS);
        named.findIn(groups);
        if (areRows && fewStatistics) {
            groups.forEach(this::findStatistics);
        }
        breakdowns.findUnfinished();
        KindSums.find(lines, findings);
        if (areRows || direction == Direction.MEMBERS) {
            new ChanceMatches(lines, findings).retract();
        }
        CountryGroups.find(lines, findings);
        if (direction != Direction.KEPT_COLUMNS) {
            named.findWholeAtEdge();
        }
        Derivations derivations = new Derivations(lines, findings);
        switch (direction) {
            case ROWS -> {
                derivations.findResults();
                named.findTrailing();
                new Summaries(lines, findings).find();
                named.doubtUnproved();
            }
            case COLUMNS -> {
                derivations.findChanges();
                BlockSums.completeBlocks(lines, findings);
                PeriodTotals.findSeasons(lines, findings);
            }
            case MEMBERS -> doubtSecondBreakdown();
            case KEPT_COLUMNS -> {}
        }
        List<Aggregate> found = findings.all();
        return found.size() < lines.size() ? found : List.of();
    }

    /** A word that every line has says nothing of one. */
    private void discountCommonWords() {
        if (lines.size() > 2 && lines.stream().allMatch(Line::soundsLikeTotal)) {
            lines.stream()
                    .filter(line -> !line.is(Trait.PLAINLY_TOTAL))
                    .forEach(line -> line.traits().remove(Trait.CALLED_TOTAL));
        }
    }

    /** Where most lines are balances, the table is one of balances. */
    private void findBalances() {
        Map<Boolean, List<Integer>> isBalance = indexes(0, lines.size()).stream()
                .collect(Collectors.partitioningBy(index -> lines.get(index).is(Trait.BALANCE)));
        List<Integer> balances = Objects.requireNonNull(isBalance.get(true));
        List<Integer> others = Objects.requireNonNull(isBalance.get(false));
        if (balances.size() <= others.size() + 2) {
            balances.forEach(index -> findings.add(index, Evidence.BALANCE, others, 0));
        }
    }

    /** Members that come to twice their total break it down in two ways, and nothing in a result would tell them apart. */
    private void doubtSecondBreakdown() {
        List<Integer> open = findings.open();
        findings.all().stream()
                .filter(total ->
                        total.evidence() == Evidence.SUM && total.parts().size() > 1)
                .max(Comparator.comparingDouble(
                        total -> lines.get(total.position()).size()))
                .filter(total -> IntStream.of(2, 3, 4)
                        .anyMatch(times -> sum(open).isMultipleOf(lines.get(total.position()), times)))
                .ifPresent(total -> {
                    List<Integer> rest = open.stream()
                            .filter(index -> !total.parts().contains(index))
                            .toList();
                    total.parts().forEach(part -> findings.add(part, Evidence.DOUBT, rest, 0));
                });
    }

    /** A column's label may start with the heading that it shares, as "Urban Percent" does. */
    private boolean isStatistic(int index) {
        List<String> path = lines.get(index).path();
        return Wording.STATISTIC.isIn(label(index))
                || (!path.isEmpty() && Wording.DERIVED.isIn(path.get(path.size() - 1)));
    }

    /** Margins and rates of growth stand between the lines of an account, and are no terms of its sums. */
    private void leaveOutRatios(List<Integer> terms) {
        double largest = lines.stream().mapToDouble(Line::size).max().orElse(0);
        if (lines.size() <= MAX_LINES_OF_AN_ACCOUNT) {
            terms.removeIf(
                    index -> lines.get(index).size() < RATIO_TO_AMOUNT * largest && Wording.RATIO.isIn(label(index)));
        }
    }

    /** Beside "Budget" and "Variance", "Actual" is their sum, and yet it is no total. */
    private void leaveOutDifferences(List<Integer> terms) {
        List<Integer> differences = filter(terms, Wording.DIFFERENCE);
        if (2 * differences.size() < terms.size()
                && terms.stream().noneMatch(index -> lines.get(index).soundsLikeTotal())) {
            terms.removeAll(Set.copyOf(differences));
        }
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

    private List<Integer> filter(List<Integer> indexes, Wording wording) {
        return indexes.stream().filter(index -> wording.isIn(label(index))).toList();
    }

    private Sum sum(List<Integer> indexes) {
        return findings.sum(indexes);
    }

    private String label(int index) {
        return lines.get(index).label();
    }

    static List<Integer> indexes(int from, int to) {
        return ContiguousSet.closedOpen(from, to).asList();
    }
}
