package calcitesuggest.unpivot;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * How likely two columns of one table are to collapse together, worked out on demand.
 *
 * <p>Scoring all pairs of a wide table would take millions of tree walks. So the table is cut, between its least
 * compatible neighbours, into a bounded number of runs, and one column stands for each run. A narrow table has a run
 * for each column.
 */
public final class Compatibility {
    private static final int MAX_RUNS = 20;

    private final TableTraits table;
    private final ToDoubleFunction<ColumnPair> model;
    private final Map<Integer, Double> known = new HashMap<>();

    /** The first column of each run, then the table's width. */
    private final List<Integer> borders = new ArrayList<>();

    public Compatibility(TableTraits table, ToDoubleFunction<ColumnPair> model) {
        this.table = table;
        this.model = model;
        borders.add(0);
        IntStream.range(1, table.width())
                .boxed()
                .sorted(Comparator.comparingDouble(column -> of(column - 1, column)))
                .limit(MAX_RUNS - 1)
                .sorted()
                .forEach(borders::add);
        borders.add(table.width());
    }

    double of(int one, int other) {
        int first = Math.min(one, other);
        int second = Math.max(one, other);
        return known.computeIfAbsent(
                first * table.width() + second, unused -> model.applyAsDouble(new ColumnPair(table, first, second)));
    }

    List<Integer> borders() {
        return borders;
    }

    /** The sets of columns that greedy CMUT passes through, best first. */
    public List<List<Integer>> cmutSets(int limit) {
        int runs = borders.size() - 1;
        double[][] matrix = new double[runs][runs];
        for (int i = 0; i < runs; i++) {
            for (int j = 0; j < runs; j++) {
                matrix[i][j] = i == j ? 0 : of(middleOf(i), middleOf(j));
            }
        }
        return Cmut.solve(matrix).stream()
                .limit(limit)
                .map(step -> step.vertices().stream()
                        .flatMap(run -> IntStream.range(borders.get(run), borders.get(run + 1))
                                .boxed())
                        .toList())
                .toList();
    }

    private int middleOf(int run) {
        return (borders.get(run) + borders.get(run + 1)) / 2;
    }
}
