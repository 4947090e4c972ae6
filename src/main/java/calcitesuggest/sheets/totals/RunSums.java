package calcitesuggest.sheets.totals;

import calcitesuggest.Cancellation;
import calcitesuggest.sheets.Wording;
import calcitesuggest.sheets.totals.Aggregate.Evidence;
import calcitesuggest.sheets.totals.Line.Trait;
import calcitesuggest.sheets.totals.Sum.Agreement;
import calcitesuggest.text.Words;
import com.google.common.collect.Lists;
import com.google.common.math.DoubleMath;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds lines that are the sum of a run of their neighbours. A pass keeps a stack of the lines seen; a total replaces
 * its parts there, so totals of totals are found too. The less a line announces itself, the less likely by chance its
 * agreement must be. Each line is compared with a bounded number of runs, so time is linear.
 */
final class RunSums {
    private static final int REACH = 64;

    /** In all, longer runs may cover the table this many times. */
    private static final long LONG_RUNS = 8;

    /** A row with more labels is a record, in whose names any word may turn up. */
    private static final int MAX_LABELS_OF_AN_ACCOUNT = 5;

    private static final int MIN_FITS_A_MISS = 8;
    private static final double BITS_IF_NAMED = 5;
    private static final double BITS_IF_STYLED = 7;
    private static final double BITS_IF_SILENT = 14;

    /** How a line announces that it may be a total. */
    private enum Hint {
        NONE,
        STYLE,
        NAME
    }

    private final List<Line> lines;
    private final Findings findings;
    private final boolean areRows;
    private final boolean areRecords;
    private final Hint[] hints;

    /** Steps left for runs longer than {@link #REACH}. */
    private long budget;

    /** How many totals this pass has found by their numbers alone. */
    private int silentTotals;

    /** The totals that stand above their parts, each with those parts. */
    private final Map<Integer, List<Integer>> leading = new HashMap<>();

    private final boolean hasNegatives;

    private RunSums(List<Line> lines, Findings findings, boolean areRows, boolean areRecords) {
        this.areRecords = areRecords;
        this.areRows = areRows;
        this.lines = lines;
        this.findings = findings;
        hasNegatives = lines.size() <= REACH * REACH
                && lines.stream().anyMatch(line -> Arrays.stream(line.numbers()).anyMatch(number -> number < 0));
        hints = new Hint[lines.size()];
        Arrays.setAll(hints, this::hint);
        budget = REACH * REACH + LONG_RUNS * lines.size();
    }

    /**
     * @param candidates the indexes of the lines that take part, in order
     * @param areRows whether the lines are rows, and so could be those of an account
     * @param areRecords whether the places are like records, so that a sum must hold in nearly all, though they be few
     */
    static void find(
            List<Line> lines, List<Integer> candidates, boolean areRows, boolean areRecords, Findings findings) {
        RunSums search = new RunSums(lines, findings, areRows, areRecords);
        search.search(candidates);
        search.doubtLonePair();
        // Under a header of two levels, the columns that share the lower label are a series of their own.
        if (!areRows) {
            Map<List<String>, List<Integer>> series = candidates.stream()
                    .filter(index -> lines.get(index).path().size() > 1)
                    .collect(Collectors.groupingBy(
                            index -> lines.get(index)
                                    .path()
                                    .subList(1, lines.get(index).path().size()),
                            LinkedHashMap::new,
                            Collectors.toList()));
            series.values().stream().filter(each -> each.size() > 2).forEach(search::search);
        }
    }

    private void search(List<Integer> candidates) {
        List<Integer> open = Lists.reverse(pass(Lists.reverse(pass(candidates, true)), false));
        if (open.size() < candidates.size()) {
            pass(Lists.reverse(pass(open, true)), false);
        }
    }

    private Hint hint(int index) {
        Line line = lines.get(index);
        if (line.is(Trait.BOOKING)) {
            return Hint.NONE;
        }
        if (line.is(Trait.FORMULA) || line.soundsLikeTotal()) {
            return Hint.NAME;
        }
        boolean standsOut = line.lastDescendant() > index
                || line.is(Trait.BOLD)
                        != lines.get(index == 0 ? lines.size() / 2 : index - 1).is(Trait.BOLD)
                || line.is(Trait.INCOMPLETE)
                || (line.label().isEmpty() && !lines.get(0).label().isEmpty())
                || (Wording.NATION.isIn(line.label())
                        && !Wording.NATION.isIn(
                                lines.get(index == 0 ? 1 : index - 1).label()))
                || Wording.COUNTRY_GROUP.isIn(line.label())
                || isResult(line);
        return standsOut ? Hint.STYLE : Hint.NONE;
    }

