package calcitesuggest.benchmark;

import com.google.common.base.Stopwatch;
import com.google.common.math.Quantiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The arithmetic and spelling of timings. */
final class Figures {
    private Figures() {}

    static double seconds(Stopwatch watch) {
        return watch.elapsed().toNanos() / 1e9;
    }

    static double median(List<Double> times) {
        return Quantiles.median().compute(times);
    }

    static double median(int runs, Supplier<Double> run) {
        return median(Stream.generate(run).limit(runs).toList());
    }

    /** The median of one against that of the other. They take turns, so that a change of load touches both. */
    static String inTurns(int runs, Supplier<Double> one, Supplier<Double> other) {
        List<Double> ones = new ArrayList<>();
        List<Double> others = new ArrayList<>();
        for (int run = 0; run < runs; run++) {
            ones.add(one.get());
            others.add(other.get());
        }
        return against(median(ones), median(others));
    }

    static String time(double seconds) {
        return seconds < 1 ? Math.round(seconds * 1000) + " ms" : String.format(Locale.ROOT, "%.1f s", seconds);
    }

    /** The time, then its ratio to another. */
    static String against(double seconds, double reference) {
        double ratio = seconds / reference;
        return time(seconds) + String.format(Locale.ROOT, ratio < 0.1 ? " (%.3f)" : " (%.2f)", ratio);
    }
}
