package calcitesuggest.join.condition;

import calcitesuggest.Cancellation;
import calcitesuggest.join.condition.Condition.Equality;
import calcitesuggest.join.condition.JoinPlan.RightRows;
import calcitesuggest.table.Group;
import calcitesuggest.table.KeyMatch;
import com.google.common.collect.Comparators;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Carries a plan out on two tables' distinct keys, and counts what it pairs. It is the twin of the plan's SQL. */
public final class Pairing {
    /** The right rows of one key and, in a join by time, one date. */
    private static final class Target {
        final Group first;
        final @Nullable LocalDateTime end;
        long rows;
        boolean isMatched;

        Target(Group first, @Nullable LocalDateTime end) {
            this.first = first;
            this.end = end;
        }
    }

    private final JoinPlan plan;
    private final List<Equality> equalities;
    private final Optional<Condition> time;
    private final KeyGroups left;
    private final KeyGroups right;
    /** By key and date. Without a condition on time, each key has the one date {@code MIN}. */
    private final Map<Object, NavigableMap<LocalDateTime, Target>> targets = new HashMap<>();

    private final List<Group> unmatched = new ArrayList<>();
    private final Set<Object> leftKeys = new HashSet<>();
    private long keyedRows;
    private long matchedRows;
    private long pairs;
    private long laggingRows;
    private long rowsAfterLast;
    private Duration longestLag = Duration.ZERO;

    private Pairing(JoinPlan plan, KeyGroups left, KeyGroups right) {
        this.plan = plan;
        this.equalities = plan.all(Equality.class).toList();
        this.time = plan.conditions().stream()
                .filter(each -> !(each instanceof Equality))
                .findFirst();
        this.left = left;
        this.right = right;
    }

    public static Pairing of(JoinPlan plan, KeyGroups left, KeyGroups right) {
        Pairing pairing = new Pairing(plan, left, right);
        right.groups().forEach(pairing::addRight);
        left.groups().forEach(pairing::addLeft);
        return pairing;
    }

    private void addRight(Group group) {
        Cancellation.poll();
        IntFunction<@Nullable Object> row = right.row(group);
        Object key = key(each -> each.rightKey(row));
        LocalDateTime start = date(row, Condition::rightColumns);
        if (key != null && start != null) {
            LocalDateTime end =
                    time.orElse(null) instanceof Condition.Within range ? moment(row.apply(range.to())) : null;
            Target target = targets.computeIfAbsent(key, unused -> new TreeMap<>())
                    .computeIfAbsent(start, unused -> new Target(group, end));
            target.rows += plan.rightRows() == RightRows.DISTINCT ? 1 : group.rows();
        }
    }

    private void addLeft(Group group) {
        Cancellation.poll();
        IntFunction<@Nullable Object> row = left.row(group);
        Object key = key(each -> each.leftKey(row));
        LocalDateTime date = date(row, Condition::leftColumns);
        if (key == null || date == null) {
            return;
        }
        keyedRows += group.rows();
        leftKeys.add(time.isEmpty() ? key : List.of(key, date));
        Map.Entry<LocalDateTime, Target> found = find(key, date);
        if (found == null) {
            unmatched.add(group);
            return;
        }
        found.getValue().isMatched = true;
        matchedRows += group.rows();
        pairs += group.rows() * found.getValue().rows;
        if (found.getKey().toLocalDate().isBefore(date.toLocalDate())) {
            laggingRows += group.rows();
            rowsAfterLast += Objects.requireNonNull(targets.get(key)).higherKey(date) == null ? group.rows() : 0;
            longestLag = Comparators.max(longestLag, Duration.between(found.getKey(), date));
        }
    }

    private Map.@Nullable Entry<LocalDateTime, Target> find(Object key, LocalDateTime date) {
        NavigableMap<LocalDateTime, Target> series = targets.get(key);
        Map.Entry<LocalDateTime, Target> found = series == null ? null : series.floorEntry(date);
        return found == null || !takesPart(found.getValue()) || hasEnded(found.getValue(), date) ? null : found;
    }

