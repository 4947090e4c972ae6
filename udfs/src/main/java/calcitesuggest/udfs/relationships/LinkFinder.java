package calcitesuggest.udfs.relationships;

import calcitesuggest.join.JoinRecommender;
import calcitesuggest.join.JoinSuggestion;
import calcitesuggest.model.Models;
import calcitesuggest.relationships.ForeignKey;
import calcitesuggest.relationships.RelationshipRecommender;
import calcitesuggest.text.Names;
import calcitesuggest.udfs.auto.ConfidenceThreshold;
import calcitesuggest.udfs.table.Catalog;
import calcitesuggest.udfs.table.Session;
import calcitesuggest.udfs.table.SqlTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jgrapht.alg.util.UnionFind;

/** Finds the links along which some wanted tables may be joined: foreign keys first, then any join of two of them. */
final class LinkFinder {
    private final List<SqlTable> wanted;
    private final Models models;
    private final Session session;
    private final Map<List<Integer>, List<JoinSuggestion>> joins = new HashMap<>();

    LinkFinder(List<SqlTable> wanted, Models models) {
        this.wanted = wanted;
        this.models = models;
        this.session = wanted.get(0).session();
    }

    /** Reads no table but the wanted ones. */
    JoinPlanner amongWanted() {
        return among(wanted);
    }

    /** Also takes in the other tables of the wanted ones' schemas. */
    JoinPlanner withBridges() {
        // A subquery goes by the name of the table that it reads, and stands in for that table.
        Set<String> taken =
                wanted.stream().map(table -> Names.fold(table.name())).collect(Collectors.toSet());
        Stream<SqlTable> others = wanted.stream()
                .map(table -> table.entry().map(Catalog.Entry::schema).orElse(List.of()))
                .distinct()
                .flatMap(schema -> SchemaTables.in(schema, session).stream())
                .filter(table -> !taken.contains(Names.fold(table.name()))
                        && SchemaTables.damage(table).isEmpty()
                        && table.rowCount() > 0);
        return among(Stream.concat(wanted.stream(), others).toList());
    }

    private JoinPlanner among(List<SqlTable> tables) {
        List<ForeignKey> keys =
                RelationshipRecommender.of(models).suggest(SchemaTables.withDeclaredKeys(tables), false);
        List<ForeignKey> links = new ArrayList<>(keys);
        UnionFind<Integer> linked =
                new UnionFind<>(IntStream.range(0, tables.size()).boxed().collect(Collectors.toSet()));
        keys.stream()
                .filter(key ->
                        key.score() >= ConfidenceThreshold.SURE && Math.max(key.child(), key.parent()) < wanted.size())
                .forEach(key -> linked.union(key.child(), key.parent()));
        for (int right = 1; right < wanted.size(); right++) {
            for (int left = 0; left < right; left++) {
                if (!linked.inSameSet(left, right)) {
                    for (JoinSuggestion join : joins(left, right)) {
                        links.add(ForeignKey.of(left, right, join));
                    }
                }
            }
        }
        return new JoinPlanner(tables, wanted.size(), links);
    }

    private List<JoinSuggestion> joins(int left, int right) {
        return joins.computeIfAbsent(
                List.of(left, right),
                unused -> JoinRecommender.of(models)
                        .suggest(wanted.get(left), wanted.get(right), ConfidenceThreshold.LISTED, true));
    }
}
