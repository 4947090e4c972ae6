package calcitesuggest.join.time;

import calcitesuggest.join.condition.Condition;
import calcitesuggest.join.condition.Draft;
import calcitesuggest.join.condition.JoinPlan;
import calcitesuggest.join.condition.KeyGroups;
import calcitesuggest.join.condition.Pairing;
import calcitesuggest.table.DataType;
import calcitesuggest.table.KeyMatch;
import calcitesuggest.table.Sample;
import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the joins by time in two samples: an axis, and the other keys within which it gives each left row one partner. */
public record TimeKeys(Sample left, Sample right) {
    private static final double MIN_MATCHED = 0.5;
    private static final double BELIEVED = 0.3;

    /** The score where another key bears the join out. It is set by hand, as those of the axes are. */
    private static final double BORNE_OUT = 0.85;

    /** What is left of a score where another left date would do as well. */
    private static final double ONE_OF_SEVERAL = 0.6;

    /**
     * At most one join for each left column.
     *
     * @param otherKeys likely keys of the two tables, best first
     * @param onlyFormats whether to leave out all joins that pair different days
     */
    public List<Draft> find(Supplier<List<Draft>> otherKeys, boolean onlyFormats) {
        TimeAxes axes = new TimeAxes(left, right);
        Supplier<List<Draft>> keys = Suppliers.memoize(otherKeys::get);
        List<Draft> found = new ArrayList<>();
        Set<Integer> served = new HashSet<>();
        for (Draft axis : Stream.concat(axes.formats().stream(), onlyFormats ? Stream.empty() : axes.inexact().stream())
                .toList()) {
            int date = axis.plan().leftColumns().get(0);
            if (!served.contains(date)) {
                complete(axis, keys.get()).ifPresent(draft -> {
                    served.add(date);
                    found.add(draft);
                });
            }
        }
        // The first date of a row is most often the one that counts.
        return IntStream.range(0, found.size())
                .mapToObj(i -> new Draft(
                        found.get(i).conditions(),
                        found.get(i).how(),
                        found.get(i).score() * (found.size() == 1 ? 1 : i == 0 ? ONE_OF_SEVERAL : 1 - ONE_OF_SEVERAL)))
                .toList();
    }

    private Optional<Draft> complete(Draft axis, List<Draft> keys) {
        // A left table with its own year or month needs no date for them.
        if (keys.stream()
                .limit(1)
                .filter(key -> key.score() >= BELIEVED)
                .flatMap(key -> key.plan().pairs().stream())
                .anyMatch(pair -> axis.plan().rightColumns().contains(pair.right())
                        && !left.profiles().get(pair.left()).type().hasDate()
                        && !axis.plan().leftColumns().contains(pair.left()))) {
            return Optional.empty();
        }
        boolean standsAlone = works(axis);
        return Stream.concat(
                        keys.stream()
                                .filter(key -> !standsAlone || key.score() >= BELIEVED)
                                .flatMap(key -> within(axis, key).stream())
                                .filter(this::works),
                        standsAlone ? Stream.of(axis) : Stream.empty())
                .findFirst();
    }

    /** The axis with what a key says beyond time. Nothing if that is nothing, or if it needs no time to find its row. */
    private Optional<Draft> within(Draft axis, Draft key) {
        JoinPlan time = axis.plan();
        List<Condition> others = key.conditions().stream()
                .filter(each -> Collections.disjoint(each.leftColumns(), time.leftColumns())
                        && Collections.disjoint(each.rightColumns(), time.rightColumns()))
                .toList();
        JoinPlan rest = new JoinPlan(others, JoinPlan.RightRows.ALL);
        if (others.isEmpty()
                || right.rows().groupCount(rest.rightColumns()) == right.rows().rowCount()) {
            return Optional.empty();
        }
        boolean isTelling = key.score() >= BELIEVED
                || rest.pairs().stream()
                        .allMatch(pair -> left.profiles()
                                        .get(pair.left())
                                        .words()
                                        .equals(right.profiles()
                                                .get(pair.right())
                                                .words())
                                && (left.profiles().get(pair.left()).type() == DataType.TEXT
                                        || left.profiles()
                                                        .get(pair.left())
                                                        .words()
                                                        .size()
                                                > 1));
        return Optional.of(new Draft(
                Stream.concat(axis.conditions().stream(), others.stream()).toList(),
                Stream.concat(key.how().stream(), axis.how().stream()).toList(),
                isTelling ? Math.max(BORNE_OUT, key.score()) : Math.min(axis.score(), BELIEVED)));
    }

    /** Whether most left rows get a partner, and none gets two that differ. */
    private boolean works(Draft draft) {
        JoinPlan plan = draft.plan().with(JoinPlan.RightRows.DISTINCT);
        KeyGroups theirs = KeyGroups.of(right.rows(), plan.rightColumns());
        Pairing pairing = Pairing.of(plan, KeyGroups.of(left.rows(), plan.leftColumns()), theirs);
        KeyMatch match = pairing.match();
        boolean isUnique = match.right().isUnique()
                && (theirs.groups().size() == theirs.rows()
                        || theirs.groups().size()
                                == right.rows()
                                        .groupCount(IntStream.range(
                                                        0, right.profiles().size())
                                                .boxed()
                                                .toList()));
        return isUnique
                && match.left().keyedShare() >= MIN_MATCHED * right.fraction()
                && !(plan.all(Condition.Within.class).findAny().isPresent() && pairing.hasOverlaps());
    }
}
