package calcitesuggest.groupby;

import calcitesuggest.additivity.Stock;
import calcitesuggest.groupby.column.ColumnKind;
import calcitesuggest.groupby.column.ColumnTraits;
import calcitesuggest.lexicon.Concept;
import calcitesuggest.lexicon.NameHint;
import calcitesuggest.table.DataType;
import calcitesuggest.table.Table;
import calcitesuggest.text.Phrases;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the labels that say what a column's numbers measure, or in which unit, as in (country, indicator, value) or
 * (item, unit, amount), or on which side of an account they stand. No aggregate may span their values. These are rules, and they lean to finding too many: a
 * needless one makes groups finer, while a missed one makes a figure wrong.
 */
public final class Units {
    /** Groups whose numbers all lie this many times apart are taken to be on different scales. */
    private static final double SCALES_APART = 100;

    private static final int MAX_SCALES = 50;
    private static final int MAX_NAMED = 4;

    private final Table table;
    private final List<ColumnTraits> columns;
    private final List<ColumnTraits> quantities;
    private final List<ColumnTraits> labels;
    private final List<UnitEvidence> indicators;
    private final List<UnitColumn> units;
    private final List<ColumnTraits> sides;
    private final List<ColumnTraits> unexplained;
    private final Map<Integer, List<ColumnTraits>> byQuantity = new HashMap<>();

    /** Where it is named after some quantities, as weight_unit is, it is the unit of only those. */
    private record UnitColumn(ColumnTraits column, List<Integer> namesakes, boolean isCurrency) {}

    public Units(Table table, List<ColumnTraits> columns) {
        this.table = table;
        this.columns = columns;
        quantities =
                columns.stream().filter(column -> column.kind().isQuantity()).toList();
        labels = columns.stream()
                .filter(column -> !column.kind().isQuantity() && column.kind() != ColumnKind.FLAG)
                .filter(column ->
                        column.profile().distinctCount() > 0 || !table.sample().isWhole())
                .filter(column -> !column.isTemporal())
                .sorted(Comparator.comparing(column -> column.profile().type() != DataType.TEXT))
                .toList();
        List<UnitEvidence> evidence = labels.stream().map(UnitEvidence::new).toList();
        indicators = evidence.stream()
                .filter(label -> label.isNamedIndicator() || label.holdsMeasures())
                .toList();
        units = evidence.stream().map(this::asUnit).flatMap(Optional::stream).toList();
        sides = evidence.stream()
                .filter(UnitEvidence::holdsSides)
                .map(side -> side.label)
                .toList();
        unexplained = evidence.stream()
                .filter(label -> repeats(label.label) && !label.holdsNoIndicators())
                .map(label -> label.label)
                .toList();
    }

    /** The labels that a grouping needs besides its own, so that no group mixes the units or the times of a measure. */
    public List<ColumnTraits> missing(Measure measure, Grouping grouping) {
        List<ColumnTraits> missing = new ArrayList<>();
        Grouping finer = grouping;
        for (ColumnTraits label : labelsOf(measure)) {
            // What is settled in a sample need not be so in the table.
            boolean settled = table.sample().isWhole() && finer.groups().determines(label.groups());
            if (!settled && !grouping.dimensions().contains(Dimension.of(label))) {
                missing.add(label);
                finer = finer.and(label);
            }
        }
        return missing;
    }

    /** Whether a label is kept apart only because nothing shows that it is no indicator. */
    public boolean isInDoubt(ColumnTraits label) {
        return unexplained.stream().anyMatch(other -> other.index() == label.index())
                && Streams.concat(
                                indicators.stream().map(indicator -> indicator.label),
                                units.stream().map(UnitColumn::column),
                                sides.stream())
                        .noneMatch(other -> other.index() == label.index());
    }

    /** The units and sides of a measure that a grouping lacks. Where they split no group today, they may in a later file. */
    public List<ColumnTraits> guards(Measure measure, List<Dimension> grouping) {
        return labelsOf(measure).stream()
                .filter(label -> sides.stream().anyMatch(side -> side.index() == label.index())
                        || units.stream().anyMatch(unit -> unit.column().index() == label.index()))
                .filter(label -> !grouping.contains(Dimension.of(label)))
                .toList();
    }

    private List<ColumnTraits> labelsOf(Measure measure) {
        if (measure.aggregate() == Aggregate.COUNT || measure.aggregate() == Aggregate.LISTAGG) {
            return List.of();
        }
        ColumnTraits quantity = columns.get(measure.column().orElseThrow());
        boolean isUnsigned = measure.stock().isEmpty()
                && quantity.kind() == ColumnKind.AMOUNT
                && !(quantity.profile().spread().min() < 0);
        Stream<ColumnTraits> times =
                measure.stock().filter(stock -> stock.form() == Stock.Form.UNORDERED_SNAPSHOTS).stream()
                        .flatMap(stock -> stock.time().stream())
                        .map(columns::get);
        return Streams.concat(
                        byQuantity.computeIfAbsent(quantity.index(), this::labelsOf).stream(),
                        measure.price().stream().flatMap(price -> labelsOf(price).stream()),
                        isUnsigned ? sides.stream() : Stream.empty(),
                        times)
                .distinct()
                .toList();
    }

