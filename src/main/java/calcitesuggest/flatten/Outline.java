package calcitesuggest.flatten;

import calcitesuggest.flatten.Json.Nested;
import calcitesuggest.flatten.RecordPath.Step;
import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import com.google.common.math.IntMath;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What is found at one path of some JSON, with the same for each path that leads on from it. */
final class Outline {
    /** Of a long array, only so many evenly spaced items are looked into. */
    private static final int ITEMS_OPENED = 200;

    private static final int MAX_CHILDREN = 500;
    private static final int MAX_STEPS = 12;
    private static final int MIN_NAMED_MEMBERS = 5;
    private static final int MIN_PLAIN_MEMBERS = 25;
    private static final CharMatcher DIGIT = CharMatcher.inRange('0', '9');

    final RecordPath path;
    final Map<Step, Outline> children = new LinkedHashMap<>();
    /** Whether the path ends in an array or a keyed object, rather than in a group of fields. */
    boolean isCollection;

    double objects;
    double tuples;
    /** Items that are plain values, or arrays of arrays. */
    double others;
    /** The plain values directly in its items. */
    double values;

    Outline(RecordPath path) {
        this.path = path;
    }

    double items() {
        return objects + tuples + others;
    }

    /** Takes in an object that stands for so many of its like. */
    void addObject(Map<String, @Nullable Object> members, double weight) {
        objects += weight;
        if (path.steps().size() == MAX_STEPS) {
            return;
        }
        if (isColumnwise(members.values())) {
            int rows = RecordWalk.entries((Nested) Objects.requireNonNull(Iterables.get(members.values(), 0)))
                    .size();
            Outline across = collection(Step.ACROSS);
            across.objects += weight * rows;
            across.values += weight * rows * members.size();
        } else if (isKeyed(members)) {
            collection(Step.EACH).addItems(members.values(), weight, true);
        } else {
            members.forEach((key, value) -> addMember(key, value, weight));
        }
    }

    private void addMember(String key, @Nullable Object value, double weight) {
        if (!(value instanceof Nested nested) || children.size() >= MAX_CHILDREN) {
            values += weight;
        } else if (nested.isArray()) {
            collection(Step.key(key)).addItems(nested.items(), weight, false);
        } else {
            child(Step.key(key)).addObject(nested.members(), weight);
        }
    }

    private Outline child(Step step) {
        return children.computeIfAbsent(step, unused -> new Outline(path.then(step)));
    }

    private Outline collection(Step step) {
        Outline child = child(step);
        child.isCollection = true;
        return child;
    }

    private void addItems(Collection<@Nullable Object> items, double weight, boolean opensArrays) {
        int stride = items.size() / ITEMS_OPENED + 1;
        int opened = IntMath.divide(items.size(), stride, RoundingMode.CEILING);
        double share = weight * items.size() / opened;
        int position = 0;
        for (Object item : items) {
            if (position++ % stride != 0) {
                continue;
            }
            if (!(item instanceof Nested nested)) {
                others += share;
                values += share;
            } else if (!nested.isArray()) {
                addObject(nested.members(), share);
            } else if (opensArrays) {
                addItems(nested.items(), share, false);
            } else {
                addTuple(nested.items(), share);
            }
        }
    }

    private void addTuple(List<@Nullable Object> items, double weight) {
        long plain = items.stream().filter(item -> !(item instanceof Nested)).count();
        values += weight * (double) plain;
        tuples += 2 * plain > items.size() ? weight : 0;
        others += 2 * plain > items.size() ? 0 : weight;
    }

    /** Whether the members are columns: arrays of plain values of one length, or objects keyed by the same numbers. */
    private boolean isColumnwise(Collection<@Nullable Object> members) {
        if (members.size() < 2 || objects > 1 || !members.stream().allMatch(Nested.class::isInstance)) {
            return false;
        }
        Set<?> positions = null;
        for (Nested member : Iterables.filter(members, Nested.class)) {
            Map<?, @Nullable Object> entries = RecordWalk.entries(member);
            if ((positions != null && !positions.equals(entries.keySet()))
                    || entries.values().stream().anyMatch(Nested.class::isInstance)) {
                return false;
            }
            positions = entries.keySet();
        }
        return positions != null
                && positions.size() > 1
                && positions.stream().allMatch(position -> DIGIT.matchesAllOf(position.toString()));
    }

    /** Whether the keys are data, such as ids or dates: the values are all alike, and the keys many or with digits. */
    private static boolean isKeyed(Map<String, @Nullable Object> members) {
        if (members.size() < 2) {
            return false;
        }
        Collection<@Nullable Object> all = members.values();
        boolean numbered = members.keySet().stream().allMatch(key -> 2 * DIGIT.countIn(key) >= key.length());
        if (all.stream().noneMatch(Nested.class::isInstance)) {
            return numbered
                    || (members.size() >= MIN_PLAIN_MEMBERS && all.stream().allMatch(Number.class::isInstance));
        }
        if (all.stream().allMatch(Json::isArray)) {
            return numbered
                    || members.size() >= MIN_PLAIN_MEMBERS
                    || (members.size() >= MIN_NAMED_MEMBERS && holdLikeRecords(all));
        }
        boolean mayBeIds =
                members.size() >= MIN_NAMED_MEMBERS || members.keySet().stream().allMatch(DIGIT::matchesAnyOf);
        return mayBeIds && all.stream().allMatch(Json::isObject) && (numbered || haveLikeKeys(all));
    }

    /** Whether arrays are the groups of one list of records. */
    private static boolean holdLikeRecords(Collection<@Nullable Object> arrays) {
        List<@Nullable Object> firsts = arrays.stream()
                .flatMap(array -> ((Nested) Objects.requireNonNull(array))
                        .items().stream().limit(1))
                .toList();
        return firsts.size() > 1 && firsts.stream().allMatch(Json::isObject) && haveLikeKeys(firsts);
    }

    private static boolean haveLikeKeys(Collection<@Nullable Object> objects) {
        List<Set<String>> keys = objects.stream()
                .limit(MIN_PLAIN_MEMBERS)
                .map(object ->
                        ((Nested) Objects.requireNonNull(object)).members().keySet())
                .toList();
        long alike = keys.stream()
                .filter(own -> 2 * Sets.intersection(own, keys.get(0)).size()
                        >= Sets.union(own, keys.get(0)).size())
                .count();
        return alike >= 0.8 * keys.size();
    }

    /** The plain values in its items and in their groups of fields, but not in their collections. */
    double ownValues() {
        return values
                + children.values().stream()
                        .filter(child -> !child.isCollection)
                        .mapToDouble(Outline::ownValues)
                        .sum();
    }

    /** How many of those an item has on average; at least 1. */
    double fields() {
        return Math.max(1, ownValues() / Math.max(1, items()));
    }

    /** The nearest collections below. */
    List<Outline> collections() {
        return children.values().stream()
                .flatMap(child -> (child.isCollection ? List.of(child) : child.collections()).stream())
                .filter(collection -> collection.items() > 0)
                .toList();
    }

    /** Whether its items are records, rather than plain values. */
    boolean holdsRecords() {
        return objects + tuples > others;
    }
}
