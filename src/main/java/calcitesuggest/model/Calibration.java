package calcitesuggest.model;

/** Platt scaling: turns a model's log-odds into the share of such suggestions that were right on held-aside cases. */
public record Calibration(double slope, double intercept) {
    public static final Calibration NONE = new Calibration(1, 0);

    private static final double EPSILON = 1e-6;

    public double probability(double logOdds) {
        return sigmoid(slope * logOdds + intercept);
    }

    public static double sigmoid(double logOdds) {
        return 1 / (1 + StrictMath.exp(-logOdds));
    }

    public static double logit(double probability) {
        double bounded = Math.max(EPSILON, Math.min(1 - EPSILON, probability));
        return StrictMath.log(bounded / (1 - bounded));
    }
}
