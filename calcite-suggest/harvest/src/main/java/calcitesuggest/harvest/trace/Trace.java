package calcitesuggest.harvest.trace;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one program or query log did with tables. Reads and steps are the nodes of its data-flow graph.
 *
 * @param operators those that its text calls, whether or not the replay reached them
 * @param failures one line for each statement that failed
 * @param repairs one line for each file or package that was supplied
 * @param missingFiles the names of the files for want of which a statement failed
 */
public record Trace(
        Origin origin,
        List<Operator> operators,
        List<Read> reads,
        List<Step> steps,
        List<String> failures,
        List<String> repairs,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> missingFiles) {

    public Trace withOrigin(Origin other) {
        return new Trace(other, operators, reads, steps, failures, repairs, missingFiles);
    }

    /**
     * Where a trace is from.
     *
     * @param digest of the program's text
     * @param setting what else the outcome rests on, such as pandas' version
     */
    public record Origin(String source, String program, boolean queryLog, String digest, String setting) {}

    /** A file that was read. */
    public record Read(int node, String name, String digest) {}

    /**
     * One call of an operator.
     *
     * @param answer the choice that was made, if the corpus's format can say it
     * @param others samples of the other tables that the program held at the time
     */
    public record Step(
            int node,
            Operator operator,
            String function,
            JsonNode arguments,
            List<Input> inputs,
            @JsonSetter(nulls = Nulls.AS_EMPTY) List<Input> others,
            @Nullable JsonNode answer) {}

    /**
     * A table that a step took, or that was at hand.
     *
     * @param name that of the file or table that it was first read from
     * @param rows before any thinning
     * @param parent the node that it comes from
     */
    public record Input(
            String file,
            String name,
            List<String> columns,
            long rows,
            @Nullable Integer parent) {}
}
