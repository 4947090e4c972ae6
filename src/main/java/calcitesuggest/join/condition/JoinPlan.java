package calcitesuggest.join.condition;

import calcitesuggest.match.MatchKind;
import calcitesuggest.match.ValueMatch;
import calcitesuggest.table.KeyPair;
import java.util.List;
import java.util.stream.Stream;

/**
 * How a join pairs rows. At most one of its conditions is no equality, and at most one is a mapping.
 *
 * @param rightRows which rows of the right table take part
 */
public record JoinPlan(List<Condition> conditions, RightRows rightRows) {
    public enum RightRows {
        ALL,
        /** Each of several identical rows once. */
        DISTINCT,
        /** Only those whose key no other row has. */
        UNREPEATED
    }

    public static JoinPlan of(List<KeyPair> keys) {
        return new JoinPlan(keys.stream().<Condition>map(Condition.Same::new).toList(), RightRows.ALL);
    }

    public JoinPlan with(RightRows rows) {
        return new JoinPlan(conditions, rows);
    }

    /** The columns that it compares, paired by position. */
    public List<KeyPair> pairs() {
        return conditions.stream()
                .flatMap(each -> each.pairs().stream())
                .distinct()
                .toList();
    }

    public List<Integer> leftColumns() {
        return pairs().stream().map(KeyPair::left).distinct().toList();
    }

    public List<Integer> rightColumns() {
        return pairs().stream().map(KeyPair::right).distinct().toList();
    }

    public boolean compares(KeyPair columns) {
        return pairs().stream().anyMatch(pair -> pair.left() == columns.left() && pair.right() == columns.right());
    }

    /** Whether it compares all the columns that another does. */
    public boolean covers(JoinPlan other) {
        return other.pairs().stream().allMatch(this::compares);
    }

    public <C extends Condition> Stream<C> all(Class<C> kind) {
        return conditions.stream().filter(kind::isInstance).map(kind::cast);
    }

    /** Whether it only holds columns equal. */
    public boolean isPlain() {
        return conditions.stream().allMatch(Condition.Same.class::isInstance);
    }

    /** The pairs of its mapping that rest on one kind of evidence. */
    public List<ValueMatch> mapped(MatchKind kind) {
        return all(Condition.Mapped.class)
                .flatMap(mapping -> mapping.partners().values().stream())
                .filter(pair -> pair.kind() == kind)
                .toList();
    }
}
