package calcitesuggest.pivot;

import calcitesuggest.additivity.Totals;
import calcitesuggest.groupby.Aggregate;
import calcitesuggest.groupby.ColumnUse;
import calcitesuggest.groupby.Dimension;
import calcitesuggest.groupby.Grouping;
import calcitesuggest.groupby.Measure;
import calcitesuggest.groupby.Measures;
import calcitesuggest.groupby.Units;
import calcitesuggest.groupby.column.ColumnKind;
import calcitesuggest.groupby.column.ColumnTraits;
import calcitesuggest.table.Partition;
import calcitesuggest.table.Table;
import calcitesuggest.text.Phrases;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Makes whole suggestions of one call's layouts: their periods, their columns, what their cells hold, and why. */
final class PivotPlanner {
    /** Values that do not add up are listed in their cell up to this many, and counted beyond. */
    private static final int MAX_LISTED_IN_CELL = 5;

    private static final int MAX_NAMED = 6;

    /** The chance that users who named their dimensions want one more, which only may be an indicator. */
    private static final double DOUBTFUL_LABEL = 0.5;

    private final Totals totals;
    /** Without its totals. */
    private final Table table;

    private final PivotRequest request;
    private final Set<Integer> multiplied;
    private final List<ColumnTraits> columns;
    private final Measures measures;
    private final List<ColumnUse> uses;
    private final Cells.Counter counter;
    private final Units units;

    PivotPlanner(Table given, PivotRequest request, List<ColumnUse> uses) {
        this.totals = Totals.of(given);
        this.table = given.without(totals.filter());
        this.request = request;
        this.multiplied = given.multipliedColumns();
        this.columns = ColumnTraits.of(table.sample());
        this.measures = new Measures(given, table);
        this.uses = uses;
        this.counter = new Cells.Counter(table, request);
        this.units = new Units(table, columns);
    }

    PivotSuggestion plan(
            List<Integer> indexColumns, List<Integer> headerColumns, double score, double dimensionsScore) {
        // Dates that the user put down the side stay as they are: a long table can be read, a wide one cannot.
        Grouping index = grouping(dimensions(indexColumns, request.dimensions().isEmpty()));
        Grouping header = grouping(dimensions(headerColumns, true));
        List<ColumnUse> spare = uses.stream()
                .filter(use -> !indexColumns.contains(use.index()) && !headerColumns.contains(use.index()))
                .toList();
        Optional<ColumnTraits> value =
                request.value().or(() -> bestQuantity(spare)).map(columns::get);
        Grouping both = index.and(header);
        List<ColumnTraits> missing = value.filter(PivotPlanner::isComputed)
                .map(quantity -> units.missing(measures.of(quantity.index()), both))
                .orElse(List.of());
        for (ColumnTraits label : missing) {
            // A label that goes with the header's values would leave most cells empty if it stood down the side.
            if (header.groups().determines(label.groups())) {
                header = header.and(label);
            } else {
                index = index.and(label);
            }
        }
        Cells cells = counter.count(index.dimensions(), header.dimensions());
        Measure measure = value.or(() -> soleLabel(spare, cells))
                .map(column -> measure(column, cells))
                .orElse(Measure.ROW_COUNT);
        // A label that the header determines is told by it, and would leave most cells empty if it stood down the side.
        Partition down = index.groups();
        List<ColumnTraits> guards = units.guards(measure, index.and(header).dimensions()).stream()
                .filter(label -> down.determines(label.groups()))
                .toList();
        boolean unitsAcross = !units.missing(measure, index).isEmpty()
                || measure.stock().stream().anyMatch(stock -> !Collections.disjoint(stock.calendar(), headerColumns));
        boolean overflows = unitsAcross && cells.unlisted() > 1;
        boolean addsInDoubt =
                !request.dimensions().isEmpty() && missing.stream().anyMatch(units::isInDoubt);
        return new PivotSuggestion(
                index.dimensions(),
                header.dimensions(),
                guards.stream().map(Dimension::of).toList(),
                measure,
                totals,
                cells.listed(),
                cells.resultRows(),
                cells.emptyShare(),
                cells.sampled(),
                unitsAcross,
                overflows,
                addsInDoubt ? score * DOUBTFUL_LABEL : score,
                dimensionsScore,
                reason(
                        index.dimensions(),
                        header.dimensions(),
                        measure,
                        cells,
                        Stream.concat(missing.stream(), guards.stream()).toList(),
                        overflows));
    }

