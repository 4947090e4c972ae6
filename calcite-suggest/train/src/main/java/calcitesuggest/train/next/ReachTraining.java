package calcitesuggest.train.next;

import calcitesuggest.next.NextRecommender;
import calcitesuggest.next.Reach.Weights;
import calcitesuggest.train.Minimiser;
import java.util.List;
import org.apache.commons.math3.util.MathArrays;

/** Fits the weights of what is in reach, on the cases that record their author's other tables. */
final class ReachTraining {
    /** The rule that holds without such cases: a partner doubles its operator's odds, and the lack of one halves them. */
    static final Weights RULE =
            new Weights(StrictMath.log(2), -StrictMath.log(2), StrictMath.log(2), -StrictMath.log(2));

    /** A few cases move the weights little. */
    private static final double SHRINKAGE = 4;

    /** A case, with each operator's chance by a model that has seen neither it nor its other tables. */
    @SuppressWarnings("ArrayRecordComponent") // predictions are never compared
    record Predicted(NextCase labelled, double[] chances) {}

    private ReachTraining() {}

    static Weights fit(List<Predicted> cases, Weights start) {
        List<Predicted> known =
                cases.stream().filter(one -> one.labelled().reach().isPresent()).toList();
        if (known.isEmpty()) {
            return start;
        }
        double[] from = {start.sureJoin(), start.noJoin(), start.stack(), start.noStack()};
        return weights(Minimiser.of(
                point -> SHRINKAGE * Math.pow(MathArrays.distance(point, from), 2) / 2
                        + known.stream()
                                .mapToDouble(one -> loss(one, weights(point)))
                                .sum(),
                from));
    }

    private static double loss(Predicted one, Weights weights) {
        double[] chances =
                NextRecommender.shifted(one.chances(), one.labelled().reach().orElseThrow(), weights);
        return -StrictMath.log(chances[one.labelled().answer().position()]);
    }

    private static Weights weights(double[] point) {
        return new Weights(point[0], point[1], point[2], point[3]);
    }
}