    static boolean isResult(Line line) {
        return line.cells().size() <= MAX_LABELS_OF_AN_ACCOUNT
                && (Lists.reverse(line.path()).stream().limit(1).anyMatch(Wording.BOTTOM_LINE::isIn)
                        || Wording.BOTTOM_LINE.isIn(line.label())
                        || Wording.RESULT.isIn(line.label()));
    }

    /** Returns the lines that are part of no other. */
    private List<Integer> pass(List<Integer> order, boolean downwards) {
        List<Integer> stack = new ArrayList<>();
        silentTotals = 0;
        for (int index : order) {
            Cancellation.poll();
            Line line = lines.get(index);
            boolean heads = line.lastDescendant() > index;
            // A booking may well equal those before it, as a payment does its invoices.
            boolean mayBeTotal = !line.is(Trait.BOOKING) || line.soundsLikeTotal();
            // A line that is indented under a total or a result need not be a part of it.
            boolean looksDown = heads && !(Wording.EDGE_TOTAL.isIn(line.label()) || isResult(line));
            if (!findings.has(index) && mayBeTotal && !(downwards && looksDown)) {
                List<Integer> parts = parts(index, stack);
                parts = parts.isEmpty() && downwards && (isResult(line) || followsTotals(stack))
                        ? terms(index, stack)
                        : parts;
                parts.forEach(part -> findings.markTerm(part, index));
                parts.clear();
            }
            // Whether or not they add up, the lines indented under one are no peers of those around it.
            while (!downwards && !stack.isEmpty() && stack.get(stack.size() - 1) <= line.lastDescendant()) {
                stack.remove(stack.size() - 1);
            }
            stack.add(index);
        }
        return stack;
    }

    /** The top of the stack that a line adds up from, as a view; empty if there is none. */
    private List<Integer> parts(int index, List<Integer> stack) {
        Line line = lines.get(index);
        Hint hint = hints[index];
        boolean atEdge = index == 0 || index == lines.size() - 1;
        Sum sum = new Sum(line.numbers().length);
        int best = stack.size();
        double bestBits = 0;
        for (int start = stack.size() - 1; start >= 0; start--) {
            int length = stack.size() - start;
            if (length > REACH && ((hint == Hint.NONE && !atEdge) || budget-- <= 0)) {
                break;
            }
            if (hint != Hint.NAME && line.lastDescendant() > index && stack.get(start) > line.lastDescendant()) {
                break;
            }
            sum.add(lines.get(stack.get(start)));
            if (hint == Hint.NONE && !hasNegatives && sum.exceeds(line)) {
                break;
            }
            Agreement agreement = sum.agreement(line, hint != Hint.NONE);
            if (agreement.places() > 0
                    && agreement.bits() >= bestBits
                    && (hint == Hint.NAME || sum.standsInFor(line))
                    && (suffices(agreement, index, stack, start)
                            || (sum.isOneLine() && isLikeOtherTotals(agreement, index, stack.get(start))))
                    && (best == stack.size() || agreement.bits() > bestBits || isWholeRun(stack, start))) {
                best = start;
                bestBits = agreement.bits();
                if (agreement.misses() == 0 && bestBits >= BITS_IF_SILENT && isWholeRun(stack, start)) {
                    break;
                }
            }
        }
        List<Integer> parts = stack.subList(best, stack.size());
        if (!parts.isEmpty()) {
            findings.add(index, Evidence.SUM, List.copyOf(parts), bestBits);
            silentTotals += hint == Hint.NAME || parts.size() == 1 ? 0 : 1;
            if (parts.get(0) > index) {
                leading.put(index, List.copyOf(parts));
            }
        }
        return parts;
    }

    /** Whatever it is called, a row under two totals may be their balance. */
    private boolean followsTotals(List<Integer> stack) {
        return areRows
                && stack.size() > 1
                && stack.subList(stack.size() - 2, stack.size()).stream().allMatch(findings::has);
    }

    /** The top of the stack of which a result is what remains, as a view; empty if there is none. */
    private List<Integer> terms(int index, List<Integer> stack) {
        Differences.Match match = Differences.find(lines.get(index), Lists.transform(stack, lines::get))
                .orElse(new Differences.Match(0, 0));
        List<Integer> terms = stack.subList(stack.size() - match.length(), stack.size());
        if (terms.isEmpty()
                || (!isResult(lines.get(index)) && (terms.size() != 2 || match.bits() < BITS_IF_SILENT))
                || (terms.size() == 1 && !findings.has(terms.get(0)))
                || isBreakdown(terms, index)
                || isTermOfNext(terms, index)) {
            return new ArrayList<>();
        }
        findings.add(index, Evidence.DIFFERENCE, List.copyOf(terms), match.bits());
        return terms;
    }

