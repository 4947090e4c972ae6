package calcitesuggest.relationships;

import calcitesuggest.join.JoinReason;
import calcitesuggest.join.JoinSuggestion;
import calcitesuggest.join.JoinType;
import calcitesuggest.table.KeyMatch;
import calcitesuggest.table.KeyPair;
import calcitesuggest.table.Table;
import com.google.common.collect.Lists;
import java.util.List;

/**
 * A reference that is declared or believed in.
 *
 * @param pairs the same columns as a join's keys, with the referring table on the left
 * @param sampled whether the match is an estimate from samples
 * @param score the calibrated probability that a designer would declare it; 1 where one did
 */
public record ForeignKey(
        Reference reference, List<KeyPair> pairs, KeyMatch match, boolean sampled, boolean declared, double score) {

    /** A suggested join of two of a schema's tables, as a link between them. */
    public static ForeignKey of(int left, int right, JoinSuggestion join) {
        Reference reference = new Reference(
                new Columns(left, join.keys().stream().map(KeyPair::left).toList()),
                new Columns(right, join.keys().stream().map(KeyPair::right).toList()));
        return new ForeignKey(reference, join.keys(), join.match(), join.sampled(), false, join.score());
    }

    /** A reference that is believed in, counted on the whole tables. */
    public static ForeignKey counted(Reference reference, List<? extends Table> tables, double score) {
        List<KeyPair> pairs = reference.pairs(tables);
        return new ForeignKey(reference, pairs, reference.count(pairs, tables), false, false, score);
    }

    /** The referring table's position in the schema. */
    public int child() {
        return reference.from().table();
    }

    public int parent() {
        return reference.to().table();
    }

    /** The same, with its match counted on the whole tables. */
    public ForeignKey counted(List<? extends Table> tables) {
        return sampled
                ? new ForeignKey(reference, pairs, reference.count(pairs, tables), false, declared, score)
                : this;
    }

    public String reason(List<? extends Table> tables) {
        return match.left().keyedRows() == 0
                ? "The database declares it, and no row uses it."
                : JoinReason.of(tables.get(child()), tables.get(parent()), pairs, JoinType.LEFT, match, sampled);
    }

    /** As in {@code orders (customer_id) = customers (id)}. */
    public String describe(List<? extends Table> tables) {
        return describe(reference.from(), tables) + " = " + describe(reference.to(), tables);
    }

    private static String describe(Columns columns, List<? extends Table> tables) {
        Table table = tables.get(columns.table());
        return table.name() + " (" + String.join(", ", Lists.transform(columns.positions(), table.columnNames()::get))
                + ")";
    }
}
