package calcitesuggest.train.pivot;

import calcitesuggest.groupby.ColumnUse;
import calcitesuggest.groupby.GroupByRecommender;
import calcitesuggest.groupby.Role;
import calcitesuggest.groupby.column.ColumnTraits;
import calcitesuggest.pivot.DimensionPair;
import calcitesuggest.pivot.Groupings;
import calcitesuggest.pivot.Layout;
import calcitesuggest.table.MemoryTable;
import calcitesuggest.train.AnswerColumns;
import calcitesuggest.train.Corpus;
import calcitesuggest.train.NameMasking;
import com.google.common.collect.Sets;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * A table with the pivots that were made of it.
 *
 * @param weight how much it counts in training: 1 for an author's pivot, less for one of the {@link DerivedCases}
 * @param nameless the table with its columns called c1, c2 ...
 */
record PivotCase(String id, String family, double weight, Groupings table, Groupings nameless, List<Answer> answers) {
    record Answer(Set<Integer> index, Set<Integer> header) {
        /** In the table's order. */
        List<Integer> dimensions() {
            return List.copyOf(new TreeSet<>(Sets.union(index, header)));
        }

        boolean together(DimensionPair pair) {
            return header.contains(pair.left().index())
                    == header.contains(pair.right().index());
        }

        private boolean isUsable() {
            return !index.isEmpty() && !header.isEmpty() && Collections.disjoint(index, header);
        }

        static Answer of(Layout layout) {
            return new Answer(
                    Set.copyOf(layout.index().columns()),
                    Set.copyOf(layout.header().columns()));
        }
    }

    static Optional<PivotCase> read(Corpus.Case labelled) {
        MemoryTable table = labelled.table("table", "t");
        List<Answer> answers = labelled.fields()
                .path("answers")
                .valueStream()
                .map(answer -> new Answer(
                        AnswerColumns.positions(answer.path("index"), table),
                        AnswerColumns.positions(answer.path("header"), table)))
                .toList();
        return of(labelled, 1, table, answers);
    }

    /** Empty unless the table has rows and an answer names its columns on both sides. */
    static Optional<PivotCase> of(Corpus.Case origin, double weight, MemoryTable table, List<Answer> answers) {
        List<Answer> usable = answers.stream().filter(Answer::isUsable).toList();
        if (usable.isEmpty() || table.rowCount() == 0) {
            return Optional.empty();
        }
        return Optional.of(new PivotCase(
                origin.id(), origin.family(), weight, groupings(table), groupings(NameMasking.of(table)), usable));
    }

    private static Groupings groupings(MemoryTable table) {
        return new Groupings(ColumnTraits.of(table.sample()));
    }

    /** Each set of dimensions that was pivoted; the first is the one that is measured. */
    List<List<Integer>> dimensionSets() {
        return answers.stream().map(Answer::dimensions).distinct().toList();
    }

    /** The columns from which dimensions are chosen when none are given. */
    List<ColumnUse> suggestedDimensions(GroupByRecommender groupBy) {
        return groupBy.rank(table.columns()).stream()
                .filter(use -> use.role() == Role.DIMENSION)
                .toList();
    }

    boolean accepts(Layout layout) {
        return answers.contains(Answer.of(layout));
    }
}
