package calcitesuggest.sheets.totals;

import com.google.common.math.DoubleMath;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.CombinatoricsUtils;

/** A running sum of lines, and how well another line agrees with it within rounding. */
final class Sum {
    private static final int MAX_DECIMALS = 6;
    private static final double FLOATING_ERROR = 1e-9;

    /** Rounding explains no larger a share of a total than this. */
    private static final double MAX_ROUNDING = 0.03;

    /** Agencies blur counts for privacy, so a total that is called one may be off by this share. */
    private static final double BLUR = 0.002;

    private static final double MAX_BITS = 20;

    /** Shares follow from the counts beside them, so their digits are little further evidence. */
    private static final double MAX_BITS_OF_A_SHARE = 3;

    /** With this much evidence, most places may be rates and averages, which do not add up. */
    private static final double BITS_FOR_A_MINORITY = 20;

    /**
     * How well a line agrees with a sum.
     *
     * @param places in how many places they agree
     * @param misses in how many they do not
     * @param bits how unlikely that is by chance, as minus its binary logarithm
     */
    record Agreement(int places, int misses, double bits) {
        static final Agreement NONE = new Agreement(0, 0, 0);
    }

    private final double[] sums;
    private final double[] largest;
    private final double[] smallest;
    private final double[] steps;
    private final int[] present;
    private final int[] nonZero;
    private int count;
    private int linesWithNumbers;

    Sum(int places) {
        sums = new double[places];
        largest = new double[places];
        smallest = new double[places];
        steps = new double[places];
        present = new int[places];
        nonZero = new int[places];
    }

    static Sum of(List<Line> lines) {
        Sum sum = new Sum(lines.get(0).numbers().length);
        lines.forEach(sum::add);
        return sum;
    }

    void add(Line line) {
        add(line, 1);
    }

    void add(Line line, int sign) {
        count++;
        boolean hasNumber = false;
        for (int i = 0; i < sums.length; i++) {
            double number = sign * line.numbers()[i];
            if (!Double.isNaN(number)) {
                sums[i] += number;
                largest[i] = present[i] == 0 ? number : Math.max(largest[i], number);
                smallest[i] = present[i]++ == 0 ? number : Math.min(smallest[i], number);
                if (number != 0) {
                    hasNumber = true;
                    steps[i] = nonZero[i]++ == 0 ? step(number) : Math.min(steps[i], step(number));
                }
            }
        }
        linesWithNumbers += hasNumber ? 1 : 0;
    }

    int count() {
        return count;
    }

    /** The power of ten to which a number seems rounded. */
    static double step(double number) {
        double step = 1;
        if (number % 1 == 0) {
            while (number % (10 * step) == 0) {
                step *= 10;
            }
            return step;
        }
        for (int decimals = 0; decimals < MAX_DECIMALS; decimals++) {
            step /= 10;
            if (DoubleMath.fuzzyEquals(number / step, Math.rint(number / step), 1e-6)) {
                break;
            }
        }
        return step;
    }

    /** @param lenient whether the line's label or look announces a total */
    Agreement agreement(Line total, boolean lenient) {
        int compared = 0;
        int places = 0;
        double bits = 0;
        double blurredBits = 0;
        double previous = Double.NaN;
        for (int i = 0; i < sums.length; i++) {
            double number = total.numbers()[i];
            if (Double.isNaN(number) || present[i] == 0 || (number == 0 && sums[i] == 0)) {
                continue;
            }
            double error = Math.abs(number - sums[i]);
            if (error <= tolerance(i, number, lenient)) {
                places++;
                // A figure that stands again, and a sum that equals one of its terms, are no further evidence.
                boolean isNew = nonZero[i] > 1 && number != previous && number != largest[i] && number != smallest[i];
                double surprise = isNew ? surprise(number, Math.max(2 * error, steps[i])) : 0;
                previous = number;
                if (error <= tolerance(i, number, false)) {
                    bits += surprise;
                } else {
                    // Series that run side by side are near each other in many places, all by one chance.
                    blurredBits = Math.max(blurredBits, surprise);
                }
                compared++;
            } else if (present[i] == count || number < sums[i] || !lenient) {
                compared++;
            }
        }
        bits += blurredBits;
        if (!lenient && places > 0) {
            // Among many places, some agree by chance.
            bits = Math.max(0, bits - CombinatoricsUtils.binomialCoefficientLog(compared, places) / Math.log(2));
        }
        boolean enough = 2 * places >= compared
                || (5 * places >= compared && bits >= BITS_FOR_A_MINORITY)
                || (places > 2 && bits >= (lenient ? 1 : 3) * BITS_FOR_A_MINORITY);
        return enough ? new Agreement(places, compared - places, bits) : Agreement.NONE;
    }

    private static double surprise(double number, double precision) {
        double most = Math.abs(number) < 1 ? MAX_BITS_OF_A_SHARE : MAX_BITS;
        return Math.max(0, Math.min(most, DoubleMath.log2(Math.abs(number) / precision)));
    }

    /** How unlikely it is by chance that a line is the mean in every place; 0 if it is not. */
    double bitsAsMean(Line mean) {
        double bits = 0;
        for (int i = 0; i < sums.length; i++) {
            double number = mean.numbers()[i];
            if (!Double.isNaN(number) && present[i] > 1 && largest[i] > smallest[i]) {
                double precision = Math.max(steps[i], Math.min(1, number == 0 ? 1 : step(number)));
                if (Math.abs(number - sums[i] / present[i]) > precision) {
                    return 0;
                }
                // Means gather in the middle of their terms' range.
                bits += Math.max(0, Math.min(MAX_BITS, DoubleMath.log2((largest[i] - smallest[i]) / precision) - 3));
            }
        }
        return bits;
    }

