package calcitesuggest.learn.next;

import calcitesuggest.learn.Corpus;
import calcitesuggest.model.Models;
import calcitesuggest.next.Operator;
import calcitesuggest.next.SingleSteps;
import calcitesuggest.next.Situation;
import calcitesuggest.next.TableSignals;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A table and its history, with the operator that its author used next. */
record NextCase(String id, String source, Situation situation, Operator answer) {
    static NextCase of(Corpus.Case labelled, Models singleOperators) {
        List<Operator> history = new ArrayList<>();
        labelled.fields().path("history").forEach(step -> history.add(operator(step)));
        TableSignals table = TableSignals.of(SingleSteps.of(labelled.table("table", "t"), singleOperators));
        return new NextCase(
                labelled.id(),
                labelled.source(),
                new Situation(table, history),
                operator(labelled.fields().path("operator")));
    }

    NextCase withoutHistory() {
        return new NextCase(id, source, new Situation(situation.table(), List.of()), answer);
    }

    private static Operator operator(JsonNode name) {
        return Operator.valueOf(name.asText().toUpperCase(Locale.ROOT));
    }
}
