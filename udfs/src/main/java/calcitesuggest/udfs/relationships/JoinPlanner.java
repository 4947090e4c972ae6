package calcitesuggest.udfs.relationships;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.join.JoinFinder;
import calcitesuggest.join.JoinRequest;
import calcitesuggest.join.JoinType;
import calcitesuggest.join.Relationship;
import calcitesuggest.join.condition.JoinPlan;
import calcitesuggest.relationships.ForeignKey;
import calcitesuggest.relationships.JoinTree;
import calcitesuggest.relationships.RelationshipRecommender;
import calcitesuggest.table.KeyMatch;
import calcitesuggest.table.KeyPair;
import calcitesuggest.text.Phrases;
import calcitesuggest.udfs.auto.ConfidenceThreshold;
import calcitesuggest.udfs.join.JoinSql;
import calcitesuggest.udfs.sql.Select;
import calcitesuggest.udfs.sql.Sql;
import calcitesuggest.udfs.table.SqlTable;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;

/** Joins the first few of some tables along sure links, or says why that would risk wrong numbers. */
final class JoinPlanner {
    private final List<SqlTable> tables;
    private final int wanted;
    private final List<ForeignKey> links;

    JoinPlanner(List<SqlTable> tables, int wanted, List<ForeignKey> links) {
        this.tables = tables;
        this.wanted = wanted;
        this.links = new ArrayList<>(links);
    }

    /** The query, or nothing if no tree of sure links is safe. It fails where there are two that differ. */
    Optional<SqlNode> join() {
        return countedTree().map(tree -> {
            tree.rival(wanted, scored(RelationshipRecommender.BELIEVED)).ifPresent(rival -> {
                throw unsure("There are two ways to join " + names() + ". Name the tables of the one that you mean:\n  "
                        + describe(tree.links()) + "\n  " + describe(rival.links()));
            });
            List<Integer> order = new ArrayList<>(List.of(0));
            JoinSql sql = JoinSql.chain(tables.get(0), steps(tree, order));
            for (ForeignKey detour : tree.detours(scored(RelationshipRecommender.BELIEVED))) {
                SqlNode met =
                        sql.condition(order.indexOf(detour.child()), order.indexOf(detour.parent()), detour.pairs());
                SqlNode breaches = Select.of(List.of(Sql.literal(1)), sql.from())
                        .where(Sql.call(SqlStdOperatorTable.NOT, met))
                        .limit(1)
                        .build();
                if (!tables.get(0).session().list(breaches).isEmpty()) {
                    throw unsure("There are two ways to join " + names() + ", which pair different rows."
                            + " Write the join, or leave the unwanted key out in a subquery:\n  "
                            + describe(tree.links()) + "\n  or by " + detour.describe(tables));
                }
            }
            return sql.query();
        });
    }

    /** A sample is no proof that a key is unique, so a tree stands only once all its links are counted. */
    private Optional<JoinTree> countedTree() {
        Optional<JoinTree> tree = JoinTree.find(wanted, scored(ConfidenceThreshold.SURE));
        List<ForeignKey> used = tree.map(JoinTree::links).orElse(List.of());
        if (used.stream().noneMatch(ForeignKey::sampled)) {
            return tree;
        }
        links.replaceAll(link -> used.contains(link) ? link.counted(tables) : link);
        return countedTree();
    }

    /**
     * The joins from the first table outwards, whose tables are added to {@code order}. They keep every row of the first
     * table, and every row on the many side of a join, so that no total comes out short.
     */
    private List<JoinSql.Step> steps(JoinTree tree, List<Integer> order) {
        List<JoinSql.Step> steps = new ArrayList<>();
        boolean strays = false;
        for (ForeignKey link : tree.fromFirstTable()) {
            boolean toParent = order.contains(link.child());
            KeyMatch.Side added = toParent ? link.match().right() : link.match().left();
            int table = toParent ? link.parent() : link.child();
            strays |= added.unmatchedRows() > 0;
            int earlier = toParent ? link.child() : link.parent();
            JoinPlan plan = JoinPlan.of(toParent ? link.pairs() : KeyPair.reversed(link.pairs()));
            KeyMatch match = toParent ? link.match() : link.match().reversed();
            steps.add(new JoinSql.Step(
                    order.indexOf(earlier),
                    tables.get(table),
                    added.isUnique() ? refined(tables.get(earlier), tables.get(table), plan, match) : plan,
                    strays && !added.isUnique() ? JoinType.FULL : JoinType.LEFT));
            order.add(table);
        }
        return steps;
    }

    /** The plan, with the keys that are spelled differently paired by rules. */
    private static JoinPlan refined(SqlTable left, SqlTable right, JoinPlan plan, KeyMatch match) {
        return new JoinFinder(left, right, left.session().models(), JoinRequest.UNATTENDED).refine(plan, match);
    }

    /** Why {@link #join} gave nothing. */
    SuggestException refusal() {
        List<ForeignKey> path = JoinTree.anyConnection(wanted, scored(ConfidenceThreshold.SURE));
        if (!path.isEmpty()) {
            return unsure("Joining " + names() + " would multiply rows on both sides, and sums would be too high."
                    + " Aggregate one side first. The path is:"
                    + lines(
                            path.stream(),
                            link -> Relationship.of(link.match()).label() + "  " + link.describe(tables)));
        }
        Stream<ForeignKey> candidates = Stream.concat(
                        JoinTree.anyConnection(wanted, scored(RelationshipRecommender.BELIEVED)).stream(),
                        links.stream()
                                .filter(link -> Math.max(link.child(), link.parent()) < wanted)
                                .sorted(Comparator.comparingDouble(link -> -link.score()))
                                .limit((long) ConfidenceThreshold.LISTED * (wanted - 1)))
                .distinct();
        String listed =
                lines(candidates, link -> String.format(Locale.ROOT, "%.2f  %s", link.score(), link.reason(tables)));
        return unsure(
                listed.isEmpty()
                        ? "No way to join " + names() + " was found."
                        : "No way to join " + names()
                                + " is sure enough. Choose with SUGGEST_JOIN, and run its sql_text:" + listed);
    }

    private List<ForeignKey> scored(double least) {
        return links.stream().filter(link -> link.score() >= least).toList();
    }

    private String names() {
        return Phrases.list(Lists.transform(tables.subList(0, wanted), SqlTable::name), wanted);
    }

    private String describe(List<ForeignKey> path) {
        return path.stream().map(link -> link.describe(tables)).collect(Collectors.joining(", "));
    }

    private static String lines(Stream<ForeignKey> listed, Function<ForeignKey, String> line) {
        return listed.map(link -> "\n  " + line.apply(link)).collect(Collectors.joining());
    }

    private static SuggestException unsure(String message) {
        return new SuggestException(Code.UNSURE, message);
    }
}