    private Grouping grouping(List<Dimension> dimensions) {
        return Grouping.of(table, dimensions);
    }

    private List<Dimension> dimensions(List<Integer> side, boolean shorten) {
        return side.stream()
                .map(columns::get)
                .map(column -> request.period().isPresent() || (shorten && column.groupCount() > request.width())
                        ? Dimension.byPeriod(column, request.period())
                        : Dimension.of(column))
                .toList();
    }

    private Optional<Integer> bestQuantity(List<ColumnUse> spare) {
        return spare.stream()
                .filter(use -> use.traits().kind().isQuantity()
                        && use.traits().profile().distinctCount() > 0)
                .filter(use -> !multiplied.contains(use.index()))
                .max(Comparator.comparingDouble(ColumnUse::aggregated))
                .map(ColumnUse::index);
    }

    /** In a table of entity, attribute and value, the one column left over is what the cells are for. */
    private static Optional<ColumnTraits> soleLabel(List<ColumnUse> spare, Cells cells) {
        List<ColumnTraits> labels = spare.stream()
                .map(ColumnUse::traits)
                .filter(column -> !column.kind().isQuantity()
                        && column.kind() != ColumnKind.IDENTIFIER
                        && column.groupCount() > 1)
                .toList();
        return labels.size() == 1 && cells.merged() == 0 ? Optional.of(labels.get(0)) : Optional.empty();
    }

    /** Only its values suggested that a SEQUENCE numbers the rows, and its place in the cells says otherwise. */
    private static boolean isComputed(ColumnTraits value) {
        return value.kind().isQuantity() || value.kind() == ColumnKind.SEQUENCE;
    }

    private Measure measure(ColumnTraits value, Cells cells) {
        if (isComputed(value)) {
            return measures.of(value.index());
        }
        boolean few = !cells.sampled() && cells.fullest() <= MAX_LISTED_IN_CELL;
        return Measure.of(value, few ? Aggregate.LISTAGG : Aggregate.COUNT);
    }

    private String reason(
            List<Dimension> index,
            List<Dimension> header,
            Measure measure,
            Cells cells,
            List<ColumnTraits> missing,
            boolean overflows) {
        List<String> clauses = new ArrayList<>();
        String side = index.isEmpty()
                ? ""
                : names(index) + " down the side (" + Phrases.count(cells.resultRows(), "row") + ") and ";
        clauses.add(measure.phrase(table) + " with " + side + names(header) + " across the top ("
                + Phrases.count(cells.listed().size(), "column") + ") leaves " + Phrases.percent(cells.emptyShare())
                + " of the cells empty");
        if (cells.merged() > 0) {
            clauses.add(Phrases.count(cells.merged(), "cell")
                    + (cells.merged() == 1 ? " merges " : " merge up to ")
                    + Phrases.count(cells.fullest(), "row"));
        } else {
            clauses.add("no cell has more than one row");
        }
        if (!missing.isEmpty()) {
            clauses.add(units.why(measure, missing));
        }
        if (cells.unlisted() > 0) {
            clauses.add("the last column holds " + Phrases.count(cells.unlisted(), "more header value")
                    + (overflows
                            ? ", which are different measures or units, or times of a balance, and are only counted: raise width"
                            : ""));
        }
        clauses.addAll(measures.remarks(measure));
        if (cells.sampled()) {
            clauses.add("these figures are from a sample of "
                    + Phrases.count(table.sample().rows().rowCount(), "row"));
        }
        return String.join("; ", clauses) + totals.remarks() + ".";
    }

    private String names(List<Dimension> side) {
        return Phrases.list(
                side.stream().map(dimension -> dimension.phrase(table)).toList(), MAX_NAMED);
    }
}
