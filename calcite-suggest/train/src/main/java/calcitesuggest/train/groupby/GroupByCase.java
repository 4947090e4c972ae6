package calcitesuggest.train.groupby;

import calcitesuggest.groupby.column.ColumnTraits;
import calcitesuggest.table.MemoryTable;
import calcitesuggest.train.AnswerColumns;
import calcitesuggest.train.Corpus;
import calcitesuggest.train.NameMasking;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** A table with the columns that its author grouped by, and those only aggregated, in any of the answers. */
record GroupByCase(
        String id,
        String family,
        List<ColumnTraits> columns,
        List<ColumnTraits> namelessColumns,
        Set<Integer> by,
        Set<Integer> measures) {

    static GroupByCase read(Corpus.Case labelled) {
        MemoryTable table = labelled.table("table", "t");
        Set<Integer> by = new TreeSet<>();
        Set<Integer> measures = new TreeSet<>();
        for (JsonNode answer : labelled.fields().path("answers")) {
            by.addAll(AnswerColumns.positions(answer.path("by"), table));
            measures.addAll(AnswerColumns.positions(answer.path("measures"), table));
        }
        measures.removeAll(by);
        return new GroupByCase(
                labelled.id(),
                labelled.family(),
                ColumnTraits.of(table.sample()),
                ColumnTraits.of(NameMasking.of(table).sample()),
                by,
                measures);
    }

    boolean isGroupedBy(ColumnTraits column) {
        return by.contains(column.index());
    }

    List<ColumnTraits> usedAmong(List<ColumnTraits> ranking) {
        return ranking.stream()
                .filter(column -> isGroupedBy(column) || measures.contains(column.index()))
                .toList();
    }

    String describe(ColumnTraits column) {
        return (isGroupedBy(column) ? "by " : "of ") + column.name();
    }
}
