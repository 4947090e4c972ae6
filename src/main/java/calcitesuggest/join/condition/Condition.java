package calcitesuggest.join.condition;

import calcitesuggest.match.ValueMatch;
import calcitesuggest.table.KeyForm;
import calcitesuggest.table.KeyPair;
import calcitesuggest.table.Values;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One thing that must hold for two rows to be paired. */
public sealed interface Condition {
    List<Integer> leftColumns();

    List<Integer> rightColumns();

    /** Its columns, paired by position. Where one side has fewer, its last stands again. */
    default List<KeyPair> pairs() {
        List<Integer> left = leftColumns();
        List<Integer> right = rightColumns();
        return IntStream.range(0, Math.max(left.size(), right.size()))
                .mapToObj(i -> new KeyPair(
                        left.get(Math.min(i, left.size() - 1)),
                        right.get(Math.min(i, right.size() - 1)),
                        KeyForm.EXACT))
                .toList();
    }

    /** Each row gives a key, or null, and the keys must be equal. */
    sealed interface Equality extends Condition {
        @Nullable
        Object leftKey(IntFunction<@Nullable Object> row);

        @Nullable
        Object rightKey(IntFunction<@Nullable Object> row);
    }

    /** Two columns are equal. */
    record Same(KeyPair pair) implements Equality {
        @Override
        public List<Integer> leftColumns() {
            return List.of(pair.left());
        }

        @Override
        public List<Integer> rightColumns() {
            return List.of(pair.right());
        }

        @Override
        public List<KeyPair> pairs() {
            return List.of(pair);
        }

        @Override
        public @Nullable Object leftKey(IntFunction<@Nullable Object> row) {
            return pair.form().apply(row.apply(pair.left()));
        }

        @Override
        public @Nullable Object rightKey(IntFunction<@Nullable Object> row) {
            return pair.form().apply(row.apply(pair.right()));
        }
    }

    /** An equality of two expressions. */
    sealed interface OfExpressions extends Equality {
        KeyExpression left();

        KeyExpression right();

        @Override
        default List<Integer> leftColumns() {
            return left().columns();
        }

        @Override
        default List<Integer> rightColumns() {
            return right().columns();
        }

        @Override
        default @Nullable Object rightKey(IntFunction<@Nullable Object> row) {
            Object key = right().of(row);
            return key == null ? null : Values.canonical(key);
        }
    }

    /** Two expressions are equal. */
    record Computed(KeyExpression left, KeyExpression right) implements OfExpressions {
        @Override
        public @Nullable Object leftKey(IntFunction<@Nullable Object> row) {
            Object key = left.of(row);
            return key == null ? null : Values.canonical(key);
        }
    }

    /**
     * The right value is the one that a list gives for the left value.
     *
     * @param partners by left value
     * @param orEqual whether a left value that is not listed meets its equal, as it can where both are text
     */
    record Mapped(KeyExpression left, KeyExpression right, Map<Object, ValueMatch> partners, boolean orEqual)
            implements OfExpressions {
        @Override
        public @Nullable Object leftKey(IntFunction<@Nullable Object> row) {
            Object value = left.of(row);
            ValueMatch listed = value == null ? null : partners.get(value);
            return listed == null ? value : listed.right();
        }
    }

    /** Of the right rows that meet the other conditions, the one with the latest date on or before the left date. */
    record Latest(int left, int right) implements Condition {
        @Override
        public List<Integer> leftColumns() {
            return List.of(left);
        }

        @Override
        public List<Integer> rightColumns() {
            return List.of(right);
        }
    }

    /**
     * The left date lies in the right row's range, which is open where its end is NULL.
     *
     * @param byDay whether the left time of day is dropped, so that the last day counts whole
     */
    record Within(int left, int from, int to, boolean includesEnd, boolean byDay) implements Condition {
        @Override
        public List<Integer> leftColumns() {
            return List.of(left);
        }

        @Override
        public List<Integer> rightColumns() {
            return List.of(from, to);
        }
    }
}
