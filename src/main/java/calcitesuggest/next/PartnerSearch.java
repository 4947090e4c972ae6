package calcitesuggest.next;

import calcitesuggest.concat.ColumnMatcher;
import calcitesuggest.join.JoinRecommender;
import calcitesuggest.join.JoinSuggestion;
import calcitesuggest.join.Relationship;
import calcitesuggest.join.search.KeyForms;
import calcitesuggest.lexicon.Periods;
import calcitesuggest.model.Models;
import calcitesuggest.table.ColumnProfile;
import calcitesuggest.table.DataType;
import calcitesuggest.table.Table;
import calcitesuggest.text.Names;
import calcitesuggest.text.Words;
import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds tables to join or to stack among many. Names and kept samples cost nothing, so they choose which few tables
 * are opened; of those, only the best few meet the join model.
 */
public final class PartnerSearch<T extends Table> {
    private static final int MAX_OPENED = 30;
    private static final int MAX_JOINS_TRIED = 4;
    private static final int SKETCH_VALUES = 40;
    private static final double MIN_JOIN_SCORE = 0.5;
    private static final double MIN_SHARED_COLUMNS = 0.8;
    private static final double MIN_MATCHED_COLUMNS = 0.6;

    /** Numbers overlap by chance far more often than text does. */
    private static final double NUMBER_WEIGHT = 0.3;

    /** A table to join, and how. */
    public record Partner<T>(T table, JoinSuggestion join) {}

    private record Lead<T>(T item, double promise) {}

    private final T table;
    private final Set<String> columnNames;
    private final Set<String> words;
    private final Set<Object> values;
    private final List<T> twins = new ArrayList<>();
    private final List<Lead<T>> others = new ArrayList<>();

    private final Supplier<List<T>> sameShape;
    private final Supplier<Optional<Partner<T>>> partner;

    private PartnerSearch(T table, Models models) {
        this.table = table;
        sameShape = Suppliers.memoize(() -> findSameShape(ColumnMatcher.of(models)));
        partner = Suppliers.memoize(() -> findPartner(JoinRecommender.of(models)));
        columnNames = folded(table);
        words = table.columnNames().stream()
                .flatMap(name -> stems(name).stream())
                .collect(Collectors.toSet());
        values = table.sample().profiles().stream()
                .flatMap(column -> column.values().elementSet().stream())
                .map(KeyForms::loosest)
                .collect(Collectors.toSet());
    }

    public static <T extends Table> PartnerSearch<T> of(
            T table, List<? extends PartnerTable<T>> neighbours, Models models) {
        PartnerSearch<T> found = new PartnerSearch<>(table, models);
        for (PartnerTable<T> neighbour : found.shortlist(neighbours)) {
            neighbour.open().ifPresent(opened -> found.classify(opened, found.promise(neighbour)));
        }
        return found;
    }

    /** What the search found; nothing if it could open no table. */
    public Optional<Reach> reach() {
        return twins.isEmpty() && others.isEmpty()
                ? Optional.empty()
                : Optional.of(new Reach(
                        partner().map(found -> found.join().score()).orElse(0.0),
                        !sameShape().isEmpty()));
    }

    /** Every table of the same series, such as sales_2024_01 and sales_2024_02, and the most promising others. */
    private List<PartnerTable<T>> shortlist(List<? extends PartnerTable<T>> neighbours) {
        List<PartnerTable<T>> chosen = new ArrayList<>();
        List<Lead<PartnerTable<T>>> leads = new ArrayList<>();
        for (PartnerTable<T> neighbour : neighbours) {
            if (series(neighbour.name()).equals(series(table.name()))) {
                chosen.add(neighbour);
            } else {
                leads.add(new Lead<>(neighbour, promise(neighbour)));
            }
        }
        leads.removeIf(lead -> lead.promise() == 0 && lead.item().isLarge());
        chosen.addAll(best(leads, MAX_OPENED));
        return chosen;
    }

