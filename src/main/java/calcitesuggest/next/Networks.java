package calcitesuggest.next;

import java.util.Arrays;
import java.util.List;

/** Several networks trained from different seeds, whose predictions are averaged, with the inputs that they share. */
public record Networks(List<Input> inputs, List<OperatorNetwork> members) {
    private static final double MAX_DEVIATIONS = 3;

    /** A feature, by name, and what centres and scales it. */
    public record Input(String feature, double mean, double deviation) {}

    public double[] predict(PredictionInput asked) {
        double[] signals = signals(inputs, asked);
        double[] mean = new double[Operator.ALL.size()];
        for (OperatorNetwork member : members) {
            double[] chances = member.predict(asked.history(), signals);
            Arrays.setAll(mean, i -> mean[i] + chances[i] / members.size());
        }
        return mean;
    }

    /** The inputs in standard deviations; one that does not apply is average. */
    public static double[] signals(List<Input> inputs, PredictionInput asked) {
        return inputs.stream()
                .mapToDouble(input -> (asked.get(input.feature()) - input.mean()) / input.deviation())
                .map(value -> Double.isFinite(value) ? Math.max(-MAX_DEVIATIONS, Math.min(MAX_DEVIATIONS, value)) : 0)
                .toArray();
    }
}