    /** In a balance sheet, net income is what remains of all other lines, and yet a part of the equity. */
    private boolean isTermOfNext(List<Integer> terms, int result) {
        if (result + 1 == lines.size() || hints[result + 1] != Hint.NAME) {
            return false;
        }
        Sum sum = findings.sum(List.of(result));
        for (int term : Lists.reverse(terms.subList(1, terms.size()))) {
            sum.add(lines.get(term));
            if (sum.agreement(lines.get(result + 1), false).bits() >= BITS_IF_STYLED) {
                return true;
            }
        }
        return false;
    }

    /** Under "Total income", "Net rents" is one more part, unless the lines between them are costs. */
    private boolean isBreakdown(List<Integer> terms, int result) {
        Line first = lines.get(terms.get(0));
        return first.lastDescendant() >= result
                || (first.soundsLikeTotal()
                        && !findings.has(terms.get(0))
                        && terms.stream()
                                .skip(1)
                                .noneMatch(term -> findings.has(term)
                                        || Wording.DEDUCTION.isIn(
                                                lines.get(term).label())));
    }

    /**
     * Of a = b + c in this order, either a is a total or c is a result. Something must tell which: a's look, other
     * totals that lead their parts, or parts that are named as kinds of a.
     */
    private void doubtLonePair() {
        leading.forEach((index, parts) -> {
            boolean hasCost = parts.stream()
                            .anyMatch(part ->
                                    Wording.DEDUCTION.isIn(lines.get(part).label()))
                    && !Wording.DEDUCTION.isIn(lines.get(index).label());
            if (areRows
                    && hints[index] == Hint.NONE
                    && (hasCost || (leading.size() == 1 && parts.size() == 2))
                    && parts.stream()
                            .noneMatch(part -> isKindOf(
                                    lines.get(part).label(), lines.get(index).label()))) {
                findings.doubt(index);
            }
        });
    }

    private static boolean isKindOf(String part, String whole) {
        return !Wording.DEDUCTION.isIn(part)
                && (!Collections.disjoint(Words.stems(Words.of(part)), Words.stems(Words.of(whole)))
                        || Stream.of(Wording.SEX, Wording.CATEGORY, Wording.RANGE, Wording.OTHER)
                                .anyMatch(wording -> wording.isIn(part)));
    }

    private boolean suffices(Agreement agreement, int index, List<Integer> stack, int start) {
        Line line = lines.get(index);
        int part = stack.get(start);
        boolean ownChildren = part > index && part <= line.lastDescendant();
        boolean whole = isWholeRun(stack, start);
        if (areRecords && agreement.places() < MIN_FITS_A_MISS * agreement.misses()) {
            return false;
        }
        if (start == stack.size() - 1) {
            return isCopyATotal(index, part, whole, ownChildren);
        }
        // The more runs are tried, the likelier one of them fits by chance.
        double bits = agreement.bits() - DoubleMath.log2(stack.size() - start);
        return switch (hints[index]) {
            case NAME -> whole || bits >= BITS_IF_NAMED;
            case STYLE -> (ownChildren && whole) ? agreement.bits() >= 1 : bits >= BITS_IF_STYLED;
            // A rate among other indicators may have components, but no one sums it with them.
            case NONE ->
                !(areRows && Wording.PERCENTAGE.isIn(line.label()))
                        && (agreement.misses() == 0 || agreement.places() > 2)
                        && (agreement.places() > 1 || (part < index && line.numbers().length == 1))
                        && agreement.bits()
                                >= (areRecords ? BITS_IF_STYLED : BITS_IF_SILENT) + DoubleMath.log2(lines.size());
        };
    }

    /** A copy of one line is a total if it says so, or heads that line alone. */
    private boolean isCopyATotal(int index, int part, boolean whole, boolean ownChildren) {
        Line line = lines.get(index);
        if (line.is(Trait.BOOKING)) {
            return false;
        }
        boolean isNamed = hints[index] == Hint.NAME || (part < index && isResult(line));
        if (findings.has(part) && isNamed && part < index) {
            return true;
        }
        return whole && ((isNamed && hints[part] != Hint.NAME) || ownChildren);
    }

    /** Where totals stand unannounced beside their parts, so does that of a state with one district. */
    private boolean isLikeOtherTotals(Agreement agreement, int index, int part) {
        Line line = lines.get(index);
        return silentTotals > 1
                && agreement.misses() == 0
                && !line.is(Trait.BOOKING)
                && Arrays.stream(line.numbers())
                                .filter(number -> Math.abs(number) > 0)
                                .distinct()
                                .count()
                        > 2
                && !line.label().equals(lines.get(part).label());
    }

    /** Whether a run ends where a reader would expect: at the table's or a section's edge, or at another total. */
    private boolean isWholeRun(List<Integer> stack, int start) {
        if (start == 0) {
            return true;
        }
        int end = stack.get(start);
        int beyond = stack.get(start - 1);
        return lines.get(beyond).group() != lines.get(end).group() || (findings.has(beyond) && !findings.has(end));
    }
}