    /** The key of the right rows that a left row is paired with. */
    public Optional<Group> partnerOf(IntFunction<@Nullable Object> row) {
        Object key = key(each -> each.leftKey(row));
        LocalDateTime date = date(row, Condition::leftColumns);
        return key == null || date == null
                ? Optional.empty()
                : Optional.ofNullable(find(key, date)).map(found -> found.getValue().first);
    }

    private boolean takesPart(Target target) {
        return target.rows == 1 || plan.rightRows() != RightRows.UNREPEATED;
    }

    private boolean hasEnded(Target target, LocalDateTime date) {
        if (target.end == null || !(time.orElse(null) instanceof Condition.Within range)) {
            return false;
        }
        LocalDateTime compared = range.byDay() ? date.toLocalDate().atStartOfDay() : date;
        return range.includesEnd() ? compared.isAfter(target.end) : !compared.isBefore(target.end);
    }

    private @Nullable Object key(Function<Equality, @Nullable Object> part) {
        if (equalities.size() == 1) {
            return part.apply(equalities.get(0));
        }
        List<@Nullable Object> key = new ArrayList<>(equalities.size());
        equalities.forEach(each -> key.add(part.apply(each)));
        return key.contains(null) ? null : key;
    }

    private @Nullable LocalDateTime date(IntFunction<@Nullable Object> row, Function<Condition, List<Integer>> side) {
        return time.isEmpty()
                ? LocalDateTime.MIN
                : moment(row.apply(side.apply(time.get()).get(0)));
    }

    private static @Nullable LocalDateTime moment(@Nullable Object value) {
        return value instanceof LocalDate day ? day.atStartOfDay() : (LocalDateTime) value;
    }

    private Stream<Target> targets() {
        return targets.values().stream().flatMap(series -> series.values().stream());
    }

    public KeyMatch match() {
        long rows = plan.rightRows() == RightRows.DISTINCT ? right.groups().size() : right.rows();
        long keyed = targets().mapToLong(target -> target.rows).sum();
        List<Target> matched = targets().filter(target -> target.isMatched).toList();
        return new KeyMatch(
                new KeyMatch.Side(left.rows(), keyedRows, leftKeys.size(), matchedRows),
                new KeyMatch.Side(
                        rows,
                        keyed,
                        // Where repeated keys take no part, no key that does is repeated.
                        plan.rightRows() == RightRows.UNREPEATED
                                ? keyed
                                : targets().count(),
                        matched.stream().mapToLong(target -> target.rows).sum()),
                matched.size(),
                pairs);
    }

    /** Whether two ranges of one key share a date. */
    public boolean hasOverlaps() {
        return targets.values().stream()
                .anyMatch(series -> series.entrySet().stream().anyMatch(range -> {
                    LocalDateTime next = series.higherKey(range.getKey());
                    return next != null && !hasEnded(range.getValue(), next);
                }));
    }

    /** Of the right keys, those that several rows have. */
    public List<Group> repeatedKeys(boolean matchedOnly) {
        return targets()
                .filter(target -> target.rows > 1 && (target.isMatched || !matchedOnly))
                .map(target -> new Group(target.first.values(), target.rows))
                .sorted(Group.BY_VALUES)
                .toList();
    }

    /** The least keys without a partner. */
    public List<List<Object>> unmatchedKeys(boolean ofLeft, int limit) {
        Stream<Group> groups = ofLeft
                ? unmatched.stream()
                : targets().filter(target -> !target.isMatched).map(target -> target.first);
        return groups.collect(Comparators.least(limit, Group.BY_VALUES)).stream()
                .map(group -> group.values().stream()
                        .filter(Objects::nonNull)
                        .<Object>map(Objects::requireNonNull)
                        .toList())
                .toList();
    }

    /** The left rows whose partner is of an earlier day. */
    public long laggingRows() {
        return laggingRows;
    }

    /** Of those, the ones that come after the last date of their series. */
    public long rowsAfterLast() {
        return rowsAfterLast;
    }

    public Duration longestLag() {
        return longestLag;
    }
}
