package calcitesuggest.sheets.totals;

import calcitesuggest.Cancellation;
import calcitesuggest.sheets.Wording;
import calcitesuggest.sheets.totals.Aggregate.Evidence;
import calcitesuggest.sheets.totals.Sum.Agreement;
import com.google.common.collect.Lists;
import com.google.common.math.DoubleMath;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Finds lines that are the sum of a run of their neighbours. A pass keeps a stack of the lines seen; a total replaces
 * its parts there, so totals of totals are found too. The less a line announces itself, the less likely by chance its
 * agreement must be. Each line is compared with a bounded number of runs, so time is linear.
 */
final class RunSums {
    private static final int REACH = 64;

    /** In all, longer runs may cover the table this many times. */
    private static final long LONG_RUNS = 8;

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
    private final Hint[] hints;

    /** Steps left for runs longer than {@link #REACH}. */
    private long budget;

    private RunSums(List<Line> lines, Findings findings) {
        this.lines = lines;
        this.findings = findings;
        hints = new Hint[lines.size()];
        Arrays.setAll(hints, this::hint);
        budget = REACH * REACH + LONG_RUNS * lines.size();
    }

    /** @param candidates the indexes of the lines that take part, in order */
    static void find(List<Line> lines, List<Integer> candidates, Findings findings) {
        RunSums search = new RunSums(lines, findings);
        List<Integer> open = search.pass(candidates, true, Hint.STYLE);
        open = Lists.reverse(search.pass(Lists.reverse(open), false, Hint.NONE));
        open = search.pass(open, true, Hint.NONE);
        search.pass(Lists.reverse(open), false, Hint.STYLE);
    }

    private Hint hint(int index) {
        Line line = lines.get(index);
        if (line.isFormula() || line.soundsLikeTotal()) {
            return Hint.NAME;
        }
        boolean standsOut = line.lastDescendant() > index
                || line.isBold()
                        != lines.get(index == 0 ? lines.size() / 2 : index - 1).isBold()
                || (line.label().isEmpty() && !lines.get(0).label().isEmpty())
                || Wording.NATION.isIn(line.label())
                || Wording.BOTTOM_LINE.isIn(line.label());
        return standsOut ? Hint.STYLE : Hint.NONE;
    }

    /** Returns the lines that are part of no other. */
    private List<Integer> pass(List<Integer> order, boolean downwards, Hint least) {
        List<Integer> stack = new ArrayList<>();
        for (int index : order) {
            Cancellation.poll();
            Line line = lines.get(index);
            boolean heads = line.lastDescendant() > index;
            if (!findings.has(index) && hints[index].compareTo(least) >= 0 && !(downwards && heads)) {
                List<Integer> parts = parts(index, stack);
                parts.forEach(findings::markAdditive);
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
            if (hint == Hint.NONE && sum.exceeds(line)) {
                break;
            }
            Agreement agreement = sum.agreement(line, hint != Hint.NONE);
            if (agreement.places() > 0
                    && agreement.bits() >= bestBits
                    && (hint == Hint.NAME || sum.standsInFor(line))
                    && suffices(agreement, index, stack, start)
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
            findings.add(index, Evidence.SUM, parts, bestBits);
        }
        return parts;
    }

    private boolean suffices(Agreement agreement, int index, List<Integer> stack, int start) {
        Line line = lines.get(index);
        int part = stack.get(start);
        boolean ownChildren = part > index && part <= line.lastDescendant();
        boolean whole = isWholeRun(stack, start);
        if (start == stack.size() - 1) {
            // A copy of one line is a total only if it says so, or heads that line alone.
            return whole && ((hints[index] == Hint.NAME && hints[part] != Hint.NAME) || ownChildren);
        }
        // The more runs are tried, the likelier one of them fits by chance.
        double bits = agreement.bits() - DoubleMath.log2(stack.size() - start);
        return switch (hints[index]) {
            case NAME -> whole || bits >= BITS_IF_NAMED;
            case STYLE -> (ownChildren && whole) ? agreement.bits() >= 1 : bits >= BITS_IF_STYLED;
            case NONE ->
                agreement.places() > (agreement.misses() == 0 ? 1 : 2)
                        && agreement.bits() >= BITS_IF_SILENT + DoubleMath.log2(lines.size());
        };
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
