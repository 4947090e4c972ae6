package calcitesuggest.train.join;

import calcitesuggest.join.JoinType;
import calcitesuggest.table.MemoryTable;
import calcitesuggest.text.Names;
import calcitesuggest.train.Corpus;
import calcitesuggest.train.Progress;
import calcitesuggest.train.join.JoinCase.Answer;
import calcitesuggest.train.join.JoinCase.Kind;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** The joins that notebooks' authors made, and the cases derived from them. */
final class NotebookCases {
    /** Each left table meets this many right tables of other cases. */
    private static final int STRANGERS_A_CASE = 2;

    private NotebookCases() {}

    private record Meeting(JoinCase host, JoinCase guest) {}

    static List<JoinCase> authored(Corpus corpus, String split, Progress progress) {
        return progress.map("join: notebooks", corpus.cases("notebooks", "join", split), NotebookCases::read);
    }

    static List<JoinCase> derived(List<JoinCase> joins, Progress progress) {
        List<JoinCase> cases = new ArrayList<>();
        cases.addAll(progress.map("join: names hidden", joins, join -> new JoinAugmentation(join).nameless()));
        cases.addAll(progress.map("join: strangers", meetings(joins), NotebookCases::strangers));
        return cases;
    }

    private static JoinCase read(Corpus.Case labelled) {
        JsonNode fields = labelled.fields();
        MemoryTable left = labelled.table("left", fields.path("left_name").asText());
        MemoryTable right = labelled.table("right", fields.path("right_name").asText());
        List<Answer> answers = Streams.stream(fields.path("answers"))
                .map(answer -> new Answer(
                        Corpus.positions(answer.path("left_on"), left),
                        Corpus.positions(answer.path("right_on"), right),
                        JoinType.valueOf(answer.path("how").asText().toUpperCase(Locale.ROOT))))
                .toList();
        return JoinCase.of(labelled.id(), labelled.family(), Kind.NOTEBOOK, left, right, answers);
    }

    private static List<Meeting> meetings(List<JoinCase> joins) {
        List<Meeting> meetings = new ArrayList<>();
        for (int turn = 1; turn <= STRANGERS_A_CASE; turn++) {
            for (int i = 0; i < joins.size(); i++) {
                JoinCase host = joins.get(i);
                JoinCase guest = joins.get((i + turn * joins.size() / (STRANGERS_A_CASE + 1)) % joins.size());
                if (!host.family().equals(guest.family())
                        && Collections.disjoint(foldedNames(host.left()), foldedNames(guest.right()))) {
                    meetings.add(new Meeting(host, guest));
                }
            }
        }
        return meetings;
    }

    private static List<String> foldedNames(MemoryTable table) {
        return table.columnNames().stream().map(Names::fold).toList();
    }

    private static JoinCase strangers(Meeting meeting) {
        JoinCase host = meeting.host();
        return JoinCase.of(
                host.id() + "+" + meeting.guest().id(),
                host.family(),
                Kind.STRANGERS,
                host.left(),
                meeting.guest().right(),
                List.of());
    }
}
