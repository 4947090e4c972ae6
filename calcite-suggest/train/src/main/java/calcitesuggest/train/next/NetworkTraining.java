package calcitesuggest.train.next;

import calcitesuggest.next.Networks;
import calcitesuggest.next.Operator;
import calcitesuggest.next.OperatorNetwork;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;
import org.apache.commons.math3.util.Precision;

/** Trains {@link Networks} by mini-batch gradient descent with momentum, weight decay and input dropout, from seeds. */
final class NetworkTraining {
    private static final int MEMBERS = 5;
    private static final int EMBEDDING_SIZE = 6;
    private static final int STATE_SIZE = 12;
    private static final int HIDDEN_SIZE = 48;
    private static final int EPOCHS = 40;
    private static final int BATCH_SIZE = 32;
    private static final int DIGITS = 4;
    private static final double RATE = 0.03;
    private static final double MOMENTUM = 0.9;
    private static final double DECAY = 0.005;
    private static final double DROPOUT = 0.5;

    private record Example(List<Operator> history, Supplier<double[]> signals, Operator answer) {}

    private NetworkTraining() {}

    /** Networks that see the history and the given features. */
    static Networks train(List<NextCase> cases, List<String> features) {
        List<Networks.Input> inputs =
                features.stream().map(feature -> input(feature, cases)).toList();
        List<Example> examples = cases.stream()
                .map(one ->
                        new Example(one.input().history(), Networks.signals(inputs, one.input())::clone, one.answer()))
                .toList();
        return new Networks(
                inputs,
                IntStream.range(0, MEMBERS)
                        .mapToObj(seed -> train(examples, inputs.size(), new Random(seed)))
                        .toList());
    }

    private static Networks.Input input(String feature, List<NextCase> cases) {
        SummaryStatistics values = new SummaryStatistics();
        cases.stream()
                .mapToDouble(one -> one.input().get(feature))
                .filter(value -> Math.abs(value) < Integer.MAX_VALUE)
                .forEach(values::addValue);
        return values.getStandardDeviation() > 0
                ? new Networks.Input(feature, values.getMean(), values.getStandardDeviation())
                : new Networks.Input(feature, 0, 1);
    }

    static OperatorNetwork untrained(int signals, Random random) {
        int operators = Operator.ALL.size();
        return new OperatorNetwork(
                layer(EMBEDDING_SIZE, operators, random),
                layer(STATE_SIZE, EMBEDDING_SIZE + STATE_SIZE, random),
                layer(HIDDEN_SIZE, STATE_SIZE + signals, random),
                layer(operators, HIDDEN_SIZE, random));
    }

    private static double[][] layer(int outputs, int inputs, Random random) {
        return Stream.generate(() -> DoubleStream.generate(() -> random.nextGaussian() / Math.sqrt(inputs))
                        .limit(inputs + 1L)
                        .toArray())
                .limit(outputs)
                .toArray(double[][]::new);
    }

    private static OperatorNetwork train(List<Example> examples, int signals, Random random) {
        OperatorNetwork network = untrained(signals, random);
        Backpropagation velocity = new Backpropagation(network);
        List<Example> order = new ArrayList<>(examples);
        for (int epoch = 0; epoch < EPOCHS; epoch++) {
            Collections.shuffle(order, random);
            double rate = RATE * (EPOCHS - epoch) / EPOCHS;
            for (List<Example> batch : Lists.partition(order, BATCH_SIZE)) {
                for (Example example : batch) {
                    double[] kept = example.signals().get();
                    Arrays.setAll(kept, i -> random.nextDouble() < DROPOUT ? 0 : kept[i] / (1 - DROPOUT));
                    velocity.add(example.history(), kept, example.answer());
                }
                network.layers().forEach(layer -> descend(layer, velocity.gradient(layer), rate));
            }
        }
        // Further digits change no prediction, and would only make the stored model slow to read.
        for (double[][] layer : network.layers()) {
            for (double[] row : layer) {
                Arrays.setAll(row, i -> Precision.round(row[i], DIGITS));
            }
        }
        return network;
    }

    /** What is left of the gradient is the momentum that the next batch adds to. */
    private static void descend(double[][] layer, double[][] velocity, double rate) {
        for (int row = 0; row < layer.length; row++) {
            for (int i = 0; i < layer[row].length; i++) {
                velocity[row][i] += DECAY * BATCH_SIZE * layer[row][i];
                layer[row][i] -= rate * velocity[row][i] / BATCH_SIZE;
                velocity[row][i] *= MOMENTUM;
            }
        }
    }
}
