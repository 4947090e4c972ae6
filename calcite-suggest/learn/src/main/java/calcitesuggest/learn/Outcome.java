package calcitesuggest.learn;

import calcitesuggest.model.Calibration;
import java.util.List;
import org.apache.commons.math3.optim.InitialGuess;
import org.apache.commons.math3.optim.MaxEval;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;
import org.apache.commons.math3.optim.nonlinear.scalar.ObjectiveFunction;
import org.apache.commons.math3.optim.nonlinear.scalar.noderiv.PowellOptimizer;

/** What a model said of a held-aside suggestion, and whether that was right. */
public record Outcome(double logOdds, boolean right) {
    private static final int MAX_EVALUATIONS = 100_000;

    /** The calibration of greatest likelihood. A weak pull towards none keeps it finite on few outcomes. */
    public static Calibration calibrate(List<Outcome> outcomes) {
        double[] best = new PowellOptimizer(1e-9, 1e-9)
                .optimize(
                        new MaxEval(MAX_EVALUATIONS),
                        new ObjectiveFunction(point -> loss(new Calibration(point[0], point[1]), outcomes)),
                        GoalType.MINIMIZE,
                        new InitialGuess(new double[] {1, 0}))
                .getPoint();
        return new Calibration(best[0], best[1]);
    }

    private static double loss(Calibration calibration, List<Outcome> outcomes) {
        double loss = (Math.pow(calibration.slope() - 1, 2) + Math.pow(calibration.intercept(), 2)) / 2;
        for (Outcome outcome : outcomes) {
            double probability = calibration.probability(outcome.logOdds());
            loss -= StrictMath.log(Math.max(1e-12, outcome.right() ? probability : 1 - probability));
        }
        return loss;
    }
}