    /** What a total has in a place beyond these lines and their rounding; 0 if nothing, or if they may be rates. */
    double remainder(Line total, int place) {
        double rest = total.numbers()[place] - sums[place];
        double rounding = Math.max(steps[place] * (count + 1) / 2, BLUR * total.numbers()[place]);
        return nonZero[place] > 1 && smallest[place] >= 0 && rest > rounding ? rest : 0;
    }

    /** Whether a line is at least this sum in nearly all places, as a total with further parts is. */
    boolean fallsShortOf(Line total) {
        return share(total, (i, number) -> smallest[i] >= 0 && number * (1 + BLUR) >= sums[i]) > 0.8;
    }

    /**
     * Whether a line could be the whole of these and further ones. Its counts are at least their sum, which is a given part
     * of them, and its rates lie among theirs. Shares that come to 100 are no parts of a count.
     */
    boolean isPartOf(Line whole, double part) {
        PlaceTest counts = (i, number) -> smallest[i] >= 0
                && nonZero[i] > 1
                && number > largest[i]
                && number * (1 + MAX_ROUNDING) >= sums[i]
                && sums[i] >= part * number
                && (number <= 100 || Math.abs(sums[i] - 100) > 1);
        PlaceTest rates = (i, number) -> smallest[i] <= number && number <= largest[i];
        return 3 * share(whole, counts) >= 1
                && share(whole, (i, number) -> counts.holds(i, number) || rates.holds(i, number)) > 0.8;
    }

    /** The share of places in which the sum is within some part of a line. */
    double shareNear(Line total, double part) {
        return share(total, (i, number) -> Math.abs(number - sums[i]) <= part * Math.abs(number));
    }

    /** Whether the sum is about so many times a line in most places. */
    boolean isMultipleOf(Line total, int times) {
        return share(total, (i, number) -> number > 0 && Math.abs(sums[i] - times * number) <= MAX_ROUNDING * sums[i])
                > 0.5;
    }

    /** Whether the sum is so many times a line to the last digit, in most places. */
    boolean isExactMultipleOf(Line total, int times) {
        return share(total, (i, number) -> isExactly(i, times * number)) > 0.5;
    }

    /** How unlikely by chance the places are in which a line is the sum to the last digit. */
    double exactBits(Line total) {
        return IntStream.range(0, sums.length)
                .filter(i -> nonZero[i] > 1 && isExactly(i, total.numbers()[i]))
                .mapToDouble(i -> surprise(total.numbers()[i], steps[i]))
                .sum();
    }

    private boolean isExactly(int place, double number) {
        return Math.abs(number - sums[place]) <= FLOATING_ERROR * Math.abs(number);
    }

    /** The share of places in which a line lies between the least and the greatest of the summed ones. */
    double shareBetween(Line middle) {
        return share(middle, (i, number) -> smallest[i] <= number && number <= largest[i]);
    }

    private double tolerance(int place, double total, boolean lenient) {
        double size = Math.abs(total);
        if (count == 1) {
            return FLOATING_ERROR * size;
        }
        double step = Math.min(1, Math.min(steps[place], total == 0 ? 1 : step(total)));
        double rounding = Math.min(step * Math.min((count + 1) / 2.0, Math.sqrt(count + 1.0)), MAX_ROUNDING * size);
        return Math.max(rounding, (lenient ? BLUR : FLOATING_ERROR) * size) * (1 + FLOATING_ERROR);
    }

    /** Whether the lines have numbers in most places where another has, so that little is lost without it. */
    boolean standsInFor(Line total) {
        long lead = 0;
        for (int i = 0; i < sums.length; i++) {
            lead += Double.isNaN(total.numbers()[i]) ? 0 : present[i] > 0 ? 1 : -1;
        }
        return lead >= 0;
    }

    /** Whether adding more lines is hopeless, since most places are already past the total. */
    boolean exceeds(Line total) {
        return share(total, (i, number) -> number > 0 && sums[i] > (1 + MAX_ROUNDING) * number) > 0.9;
    }

    /** The share of places in which a line is above each of the summed ones, and they come to at least a part of it. */
    double shareCovered(Line total, double part) {
        return share(total, (i, number) -> number >= largest[i] && sums[i] >= part * number);
    }

    /** The share of places in which a line lies among summed ones that are of one order of magnitude. */
    double shareAmid(Line middle) {
        return share(
                middle, (i, number) -> smallest[i] <= number && number <= largest[i] && largest[i] <= 20 * smallest[i]);
    }

    /** The share of places in which a line is the mean of the summed ones. */
    double shareMean(Line mean) {
        return share(
                mean,
                (i, number) ->
                        Math.abs(number - sums[i] / present[i]) <= Math.max(Math.min(1, steps[i]), BLUR * number));
    }

    @FunctionalInterface
    private interface PlaceTest {
        boolean holds(int place, double number);
    }

    private double share(Line line, PlaceTest test) {
        int compared = 0;
        int held = 0;
        for (int i = 0; i < sums.length; i++) {
            if (!Double.isNaN(line.numbers()[i]) && present[i] > 0) {
                compared++;
                held += test.holds(i, line.numbers()[i]) ? 1 : 0;
            }
        }
        return held / (double) Math.max(1, compared);
    }

    /** Whether some line has no number in a place. */
    boolean lacksTerm(int place) {
        return present[place] < count;
    }

    /** Whether a line has several of its numbers, and no other. */
    boolean isCopiedBy(Line copy) {
        Agreement agreement = agreement(copy, false);
        return agreement.misses() == 0 && agreement.places() > 1;
    }

    /** Whether all its lines but one hold only zeros. */
    boolean isOneLine() {
        return linesWithNumbers == 1;
    }
}