    /** The clause of a reason that explains the labels that were missing. */
    public String why(Measure measure, List<ColumnTraits> missing) {
        return "rows are also kept apart by "
                + Phrases.list(missing.stream().map(ColumnTraits::name).toList(), MAX_NAMED) + ", or "
                + measure.phrase(table)
                + (sides.containsAll(missing) ? " could add debits to credits" : " could mix measures or units");
    }

    private Optional<UnitColumn> asUnit(UnitEvidence evidence) {
        boolean symbols = evidence.holdsSymbols();
        if (!symbols && !evidence.mentionsUnit()) {
            return Optional.empty();
        }
        List<String> subject = evidence.subject();
        List<Integer> namesakes = quantities.stream()
                .filter(quantity ->
                        !subject.isEmpty() && quantity.profile().words().containsAll(subject))
                .map(ColumnTraits::index)
                .toList();
        return symbols || evidence.isNamedUnit() || !namesakes.isEmpty()
                ? Optional.of(new UnitColumn(evidence.label, namesakes, evidence.holdsCurrencies()))
                : Optional.empty();
    }

    private List<ColumnTraits> labelsOf(int column) {
        ColumnTraits quantity = columns.get(column);
        List<String> name = quantity.profile().words();
        List<ColumnTraits> told =
                Stream.concat(indicatorsOf(name), unitsOf(column, name)).toList();
        boolean justValue = !name.isEmpty() && name.stream().allMatch(Concept.VALUE::hasStemOf);

        return Streams.concat(
                        told.stream(),
                        justValue && isLongTable() ? unexplained.stream() : Stream.empty(),
                        justValue && told.isEmpty()
                                ? labels.stream().filter(label -> setsScale(label, quantity))
                                : Stream.empty())
                .distinct()
                .toList();
    }

    /** Whether there is one row for each combination of its labels, as in statistics. Any label may then be an indicator. */
    private boolean isLongTable() {
        List<Integer> repeating = columns.stream()
                .filter(column -> !column.kind().isQuantity() && repeats(column))
                .map(ColumnTraits::index)
                .toList();
        return table.sample().rows().groupCount(repeating)
                == table.sample().rows().rowCount();
    }

    private static boolean repeats(ColumnTraits column) {
        return column.groupCount() > 1
                && 2 * column.groupCount() <= column.groups().rowCount();
    }

    /** None for a name that says what is measured, as "revenue" does and "amount" does not. */
    private Stream<ColumnTraits> indicatorsOf(List<String> name) {
        if (UnitEvidence.measures(name)
                .anyMatch(word -> !Concept.VALUE.hasStemOf(word) && !Concept.VAGUE_AMOUNT.hasStemOf(word))) {
            return Stream.empty();
        }
        // Values that read like measures are weak evidence, so they count only for a column that looks like theirs.
        boolean vague = quantities.size() == 1
                || name.stream().anyMatch(Concept.VALUE::hasStemOf)
                || name.stream().anyMatch(Concept.VAGUE_AMOUNT::hasStemOf)
                || name.stream().allMatch(word -> word.length() == 1 || Character.isDigit(word.charAt(0)));
        return indicators.stream()
                .filter(indicator -> vague || indicator.isNamedIndicator())
                .map(indicator -> indicator.label);
    }

    /** A name such as amount_usd has its unit already, while price_per_kg still lacks one. */
    private Stream<ColumnTraits> unitsOf(int column, List<String> name) {
        String last = name.isEmpty() ? "" : name.get(name.size() - 1);
        boolean stated = name.size() > 1 && last.length() > 1 && UnitEvidence.isSymbol(last) && !name.contains("per");
        boolean counts = columns.get(column).kind() == ColumnKind.AMOUNT && Concept.PIECES.isAmong(name);
        return units.stream()
                .filter(unit -> !counts || !unit.isCurrency())
                .filter(unit ->
                        unit.namesakes().isEmpty() ? !stated : unit.namesakes().contains(column))
                .map(UnitColumn::column);
    }

    /** Whether all numbers of one of its values dwarf all of another. Places and things may differ so by nature. */
    private boolean setsScale(ColumnTraits label, ColumnTraits quantity) {
        if (label.groupCount() > Math.min(MAX_SCALES, label.groups().rowCount() / 2)
                || !Collections.disjoint(label.hints(), Set.of(NameHint.PLACE, NameHint.ENTITY))) {
            return false;
        }
        Map<@Nullable Object, Double> least = new HashMap<>();
        Map<@Nullable Object, Double> most = new HashMap<>();
        for (@Nullable Object[] row : table.sample().rows().rows()) {
            double size = row[quantity.index()] instanceof Number number ? Math.abs(number.doubleValue()) : 0;
            if (size > 0) {
                least.merge(row[label.index()], size, Math::min);
                most.merge(row[label.index()], size, Math::max);
            }
        }
        return !least.isEmpty() && Collections.max(least.values()) > SCALES_APART * Collections.min(most.values());
    }
}
