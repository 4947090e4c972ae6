package calcitesuggest.train.pivot;

import calcitesuggest.pivot.WordSides;
import calcitesuggest.pivot.WordSides.Votes;
import calcitesuggest.text.Words;
import com.google.common.collect.Table;
import com.google.common.collect.TreeBasedTable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Counts on which side of its pivots each family put each word, so that no prolific author decides alone. */
final class WordVotes {
    private static final double VOTE_STEPS = 100;

    private WordVotes() {}

    /** The cases' votes, added to any earlier ones. */
    static WordSides count(List<PivotCase> cases, Optional<WordSides> earlier) {
        Table<String, String, Votes> byFamily = TreeBasedTable.create();
        for (PivotCase labelled : cases) {
            for (PivotCase.Answer answer : labelled.answers()) {
                add(byFamily, labelled, answer.header(), new Votes(labelled.weight(), 0));
                add(byFamily, labelled, answer.index(), new Votes(0, labelled.weight()));
            }
        }
        Map<String, Votes> words = new TreeMap<>(earlier.map(WordSides::words).orElse(Map.of()));
        byFamily.rowMap()
                .forEach((word, families) ->
                        families.values().forEach(votes -> words.merge(word, capped(votes), Votes::plus)));
        words.replaceAll((word, votes) -> new Votes(rounded(votes.header()), rounded(votes.index())));
        return new WordSides(words);
    }

    private static void add(Table<String, String, Votes> byFamily, PivotCase labelled, Set<Integer> side, Votes vote) {
        for (int column : side) {
            Words.stems(labelled.table().column(column).profile().words())
                    .forEach(term -> byFamily.row(term).merge(labelled.family(), vote, Votes::plus));
        }
    }

    private static Votes capped(Votes votes) {
        double total = Math.max(1, votes.header() + votes.index());
        return new Votes(votes.header() / total, votes.index() / total);
    }

    private static double rounded(double votes) {
        return Math.round(votes * VOTE_STEPS) / VOTE_STEPS;
    }
}
