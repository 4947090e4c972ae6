package calcitesuggest.api;

import calcitesuggest.api.Suggestion.Join;
import calcitesuggest.api.Suggestion.MatchedValues;
import calcitesuggest.join.JoinFinder;
import calcitesuggest.join.JoinRequest;
import calcitesuggest.join.condition.JoinPlan;
import calcitesuggest.join.condition.KeyExpression;
import calcitesuggest.join.condition.KeyGroups;
import calcitesuggest.join.condition.Pairing;
import calcitesuggest.join.spelling.Review;
import calcitesuggest.model.Models;
import calcitesuggest.table.Group;
import calcitesuggest.table.KeyPair;
import calcitesuggest.table.MemoryTable;
import calcitesuggest.text.Names;
import com.google.common.collect.ContiguousSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The {@link Suggester}'s answers about the joins of two tables. */
record Joins(MemoryTable left, MemoryTable right, Models models) {
    List<Join> suggest(int top, List<MatchedValues> rejected, List<MatchedValues> accepted) {
        JoinRequest request = new JoinRequest(top, true, false, new Review(pairs(rejected), pairs(accepted)));
        return new JoinFinder(left, right, models, request)
                .suggest().stream()
                        .map(join -> new Join(
                                keys(join.keys(), left, right),
                                join.type(),
                                join.relationship(),
                                join.match().left().keyedShare(),
                                join.match().right().keyedShare(),
                                join.resultRows(),
                                join.score(),
                                join.reason(),
                                Optional.of(join.plan())
                                        .filter(plan -> !plan.isPlain() || plan.rightRows() != JoinPlan.RightRows.ALL)
                                        .map(this::partners)))
                        .toList();
    }

    private static Set<List<String>> pairs(List<MatchedValues> values) {
        return values.stream()
                .map(pair -> Review.pair(pair.left(), pair.right()))
                .collect(Collectors.toSet());
    }

    private List<Integer> partners(JoinPlan plan) {
        KeyGroups theirs = KeyGroups.of(right, plan.rightColumns());
        List<Integer> firstRows = right.groups(plan.rightColumns())
                .firstOfEach(ContiguousSet.closedOpen(0, right.rows().size()).asList());
        Map<Group, Integer> positions = new HashMap<>();
        theirs.groups().forEach(group -> positions.put(group, firstRows.get(positions.size())));
        Pairing pairing = Pairing.of(plan, new KeyGroups(plan.leftColumns(), List.of()), theirs);
        return left.rows().stream()
                .map(row -> pairing.partnerOf(column -> row[column])
                        .map(positions::get)
                        .orElse(Join.NO_PARTNER))
                .toList();
    }

    List<MatchedValues> values(Optional<String> leftColumn, Optional<String> rightColumn) {
        return new JoinFinder(left, right, models, JoinRequest.REVIEW)
                .translation(position(leftColumn, left), position(rightColumn, right))
                .map(found -> found.differing().stream()
                        .map(match -> new MatchedValues(
                                names(found.leftKey(), left),
                                names(found.rightKey(), right),
                                match.left(),
                                match.right(),
                                match.kind(),
                                match.isUsed(),
                                match.score(),
                                match.reason()))
                        .toList())
                .orElse(List.of());
    }

    private static Optional<List<Integer>> position(Optional<String> column, MemoryTable table) {
        return column.map(name -> List.of(Names.indexOfColumn(name, table.columnNames(), table.name())));
    }

    private static List<String> names(KeyExpression key, MemoryTable table) {
        return key.columns().stream()
                .map(column -> table.columns().get(column).name())
                .toList();
    }

    static List<Suggestion.Key> keys(List<KeyPair> pairs, MemoryTable left, MemoryTable right) {
        return pairs.stream()
                .map(pair -> new Suggestion.Key(
                        left.columns().get(pair.left()).name(),
                        right.columns().get(pair.right()).name(),
                        pair.form()))
                .toList();
    }
}
