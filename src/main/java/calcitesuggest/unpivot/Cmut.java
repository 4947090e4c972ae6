package calcitesuggest.unpivot;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The greedy algorithm for the Compatibility-Maximizing Unpivot Table of Yan and He, "Auto-Suggest" (SIGMOD 2020),
 * section 4.4.
 *
 * <p>The objective is the mean compatibility inside a set of two or more vertices, less the mean across its border.
 * The exact problem is NP-complete. This starts from the most compatible pair, and keeps adding the vertex most
 * compatible with the set, in O(vertices²). Ties go to the first vertex.
 */
final class Cmut {
    /** The set after one step. */
    record Step(List<Integer> vertices, double objective) {}

    private Cmut() {}

    /** Every step that leaves a vertex outside, best first. The matrix is symmetric, with zeros on its diagonal. */
    static List<Step> solve(double[][] compatibility) {
        int count = compatibility.length;
        List<Step> steps = new ArrayList<>();
        List<Integer> chosen = new ArrayList<>();
        List<Integer> rest = new ArrayList<>(IntStream.range(0, count).boxed().toList());
        double[] towardsChosen = new double[count];
        double inside = 0;
        while (rest.size() > 1) {
            Integer next = chosen.isEmpty()
                    ? endOfBestPair(compatibility)
                    : rest.stream()
                            .max(Comparator.comparingDouble(vertex -> towardsChosen[vertex]))
                            .orElseThrow();
            rest.remove(next);
            chosen.add(next);
            inside += towardsChosen[next];
            double across = 0;
            for (int vertex : rest) {
                towardsChosen[vertex] += compatibility[next][vertex];
                across += towardsChosen[vertex];
            }
            int size = chosen.size();
            if (size >= 2) {
                double objective = inside / (size * (size - 1) / 2.0) - across / (size * rest.size());
                steps.add(new Step(chosen.stream().sorted().toList(), objective));
            }
        }
        steps.sort(Comparator.comparingDouble(Step::objective).reversed());
        return steps;
    }

    private static int endOfBestPair(double[][] compatibility) {
        int best = 0;
        double highest = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < compatibility.length; i++) {
            for (int j = i + 1; j < compatibility.length; j++) {
                if (compatibility[i][j] > highest) {
                    highest = compatibility[i][j];
                    best = i;
                }
            }
        }
        return best;
    }
}