    private void classify(T other, double promise) {
        Set<String> names = folded(other);
        int shared = Sets.intersection(columnNames, names).size();
        if (shared >= MIN_SHARED_COLUMNS * Sets.union(columnNames, names).size()) {
            twins.add(other);
        } else {
            others.add(new Lead<>(other, promise + Math.min(1, shared)));
        }
    }

    /**
     * The tables with nearly the same columns, and those of the same series whose columns mostly match under other names.
     * Any copy of one before it is left out, since its rows would count twice.
     */
    public List<T> sameShape() {
        return sameShape.get();
    }

    private List<T> findSameShape(ColumnMatcher matcher) {
        Set<List<?>> seen = new HashSet<>(List.of(contents(table)));
        Stream<T> renamed = others.stream()
                .map(Lead::item)
                .filter(other -> series(other.name()).equals(series(table.name()))
                        && matcher.match(table, other).stream()
                                        .filter(match -> match.score() >= ColumnMatcher.LIKELY)
                                        .count()
                                >= MIN_MATCHED_COLUMNS
                                        * Math.max(
                                                table.columns().size(),
                                                other.columns().size()));
        return Stream.concat(twins.stream(), renamed)
                .sorted(Comparator.comparing(Table::name, String.CASE_INSENSITIVE_ORDER))
                .filter(twin -> seen.add(contents(twin)))
                .toList();
    }

    private static List<?> contents(Table table) {
        return List.of(table.rowCount(), Lists.transform(table.sample().rows().rows(), Arrays::asList));
    }

    /** The likeliest join, if any is more likely right than wrong. One of many to many comes last, since it spoils every sum. */
    public Optional<Partner<T>> partner() {
        return partner.get();
    }

    private Optional<Partner<T>> findPartner(JoinRecommender joins) {
        return best(others, MAX_JOINS_TRIED).stream()
                .flatMap(
                        other -> joins.suggest(table, other, 1, false).stream().map(join -> new Partner<>(other, join)))
                .filter(partner -> partner.join().score() >= MIN_JOIN_SCORE)
                .max(Comparator.comparing(
                                (Partner<T> partner) -> partner.join().relationship() != Relationship.MANY_TO_MANY)
                        .thenComparingDouble(partner -> partner.join().score()));
    }

    /** One point if our columns mention its name, as customer_id does customers, and up to one for shared values. */
    private double promise(PartnerTable<T> neighbour) {
        List<String> name = stems(neighbour.name());
        double mentioned = name.stream().filter(words::contains).count() / (double) Math.max(1, name.size());
        return mentioned
                + neighbour.keptSample().stream()
                        .flatMap(sample -> sample.profiles().stream())
                        .mapToDouble(this::overlap)
                        .max()
                        .orElse(0);
    }

    private double overlap(ColumnProfile column) {
        long found = column.values().elementSet().stream()
                .limit(SKETCH_VALUES)
                .filter(value -> values.contains(KeyForms.loosest(value)))
                .count();
        // The 1 discounts columns with only a value or two.
        return (column.type() == DataType.TEXT ? 1 : NUMBER_WEIGHT)
                * found
                / (Math.min(SKETCH_VALUES, column.distinctCount()) + 1);
    }

    private static <I> List<I> best(List<Lead<I>> leads, int limit) {
        return leads.stream()
                .sorted(Comparator.comparingDouble(lead -> -lead.promise()))
                .limit(limit)
                .map(Lead::item)
                .toList();
    }

    /** A name less its period, if it has one. */
    private static List<String> series(String name) {
        return stems(Periods.find(name)
                .map(period -> period.before() + " " + period.after())
                .orElse(name));
    }

    private static List<String> stems(String name) {
        return Words.stems(Words.of(name));
    }

    private static Set<String> folded(Table table) {
        return table.columnNames().stream().map(Names::fold).collect(Collectors.toSet());
    }
}
