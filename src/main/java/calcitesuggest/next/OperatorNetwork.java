package calcitesuggest.next;

import com.google.common.primitives.Doubles;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.apache.commons.math3.util.MathArrays;

/**
 * The network of Auto-Suggest's Figure 13 (Yan and He, SIGMOD 2020): each past operator is embedded and fed to a ReLU
 * RNN, whose last state is joined to what is known of the table and goes through an MLP with softmax.
 *
 * <p>A layer is a matrix with a row for each output and a last column of biases.
 */
@SuppressWarnings("ArrayRecordComponent") // networks are never compared
public record OperatorNetwork(double[][] embedding, double[][] recurrent, double[][] hidden, double[][] output) {
    /** One layer at work, as training needs it to work backwards. */
    public record Activation(double[][] layer, double[] input, double[] result) {}

    /** The probability of each operator. */
    public double[] predict(List<Operator> history, double[] signals) {
        return forward(history, signals, new ArrayDeque<>());
    }

    /** The same, leaving each layer's work on a stack. */
    public double[] forward(List<Operator> history, double[] signals, Deque<Activation> trace) {
        double[] state = new double[recurrent.length];
        for (Operator operator : history) {
            double[] oneHot = new double[Operator.ALL.size()];
            oneHot[operator.position()] = 1;
            state = relu(apply(recurrent, Doubles.concat(apply(embedding, oneHot, trace), state), trace));
        }
        return softmax(apply(output, relu(apply(hidden, Doubles.concat(state, signals), trace)), trace));
    }

    public List<double[][]> layers() {
        return List.of(embedding, recurrent, hidden, output);
    }

    private static double[] apply(double[][] layer, double[] input, Deque<Activation> trace) {
        double[] result = new double[layer.length];
        for (int row = 0; row < layer.length; row++) {
            double sum = layer[row][input.length];
            for (int i = 0; i < input.length; i++) {
                sum += layer[row][i] * input[i];
            }
            result[row] = sum;
        }
        trace.push(new Activation(layer, input, result));
        return result;
    }

    private static double[] relu(double[] values) {
        return Arrays.stream(values).map(value -> Math.max(0, value)).toArray();
    }

    public static double[] softmax(double[] logits) {
        double largest = Doubles.max(logits);
        return MathArrays.normalizeArray(
                Arrays.stream(logits)
                        .map(logit -> StrictMath.exp(logit - largest))
                        .toArray(),
                1);
    }
}
