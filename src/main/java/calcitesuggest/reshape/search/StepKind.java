package calcitesuggest.reshape.search;

import calcitesuggest.model.BoostedTrees;
import calcitesuggest.model.Feature;
import calcitesuggest.model.Models;
import calcitesuggest.reshape.steps.Frame;
import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One kind of step: how it is proposed, and the features from which its model says whether the table needs it.
 *
 * @param name also names its model
 */
public record StepKind<P extends Proposal>(
        String name, BiFunction<Frame, Models, List<P>> proposer, List<Feature<P>> features) {

    /** A chain takes at most one step from each stage, in this order. */
    public static final ImmutableList<List<StepKind<?>>> STAGES = ImmutableList.of(
            List.of(Transposed.KIND, RowGroups.KIND),
            List.of(Subtitles.KIND),
            List.of(LabelsWrittenOnce.KIND),
            List.of(RepeatingColumns.KIND, WideColumns.KIND, ListCells.KIND));

    /** A proposal with the log-odds that the table needs it. */
    record Weighed(Proposal proposal, double logOdds) {}

    public String modelName() {
        return "reshape-" + name;
    }

    public List<P> proposals(Frame frame, Models models) {
        return frame.height() == 0 ? List.of() : proposer.apply(frame, models);
    }

    Function<Frame, Stream<Weighed>> load(Models models) {
        BoostedTrees<P> trees = models.trees(modelName(), features);
        return frame -> proposals(frame, models).stream().map(each -> new Weighed(each, trees.margin(each)));
    }
}
