package calcitesuggest.web.labelling;

import com.fasterxml.jackson.annotation.JsonRawValue;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that the page shows.
 *
 * @param version what the page must send with a change
 * @param sheet null when none is left
 * @param answered how many of the pool's sheets are answered
 * @param answeredElsewhere how many answers are about sheets that are not in the folder now
 * @param undoes what an undo would take back, if anything
 * @param curve the cross-validated F1 after each answer
 * @param isRandom whether sheets are still chosen at random
 */
public record PageState(
        String version,
        @Nullable Sheet sheet,
        List<Question> questions,
        int poolSize,
        int answered,
        int answeredElsewhere,
        int skipped,
        @Nullable String undoes,
        List<Double> curve,
        boolean isRandom,
        boolean mayStop,
        String models) {

    /** The sheet on show, with the features that rules can use, and its {@link Evidence}. */
    public record Sheet(
            String id,
            String location,
            boolean wasSkipped,
            Map<String, Object> features,
            @JsonRawValue String view) {}

    /** A property, with how many sheets were said to have and to lack it. */
    public record Question(
            String property,
            String rule,
            int yes,
            int no,
            @Nullable Guess guess) {}

    /**
     * What is known about a property of the sheet on show.
     *
     * @param answer the person's earlier one
     * @param reason in terms of features
     */
    public record Guess(
            double score,
            @Nullable Boolean byRule,
            @Nullable Boolean answer,
            String reason) {}
}
