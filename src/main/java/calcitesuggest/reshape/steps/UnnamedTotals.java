package calcitesuggest.reshape.steps;

import calcitesuggest.text.Phrases;
import com.google.common.collect.Sets;
import java.util.List;
import java.util.Set;

/**
 * The lines that repeat others though a step does not list them as totals, as a new region's subtotal in next month's
 * file does. Kept, they would count twice, and to drop them would be a guess; so the step must say what they are.
 */
final class UnnamedTotals {
    private static final int SHOWN = 5;

    private final Labels labels;
    private final Set<Integer> unnamed;

    /** Takes the positions of the lines that repeat others, and of those that the step lists as totals. */
    UnnamedTotals(List<Integer> found, Labels labels, Set<Integer> totals) {
        this.labels = labels;
        unnamed = Set.copyOf(Sets.difference(Set.copyOf(found), totals));
    }

    /** What a step that is being written must list as data. */
    List<String> names() {
        return labels.names(unnamed);
    }

    /**
     * Fails unless all are among the lines that the step lists as data.
     *
     * @param totalsWord the word of the step that lists totals
     * @param dataWord that which lists data
     */
    void check(List<String> data, String totalsWord, String dataWord) {
        List<String> names = labels.names(Set.copyOf(Sets.difference(unnamed, labels.positions(data))));
        if (!names.isEmpty()) {
            throw Clause.misuse("The steps do not name "
                    + Phrases.list(names.stream().map(name -> "'" + name + "'").toList(), SHOWN)
                    + ", whose numbers seem to repeat others and would count twice. List each in " + totalsWord
                    + "(...) if it is a total or in " + dataWord + "(...) if it is not, or ask SUGGEST_TIDY again.");
        }
    }
}
