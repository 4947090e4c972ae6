package calcitesuggest.reshape.search;

import calcitesuggest.model.Models;
import calcitesuggest.reshape.search.StepKind.Weighed;
import calcitesuggest.reshape.steps.Frame;
import calcitesuggest.reshape.steps.Step;
import calcitesuggest.reshape.steps.Transpose;
import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Finds the likely chains of steps, after Auto-Tables (Li, He, Yan, Wang and Chaudhuri, VLDB 2023): predict a step from
 * the table, apply it, and predict again. In each stage the proposals and doing nothing share a probability of 1 by
 * their odds, and a chain's probability is the product over the stages.
 *
 * <p>It is a beam search, so it costs a few passes over the table. The last stage's steps, which make a table many
 * times longer, are never carried out.
 */
public final class ChainSearch {
    private static final int BEAM = 3;
    /** A start this unlikely is not worth carrying out. */
    private static final double MIN_PROBABILITY = 0.002;

    /** A chain with its uncalibrated probability. */
    public record Found(List<Proposal> proposals, double probability) {
        public List<Step> steps() {
            return Lists.transform(proposals, Proposal::step);
        }
    }

    private record Branch(Found found, Supplier<Frame> frame) {}

    private final List<List<Function<Frame, Stream<Weighed>>>> stages;

    public ChainSearch(Models models) {
        stages = StepKind.STAGES.stream()
                .map(kinds -> kinds.stream().map(kind -> kind.load(models)).toList())
                .toList();
    }

    /** The likeliest first. One of them may be empty, which leaves the table as it is. */
    public List<Found> search(Frame frame) {
        List<Branch> branches = List.of(new Branch(new Found(List.of(), 1), () -> frame));
        for (List<Function<Frame, Stream<Weighed>>> stage : stages) {
            branches = branches.stream()
                    .limit(BEAM)
                    .filter(branch -> branch.found().probability() >= MIN_PROBABILITY)
                    .flatMap(branch -> extend(branch, stage))
                    .sorted(Comparator.comparingDouble(branch -> -branch.found().probability()))
                    .toList();
        }
        return branches.stream().map(Branch::found).toList();
    }

    /** Unpivoting all but the first column gives the same rows whether or not the table was transposed. */
    private static boolean isDetour(Found start, Proposal next) {
        return start.steps().equals(List.of(new Transpose()))
                && next instanceof WideColumns wide
                && wide.columns().size() >= wide.frame().width() - 1;
    }

    private static Stream<Branch> extend(Branch branch, List<Function<Frame, Stream<Weighed>>> stage) {
        Frame frame = branch.frame().get();
        List<Weighed> options = stage.stream()
                .flatMap(kind -> kind.apply(frame))
                .filter(option -> !isDetour(branch.found(), option.proposal()))
                .toList();
        double allOdds = 1
                + options.stream()
                        .mapToDouble(option -> StrictMath.exp(option.logOdds()))
                        .sum();
        List<Proposal> before = branch.found().proposals();
        double unchanged = branch.found().probability() / allOdds;
        return Stream.concat(
                Stream.of(new Branch(new Found(before, unchanged), branch.frame())),
                options.stream()
                        .map(option -> new Branch(
                                new Found(
                                        Stream.concat(before.stream(), Stream.of(option.proposal()))
                                                .toList(),
                                        unchanged * StrictMath.exp(option.logOdds())),
                                Suppliers.memoize(() -> option.proposal().step().apply(frame)))));
    }
}
