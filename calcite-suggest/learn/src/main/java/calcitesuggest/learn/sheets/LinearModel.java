package calcitesuggest.learn.sheets;

import calcitesuggest.model.Calibration;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.CholeskyDecomposition;
import org.apache.commons.math3.linear.RealVector;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.MathArrays;

/**
 * Logistic regression or a linear SVM, with an L2 penalty, on standardised logarithms of the features. It is fitted by
 * Newton's method, at rows × features² a step, and needs no native code.
 */
public final class LinearModel {
    private static final int MAX_STEPS = 25;
    private static final double CONVERGED = 1e-4;

    /** What is minimised, as a function of the margin times the label's sign. */
    public enum Loss {
        LOGISTIC(10),
        /** The squared hinge, as in LIBLINEAR's default SVM. */
        HINGE(100);

        private final double penalty;

        Loss(double penalty) {
            this.penalty = penalty;
        }

        private double slope(double margin) {
            return this == LOGISTIC ? -Calibration.sigmoid(-margin) : -2 * Math.max(0, 1 - margin);
        }

        private double curvature(double margin) {
            return this == LOGISTIC ? Calibration.sigmoid(margin) * Calibration.sigmoid(-margin) : margin < 1 ? 2 : 0;
        }
    }

    private final double[] means;
    private final double[] deviations;

    /** The last is the intercept. */
    private final double[] weights;

    private LinearModel(List<double[]> rows) {
        int width = rows.get(0).length;
        means = new double[width];
        deviations = new double[width];
        weights = new double[width + 1];
        for (int i = 0; i < width; i++) {
            int feature = i;
            double[] values =
                    rows.stream().mapToDouble(row -> squash(row[feature])).toArray();
            means[i] = StatUtils.mean(values);
            deviations[i] = Math.max(0.1, Math.sqrt(StatUtils.populationVariance(values)));
        }
    }

    /** Fits a model to at least one row of finite values. */
    public static LinearModel fit(Loss loss, List<double[]> rows, List<Boolean> labels) {
        LinearModel model = new LinearModel(rows);
        List<double[]> inputs = rows.stream().map(model::standardise).toList();
        double change = Double.POSITIVE_INFINITY;
        for (int step = 0; step < MAX_STEPS && change > CONVERGED; step++) {
            change = model.improve(loss, inputs, labels);
        }
        return model;
    }

    /** One Newton step; returns the largest change of a weight. */
    private double improve(Loss loss, List<double[]> inputs, List<Boolean> labels) {
        double[] gradient = new double[weights.length];
        double[][] hessian = new double[weights.length][weights.length];
        for (int i = 0; i < weights.length; i++) {
            gradient[i] = loss.penalty * weights[i];
            hessian[i][i] = loss.penalty;
        }
        for (int row = 0; row < inputs.size(); row++) {
            double[] input = inputs.get(row);
            double sign = labels.get(row) ? 1 : -1;
            double margin = sign * MathArrays.linearCombination(input, weights);
            double slope = sign * loss.slope(margin);
            double curvature = loss.curvature(margin);
            for (int i = 0; i < input.length; i++) {
                gradient[i] += slope * input[i];
                for (int j = 0; j < input.length; j++) {
                    hessian[i][j] += curvature * (input[i] * input[j]);
                }
            }
        }
        RealVector step = new CholeskyDecomposition(new Array2DRowRealMatrix(hessian, false))
                .getSolver()
                .solve(new ArrayRealVector(gradient, false));
        Arrays.setAll(weights, i -> weights[i] - step.getEntry(i));
        return step.getLInfNorm();
    }

    /** Positive where the label is predicted to be true; for the logistic loss, the log-odds. */
    public double margin(double[] row) {
        return MathArrays.linearCombination(standardise(row), weights);
    }

    private double[] standardise(double[] row) {
        double[] input = new double[weights.length];
        Arrays.setAll(input, i -> i < row.length ? (squash(row[i]) - means[i]) / deviations[i] : 1);
        return input;
    }

    /** Counts have long tails, which would swamp the other features. */
    private static double squash(double value) {
        return Math.copySign(StrictMath.log1p(Math.abs(value)), value);
    }
}
