package calcitesuggest.groupby;

import calcitesuggest.additivity.NumericText;
import calcitesuggest.additivity.Stock;
import calcitesuggest.additivity.Totals;
import calcitesuggest.groupby.column.ColumnKind;
import calcitesuggest.groupby.column.ColumnTraits;
import calcitesuggest.lexicon.NameHint;
import calcitesuggest.table.Table;
import calcitesuggest.text.Phrases;
import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Makes whole suggestions of a table's ranked columns: what each one's query groups by and computes, and why. */
final class GroupByPlanner {
    private static final int MAX_MEASURES = 30;
    private static final int MAX_NAMED = 3;

    private final Totals totals;
    /** Without its totals. */
    private final Table table;

    private final List<ColumnTraits> columns;
    private final Optional<Period> period;
    private final Units units;
    private final Measures measures;
    private final List<Supplier<Grouping>> bestGroupings;
    private final List<String> totalColumns;
    /** The best first. */
    private final List<Measure> sound;

    GroupByPlanner(Table given, List<ColumnUse> uses, Optional<Period> period) {
        this.period = period;
        totals = Totals.of(given);
        table = given.without(totals.filter());
        columns = ColumnTraits.of(table.sample());
        units = new Units(table, columns);
        measures = new Measures(given, table);
        bestGroupings = uses.stream()
                .filter(use -> use.role() == Role.DIMENSION)
                .<Supplier<Grouping>>map(use -> Suppliers.memoize(() -> groupingBy(use.index())))
                .toList();
        // An amount that is likelier to be grouped by, such as a small quantity, can be summed all the same.
        List<Integer> quantities = Stream.concat(
                        uses.stream().filter(use -> use.role() == Role.MEASURE),
                        uses.stream()
                                .filter(use -> use.role() == Role.DIMENSION
                                        && use.traits().kind() == ColumnKind.AMOUNT
                                        && use.traits().hints().contains(NameHint.AMOUNT)))
                .map(ColumnUse::index)
                .toList();
        totalColumns = quantities.stream()
                .skip(1)
                .filter(totals.columns()::contains)
                .map(table.columnNames()::get)
                .toList();
        sound = Stream.concat(
                        measures.product().stream(),
                        quantities.stream()
                                .filter(column -> !totalColumns.contains(
                                        columns.get(column).name()))
                                .map(measures::of)
                                .filter(measure -> measure.aggregate() != Aggregate.MAX))
                .limit(MAX_MEASURES)
                .toList();
    }

    GroupBySuggestion plan(ColumnUse use, double score) {
        ColumnTraits column = columns.get(use.index());
        List<String> clauses = new ArrayList<>();
        if (use.role() == Role.DIMENSION) {
            Grouping grouping = groupingBy(use.index());
            clauses.add(GroupByReasons.dimension(
                    table,
                    column,
                    grouping.dimensions().get(0),
                    grouping.groups().groupCount()));
            return plan(
                    use,
                    score,
                    grouping,
                    sound.stream()
                            .filter(measure ->
                                    !measure.column().equals(Optional.of(use.index())) && suits(measure, grouping))
                            .toList(),
                    clauses);
        }
        Measure measure = use.role() == Role.MEASURE ? measures.of(use.index()) : Measure.of(column, Aggregate.COUNT);
        if (use.role() == Role.MEASURE) {
            clauses.add(GroupByReasons.measure(table, column));
            clauses.addAll(measures.remarks(measure));
        } else {
            clauses.add(NumericText.remark(column).orElseGet(() -> GroupByReasons.other(table, column)));
        }
        Grouping grouping = bestGroupings.stream()
                .map(Supplier::get)
                .filter(each -> suits(measure, each))
                .findFirst()
                .orElseGet(() -> Grouping.of(table, List.of()));
        return plan(use, score, grouping, List.of(measure), clauses);
    }

    /** The first measure settles how fine the groups are. Any other that would need finer ones is left to its own suggestion. */
    private GroupBySuggestion plan(
            ColumnUse use, double score, Grouping wanted, List<Measure> offered, List<String> clauses) {
        Grouping grouping = wanted;
        List<Measure> shown = new ArrayList<>();
        List<String> withheld = new ArrayList<>();
        for (Measure measure : offered) {
            List<ColumnTraits> missing = units.missing(measure, grouping);
            if (!shown.isEmpty() && !grouping.isSettling(missing)) {
                withheld.add(measure.subject(table, " × "));
                continue;
            }
            List<ColumnTraits> added = Stream.concat(
                            missing.stream(), units.guards(measure, grouping.dimensions()).stream())
                    .distinct()
                    .toList();
            for (ColumnTraits label : added) {
                grouping = grouping.and(label);
            }
            if (!added.isEmpty()) {
                clauses.add(units.why(measure, added));
            }
            shown.add(measure);
        }
        if (use.role() == Role.DIMENSION) {
            shown.stream()
                    .filter(measure -> measure.price().isPresent())
                    .forEach(product -> clauses.add(
                            "no column holds " + product.subject(table, " × ") + ", so that is summed too"));
            shown.sort(Comparator.comparing((Measure measure) -> measure.price().isEmpty())
                    .thenComparing(measure -> measure.column().orElseThrow()));
            clauses.addAll(measures.omissions(shown));
            if (!totalColumns.isEmpty()) {
                clauses.add(
                        "it leaves out " + Phrases.list(totalColumns, MAX_NAMED) + ", which other columns add up to");
            }
        }
        if (!withheld.isEmpty()) {
            clauses.add(Phrases.list(withheld, MAX_NAMED) + " would need finer groups to keep units apart");
        }
        return new GroupBySuggestion(
                use.index(),
                use.role(),
                grouping.dimensions(),
                shown,
                totals.filter(),
                grouping.groups().groupCount(),
                !table.sample().isWhole(),
                score,
                String.join("; ", clauses) + totals.remarks() + ".");
    }

    /** A ledger's balance belongs to an account and a time, and not to the category of the last booking. */
    private boolean suits(Measure measure, Grouping grouping) {
        return measure.stock().filter(stock -> stock.form() == Stock.Form.LEDGER).stream()
                .allMatch(stock -> grouping.dimensions().stream()
                        .allMatch(dimension -> stock.calendar().contains(dimension.column())
                                || table.sample()
                                        .rows()
                                        .groups(stock.holders())
                                        .determines(
                                                columns.get(dimension.column()).groups())));
    }

    private Grouping groupingBy(int column) {
        return Grouping.of(table, List.of(Dimension.byPeriod(columns.get(column), period)));
    }
}
