package calcitesuggest.sheets.totals;

import calcitesuggest.Cancellation;
import calcitesuggest.sheets.Wording;
import calcitesuggest.sheets.totals.Aggregate.Evidence;
import calcitesuggest.sheets.totals.Line.Trait;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;

/**
 * Finds lines that are worked out from one or two earlier lines, wherever those stand: a result that is stated again, or
 * the change between two years. A label must announce it, and the arithmetic must hold in nearly every place.
 */
record Derivations(List<Line> lines, Findings findings) {
    private static final int MAX_LINES = 200;
    private static final int MIN_PLACES = 3;
    private static final double NEARLY_ALL = 0.9;
    private static final List<DoubleBinaryOperator> CHANGES = List.of(
            (a, b) -> a - b,
            (a, b) -> (a - b) / Math.abs(b),
            (a, b) -> 100 * (a - b) / Math.abs(b),
            (a, b) -> a / b,
            (a, b) -> 100 * a / b);

    /** Among the lines of an account. Only earlier lines count, so that sales never follow from costs and profit. */
    void findResults() {
        for (int index = 1; index < lines.size() && lines.size() <= MAX_LINES; index++) {
            Line line = lines.get(index);
            boolean isResult = Wording.RESULT.isIn(line.label()) && RunSums.isResult(line);
            if (findings.has(index) || line.is(Trait.BOOKING)) {
                continue;
            }
            // A copy that is a term of a sum, as net income is in a cash flow, is needed there.
            if (!findings.isAdditive(index) && (isResult || line.soundsLikeTotal())) {
                find(index, Evidence.COPY, List.of((a, b) -> a), true);
                find(index, Evidence.DERIVED, List.of(Double::sum), false);
            }
            if (isResult) {
                find(index, Evidence.DERIVED, List.of((a, b) -> a - b), false);
            }
        }
    }

    /** Among columns that are to be stacked, a change would count as one more period. */
    void findChanges() {
        for (int index = 2; index < lines.size() && lines.size() <= MAX_LINES; index++) {
            if (lines.get(index).path().stream().anyMatch(Wording.CHANGE::isIn)) {
                find(index, Evidence.DERIVED, CHANGES, false);
            }
        }
    }

    private void find(int index, Evidence evidence, List<DoubleBinaryOperator> formulas, boolean isCopy) {
        Cancellation.poll();
        double[] numbers = lines.get(index).numbers();
        int[] places = IntStream.range(0, numbers.length)
                .filter(place -> Math.abs(numbers[place]) > 0)
                .toArray();
        if (Arrays.stream(places)
                        .mapToDouble(place -> numbers[place])
                        .distinct()
                        .count()
                < MIN_PLACES) {
            return;
        }
        double step = Math.min(
                1,
                Arrays.stream(places)
                        .mapToDouble(place -> Sum.step(numbers[place]))
                        .min()
                        .orElseThrow());
        for (int a = index - 1; a >= 0 && !findings.has(index); a--) {
            for (int b = 0; b < index; b++) {
                for (DoubleBinaryOperator formula : formulas) {
                    // Two rows of data may well be equal, so only a total or a result counts as stated again.
                    boolean mayHold = isCopy ? a == b && (findings.has(a) || RunSums.isResult(lines.get(a))) : a != b;
                    if (mayHold && holds(numbers, places, step, formula, lines.get(a), lines.get(b))) {
                        findings.add(index, evidence, isCopy ? List.of(a) : List.of(a, b), 0);
                    }
                }
            }
        }
    }

    private static boolean holds(
            double[] numbers, int[] places, double step, DoubleBinaryOperator formula, Line a, Line b) {
        double missesLeft = (1 - NEARLY_ALL) * places.length;
        for (int place : places) {
            double error = Math.abs(numbers[place] - formula.applyAsDouble(a.numbers()[place], b.numbers()[place]));
            // The test fails for NaN too. Rounding explains one step, but not half of a number.
            boolean fits = error <= Math.min(1.01 * step, Math.abs(numbers[place]) / 2);
            missesLeft -= fits ? 0 : 1;
            if (missesLeft < 0) {
                return false;
            }
        }
        return true;
    }
}
