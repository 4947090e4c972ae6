package calcitesuggest.unpivot;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Finds columns that, row by row, add up a run of numeric columns beside them, or that are named as a mean and
 * average one. Collapsing such a column together with its parts would inflate every sum.
 *
 * <p>Prefix sums make the check of one run in one row constant, and nearly all runs fail in their first rows, so a pass
 * costs O(columns²). Totals found are set aside before the next pass, which finds the totals around subtotals.
 */
final class RowTotals {
    /** How many other numeric columns may stand between a column named as a total and its parts. */
    private static final int MAX_GAP = 3;

    /** Published parts are rounded, and a total that says so is believed more readily. */
    private static final double TOLERANCE = 0.001;

    private static final double NAMED_TOLERANCE = 0.02;
    private static final int ROWS_PER_MISFIT = 10;

    /** Without a telling name, this many rows must divide the total differently; fewer can be chance. */
    private static final int MIN_DIVISIONS = 3;

    /** That a column, in some rows, is the sum or the mean of a run. */
    @SuppressWarnings("ArrayRecordComponent") // claims are never compared
    private record Claim(double[] stated, int[] rows, boolean named, boolean isMean) {}

    private final List<ColumnTraits> columns;

    /** For each row, the sum of the columns before each position. */
    private final double[][] sums;

    private RowTotals(List<ColumnTraits> columns) {
        this.columns = columns;
        sums = new double[columns.get(0).numbers.length][columns.size() + 1];
        for (int row = 0; row < sums.length; row++) {
            for (int i = 0; i < columns.size(); i++) {
                double number = columns.get(i).numbers[row];
                sums[row][i + 1] = sums[row][i] + (Double.isNaN(number) ? 0 : number);
            }
        }
    }

    /** Each total's position, with the positions of its parts. */
    static Map<Integer, List<Integer>> find(List<ColumnTraits> all) {
        Map<Integer, List<Integer>> totals = new TreeMap<>();
        List<ColumnTraits> open =
                new ArrayList<>(all.stream().filter(ColumnTraits::isNumber).toList());
        boolean found = true;
        while (found && open.size() > 2) {
            RowTotals pass = new RowTotals(open);
            for (int i = 0; i < open.size(); i++) {
                List<Integer> parts = pass.partsOf(i);
                if (!parts.isEmpty()) {
                    totals.put(open.get(i).index(), parts);
                }
            }
            found = open.removeIf(column -> totals.containsKey(column.index()));
        }
        return totals;
    }

    private List<Integer> partsOf(int position) {
        ColumnTraits total = columns.get(position);
        boolean named = total.name.saysTotal();
        boolean averages = total.name.saysMean();
        // Zeros prove nothing, and would keep every run of a sparse table in the race.
        int[] rows = IntStream.range(0, sums.length)
                .filter(row -> Math.abs(total.numbers[row]) > 0)
                .toArray();
        Claim sum = new Claim(total.numbers, rows, named, false);
        Claim mean = new Claim(total.numbers, rows, true, true);
        for (int gap = 0; gap <= (named ? MAX_GAP : 0); gap++) {
            for (int length = 2; length < columns.size(); length++) {
                for (int start : new int[] {position - gap - length, position + gap + 1}) {
                    int end = start + length;
                    boolean inside = start >= 0 && end <= columns.size();
                    if (inside
                            && (holds(sum, start, end)
                                    || (averages && isSeries(start, end) && holds(mean, start, end)))) {
                        return columns.subList(start, end).stream()
                                .map(ColumnTraits::index)
                                .toList();
                    }
                }
            }
        }
        return List.of();
    }

    /** Any estimate lies near the mean of rival estimates or of its own bounds, so only a series is averaged. */
    private boolean isSeries(int start, int end) {
        return columns.get(start).name.family().equals(columns.get(end - 1).name.family());
    }

    private boolean holds(Claim claim, int start, int end) {
        double tolerance = claim.named ? NAMED_TOLERANCE : TOLERANCE;
        int fits = 0;
        int misfits = 0;
        for (int row : claim.rows) {
            double computed = (sums[row][end] - sums[row][start]) / (claim.isMean ? end - start : 1);
            if (Math.abs(computed - claim.stated[row]) <= tolerance * Math.abs(claim.stated[row])) {
                fits++;
            } else if (++misfits > 2 + fits / ROWS_PER_MISFIT) {
                return false;
            }
        }
        return misfits <= fits / ROWS_PER_MISFIT && divisions(claim, start, end) >= (claim.named ? 1 : MIN_DIVISIONS);
    }

    /** In how many ways the rows divide the total among several parts, told apart by the largest part's share. */
    private int divisions(Claim claim, int start, int end) {
        Set<Long> percentages = new HashSet<>();
        for (int row : claim.rows) {
            double largest = 0;
            for (ColumnTraits part : columns.subList(start, end)) {
                largest = Math.abs(part.numbers[row]) > largest ? Math.abs(part.numbers[row]) : largest;
            }
            percentages.add(Math.round(100 * largest / Math.abs(claim.stated[row])));
        }
        percentages.remove(100L);
        return percentages.size();
    }
}
