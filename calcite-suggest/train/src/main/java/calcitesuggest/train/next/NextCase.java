package calcitesuggest.train.next;

import calcitesuggest.model.Models;
import calcitesuggest.next.Operator;
import calcitesuggest.next.PredictionInput;
import calcitesuggest.next.Reach;
import calcitesuggest.next.SingleOperatorResults;
import calcitesuggest.next.TableFeatureValues;
import calcitesuggest.table.MemoryTable;
import calcitesuggest.train.Corpus;
import calcitesuggest.train.NameMasking;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A table and its history, with the operator that its author used next.
 *
 * @param nameless the same situation with the columns called c1, c2 ...
 * @param reach what its author's other tables offer, if the case records any
 */
record NextCase(
        String id,
        String family,
        PredictionInput input,
        PredictionInput nameless,
        Optional<Reach> reach,
        Operator answer) {
    static NextCase of(Corpus.Case labelled, Models singleOperators) {
        List<Operator> history = new ArrayList<>();
        labelled.fields().path("history").forEach(step -> history.add(operator(step)));
        MemoryTable table =
                labelled.table("table", labelled.fields().path("table_name").asText("t"));
        return new NextCase(
                labelled.id(),
                labelled.family(),
                new PredictionInput(TableFeatureValues.of(SingleOperatorResults.of(table, singleOperators)), history),
                new PredictionInput(
                        TableFeatureValues.of(SingleOperatorResults.of(NameMasking.of(table), singleOperators)),
                        history),
                OtherTable.reach(labelled, table, singleOperators),
                operator(labelled.fields().path("operator")));
    }

    NextCase withoutHistory() {
        return new NextCase(id, family, new PredictionInput(input.table(), List.of()), nameless, reach, answer);
    }

    private static Operator operator(JsonNode name) {
        return Operator.valueOf(name.asText().toUpperCase(Locale.ROOT));
    }
}
