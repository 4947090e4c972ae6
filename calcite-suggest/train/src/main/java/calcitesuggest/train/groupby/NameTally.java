package calcitesuggest.train.groupby;

import calcitesuggest.groupby.column.ColumnTraits;
import calcitesuggest.groupby.features.NameUsage;
import calcitesuggest.groupby.features.NameUsage.Counts;
import calcitesuggest.text.Words;
import com.google.common.collect.HashBasedTable;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import com.google.common.collect.Table;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Counts how each family used each name and word. */
final class NameTally {
    private record Use(boolean grouped, boolean aggregated) {
        Use or(Use other) {
            return new Use(grouped || other.grouped, aggregated || other.aggregated);
        }
    }

    /** Term by family. */
    private final Table<String, String, Use> names = HashBasedTable.create();

    private final Table<String, String, Use> words = HashBasedTable.create();

    private final NameUsage start;

    /** The cases' counts are added to any earlier ones. */
    NameTally(List<GroupByCase> cases, Optional<NameUsage> start) {
        this.start = start.orElse(new NameUsage(Map.of(), Map.of()));
        for (GroupByCase labelled : cases) {
            for (ColumnTraits column : labelled.columns()) {
                Use use = new Use(
                        labelled.by().contains(column.index()),
                        labelled.measures().contains(column.index()));
                List<String> terms = Words.stems(column.profile().words());
                names.row(NameUsage.key(terms)).merge(labelled.family(), use, Use::or);
                terms.forEach(term -> words.row(term).merge(labelled.family(), use, Use::or));
            }
        }
    }

    NameUsage usage() {
        return usageWithout("");
    }

    /**
     * The usage by all other families. A training case must get this, or its own label would leak into its features, and
     * the model would trust names more than they deserve on a stranger's table.
     */
    NameUsage usageWithout(String family) {
        return new NameUsage(sum(start.names(), counts(names, family)), sum(start.words(), counts(words, family)));
    }

    private static Map<String, Counts> sum(Map<String, Counts> first, Map<String, Counts> second) {
        return Maps.asMap(Sets.union(first.keySet(), second.keySet()), term -> {
            Counts one = first.getOrDefault(term, Counts.NONE);
            Counts other = second.getOrDefault(term, Counts.NONE);
            return new Counts(
                    one.seen() + other.seen(), one.grouped() + other.grouped(), one.aggregated() + other.aggregated());
        });
    }

    /** A term that one family had and did not use says nothing, and most terms are such. */
    private static Map<String, Counts> counts(Table<String, String, Use> uses, String leftOut) {
        return Maps.filterValues(
                Maps.transformValues(uses.rowMap(), byFamily -> count(byFamily, leftOut)),
                counts -> counts.seen() > 1 || counts.grouped() + counts.aggregated() > 0);
    }

    private static Counts count(Map<String, Use> byFamily, String leftOut) {
        List<Use> uses = List.copyOf(
                Maps.filterKeys(byFamily, family -> !family.equals(leftOut)).values());
        return new Counts(uses.size(), (int) uses.stream().filter(Use::grouped).count(), (int)
                uses.stream().filter(Use::aggregated).count());
    }
}
