package calcitesuggest.pivot;

import com.google.common.base.Preconditions;
import com.google.common.collect.MinMaxPriorityQueue;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * The affinity-maximizing pivot table (Yan and He, Auto-Suggest, SIGMOD 2020, section 4.3): splits n dimensions into
 * two sides, neither empty, so that the affinities within the sides less those across them are greatest.
 *
 * <p>The paper takes a minimum cut by Stoer-Wagner, which is wrong once an affinity is negative; the problem then holds
 * maximum cut and is NP-hard. So up to {@link #MAX_ENUMERATED} dimensions every split is tried, in O(n 2^n). Beyond,
 * a hill climb starts from each dimension, in O(n^2) a step, and the result may fall short of the best.
 */
public final class Ampt {
    /** A side is a bit set in a long. */
    public static final int MAX_DIMENSIONS = Long.SIZE - 1;

    static final int MAX_ENUMERATED = 20;

    /** Rounding errors must not pass for progress, or a climb could circle. */
    private static final double MIN_GAIN = 1e-9;

    private static final Comparator<Split> BEST_FIRST =
            Comparator.comparingDouble(Split::objective).reversed().thenComparingLong(Split::side);

    /** A split, named by the bits of the side that lacks the first dimension. */
    public record Split(long side, double objective) {}

    private final double[][] affinities;
    private final long all;

    /** Takes a symmetric matrix with zeros on its diagonal. */
    public Ampt(double[][] affinities) {
        Preconditions.checkArgument(affinities.length >= 2 && affinities.length <= MAX_DIMENSIONS);
        this.affinities = affinities;
        this.all = -1L >>> (Long.SIZE - affinities.length);
    }

    /** The best splits, best first. */
    public List<Split> best(int limit) {
        return (affinities.length <= MAX_ENUMERATED ? enumerate(limit) : searchLocally())
                .sorted(BEST_FIRST)
                .limit(limit)
                .toList();
    }

    /** The paper's equation 1. */
    public double objective(long side) {
        double sum = 0;
        for (int i = 0; i < affinities.length; i++) {
            for (int j = i + 1; j < affinities.length; j++) {
                sum += together(side, i, j) ? affinities[i][j] : -affinities[i][j];
            }
        }
        return sum;
    }

    /** In Gray code order, where each split differs from the last by one move. */
    private Stream<Split> enumerate(int limit) {
        MinMaxPriorityQueue<Split> best =
                MinMaxPriorityQueue.orderedBy(BEST_FIRST).maximumSize(limit).create();
        long side = 0;
        double objective = objective(side);
        for (long step = 1; step < 1L << (affinities.length - 1); step++) {
            int moved = Long.numberOfTrailingZeros(step) + 1;
            objective += gain(side, moved);
            side ^= 1L << moved;
            best.add(new Split(side, objective));
        }
        return best.stream();
    }

    private Stream<Split> searchLocally() {
        return IntStream.range(0, affinities.length)
                .mapToLong(start -> 1L << start)
                .flatMap(start -> LongStream.of(start, climb(start)))
                .map(side -> (side & 1) == 0 ? side : all ^ side)
                .distinct()
                .mapToObj(side -> new Split(side, objective(side)));
    }

    private long climb(long start) {
        long side = start;
        while (true) {
            long best = side;
            double bestGain = MIN_GAIN;
            for (int moved = 0; moved < affinities.length; moved++) {
                long next = side ^ (1L << moved);
                double gain = gain(side, moved);
                if (next != 0 && next != all && gain > bestGain) {
                    best = next;
                    bestGain = gain;
                }
            }
            if (best == side) {
                return side;
            }
            side = best;
        }
    }

    /** What the objective gains when one dimension changes sides. */
    private double gain(long side, int moved) {
        double gain = 0;
        for (int other = 0; other < affinities.length; other++) {
            gain += 2 * (together(side, moved, other) ? -affinities[moved][other] : affinities[moved][other]);
        }
        return gain;
    }

    private static boolean together(long side, int first, int second) {
        return (((side >> first) ^ (side >> second)) & 1) == 0;
    }
}
