package calcitesuggest.sheets.properties;

import static calcitesuggest.model.Feature.flag;
import static calcitesuggest.model.Feature.number;
import static calcitesuggest.sheets.properties.PaperFeatures.share;

import calcitesuggest.model.Feature;
import calcitesuggest.sheets.Wording;
import calcitesuggest.sheets.totals.Aggregate.Evidence;
import com.google.common.collect.Lists;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;

/**
 * Signs of a column that is the whole of others though it does not add up from them, because parts are missing or are
 * given as percentages; and signs that "Total" in a header only names a measure, as in "Total assets".
 */
final class WholeColumnFeatures {
    private static final String GROUP = "arithmetic";
    /** The mismatch where there is nothing to compare: a factor of e to this power. */
    private static final double NO_FIT = 5;

    private static final int ROWS_COMPARED = 15;

    private WholeColumnFeatures() {}

    static List<Feature<TableSample>> all() {
        return List.of(
                number(GROUP, "named_whole_mismatch", table -> mismatch(table, i -> isNamed(table, i))),
                number(
                        GROUP,
                        "edge_whole_mismatch",
                        table -> mismatch(table, i -> i == 0 || i == table.paths.size() - 1)),
                number(GROUP, "hundred_mismatch", WholeColumnFeatures::hundredMismatch),
                number(
                        GROUP,
                        "named_column_sums",
                        table -> table.table.aggregateColumns().stream()
                                .filter(column -> column.evidence() == Evidence.SUM && isWhole(column.label()))
                                .count()),
                number(GROUP, "named_whole_leaf_share", table -> share(table.leaves(), WholeColumnFeatures::isWhole)),
                flag(GROUP, "first_column_is_named_whole", table -> !table.paths.isEmpty() && isNamed(table, 0)),
                flag(
                        GROUP,
                        "last_column_is_named_whole",
                        table -> !table.paths.isEmpty() && isNamed(table, table.paths.size() - 1)),
                number(
                        GROUP,
                        "shortest_whole_label",
                        table -> table.paths.stream()
                                .flatMap(List::stream)
                                .filter(WholeColumnFeatures::isWhole)
                                .mapToInt(label -> label.split(" ", -1).length)
                                .min()
                                .orElse(Integer.MAX_VALUE)),
                flag(GROUP, "lone_column_beside_group", WholeColumnFeatures::loneColumnBesideGroup),
                flag(
                        GROUP,
                        "column_says_difference",
                        table -> table.paths.stream().anyMatch(says(Wording.DIFFERENCE::isIn))));
    }

    private static boolean isWhole(String label) {
        return Wording.TOTAL.isIn(label) || Wording.WHOLE.isIn(label) || Wording.NATION.isIn(label);
    }

    private static Predicate<List<String>> says(Predicate<String> test) {
        return path -> path.stream().anyMatch(test);
    }

    private static boolean isNamed(TableSample table, int column) {
        return says(WholeColumnFeatures::isWhole).test(table.paths.get(column));
    }

    /** Whether a column with one label stands first or last, next to columns with a shared heading over their own. */
    private static boolean loneColumnBesideGroup(TableSample table) {
        return table.paths.size() > 2
                && List.of(table.paths, Lists.reverse(table.paths)).stream()
                        .anyMatch(paths -> paths.get(0).size() < paths.get(1).size()
                                && paths.get(1).size() == paths.get(2).size()
                                && paths.get(1).get(0).equals(paths.get(2).get(0)));
    }

    /** How near any of some columns comes to the sum of a run of its neighbours, of each or of every second. */
    private static double mismatch(TableSample table, IntPredicate isCandidate) {
        return IntStream.range(0, table.paths.size())
                .filter(isCandidate)
                .mapToDouble(column -> IntStream.of(-2, -1, 1, 2)
                        .mapToDouble(step -> mismatch(table, table.numbers.get(column), column + step, step))
                        .min()
                        .orElseThrow())
                .min()
                .orElse(NO_FIT);
    }

    private static double hundredMismatch(TableSample table) {
        double[] hundreds = new double[table.dataRows.size()];
        Arrays.fill(hundreds, 100);
        return IntStream.range(0, Math.min(4, table.paths.size()))
                .mapToDouble(start -> IntStream.rangeClosed(1, 3)
                        .mapToDouble(step -> mismatch(table, hundreds, start, step))
                        .min()
                        .orElseThrow())
                .min()
                .orElse(NO_FIT);
    }

    /** Of the runs of two or more columns from a start, the least median of |log(sum / whole)| over the rows. */
    private static double mismatch(TableSample table, double[] whole, int start, int step) {
        double best = NO_FIT;
        if (start < 0 || start >= table.numbers.size()) {
            return best;
        }
        int[] rows = IntStream.range(0, whole.length)
                .filter(row -> whole[row] > 0 && !Double.isNaN(table.numbers.get(start)[row]))
                .limit(ROWS_COMPARED)
                .toArray();
        double[] sums = new double[rows.length];
        for (int column = start; rows.length > 0 && column >= 0 && column < table.numbers.size(); column += step) {
            double[] numbers = table.numbers.get(column);
            Arrays.setAll(sums, i -> sums[i] + (numbers[rows[i]] > 0 ? numbers[rows[i]] : 0));
            double[] errors = new double[rows.length];
            Arrays.setAll(errors, i -> Math.min(NO_FIT, Math.abs(StrictMath.log(sums[i] / whole[rows[i]]))));
            best = column == start ? best : Math.min(best, StatUtils.percentile(errors, 50));
        }
        return best;
    }
}
