package calcitesuggest.join;

import calcitesuggest.join.PlanCheck.Checked;
import calcitesuggest.join.condition.Condition;
import calcitesuggest.join.condition.Draft;
import calcitesuggest.join.condition.JoinPlan;
import calcitesuggest.join.condition.KeyGroups;
import calcitesuggest.join.spelling.SpelledKeys;
import calcitesuggest.join.spelling.Translation;
import calcitesuggest.join.time.TimeKeys;
import calcitesuggest.match.likeness.Likeness;
import calcitesuggest.model.Models;
import calcitesuggest.table.KeyForm;
import calcitesuggest.table.KeyMatch;
import calcitesuggest.table.KeyPair;
import calcitesuggest.table.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Suggests every kind of join of two tables. It starts from the {@link JoinRecommender}'s equality joins, and looks for keys that are
 * spelled differently and for joins by time only where the best of those leaves something to be desired.
 */
public final class JoinFinder {
    private static final double CONVINCING = 0.5;
    private static final double SURE = 0.8;
    private static final double PERHAPS_CHANCE = 0.1;

    /** An estimate from samples this high may be a full match. */
    private static final double NEARLY_ALL = 0.995;

    /** A right key this nearly unique needs no second column. */
    private static final double NEARLY_UNIQUE = 0.75;

    private final Table left;
    private final Table right;
    private final JoinRequest request;
    private final JoinRecommender recommender;
    private final PlanCheck check;
    private final SpelledKeys spelledKeys;
    private Optional<String> hint = Optional.empty();

    public JoinFinder(Table left, Table right, Models models, JoinRequest request) {
        this.left = left;
        this.right = right;
        this.request = request;
        recommender = JoinRecommender.of(models);
        check = new PlanCheck(new KeyGroups.Source(left), new KeyGroups.Source(right), request.exact());
        spelledKeys = new SpelledKeys(
                check.left(),
                check.right(),
                request.byRulesOnly() ? Optional.empty() : Optional.of(() -> Likeness.of(models)),
                request.exact());
    }

    /** The best joins, best first. */
    public List<JoinSuggestion> suggest() {
        JoinRanking joins = new JoinRanking(plainJoins(), left);
        Optional<JoinSuggestion> best = joins.best();
        if (best.filter(join -> isComplete(join) || isToManyOfLargeTable(join, joins))
                .isPresent()) {
            return joins.top(request.top());
        }
        Optional<Draft> spelled = translation(best).flatMap(translation -> draft(translation, best));
        spelled.ifPresent(draft -> addSpelled(draft, joins));
        if (joins.best()
                .filter(join -> isSound(join)
                        && !joins.hasDate(join)
                        && join.match().right().isUnique())
                .isEmpty()) {
            new TimeKeys(left.sample(), right.sample())
                    .find(
                            () -> Stream.concat(
                                            spelled.stream(),
                                            recommender.drafts(left.sample(), right.sample()).stream())
                                    .toList(),
                            request.byRulesOnly())
                    .forEach(draft -> check.check(draft, JoinType.LEFT).ifPresent(joins::place));
        }
        return joins.top(request.top());
    }

    /** After {@link #suggest}: a clause on a join that was passed over since it would repeat left rows. The best reason has it too. */
    public Optional<String> hint() {
        return hint;
    }

    /** A sure key of the tables, whose right side is unique, with the values that are spelled differently paired. */
    public JoinPlan refine(JoinPlan plain, KeyMatch match) {
        return (match.left().keyedShare() == 1 ? Optional.<Translation>empty() : translationOf(plain))
                .flatMap(Translation::draft)
                .flatMap(key -> check.check(completed(key, plain.pairs(), 1), JoinType.LEFT))
                .map(Checked::join)
                .filter(join -> join.plan().rightRows() == JoinPlan.RightRows.ALL
                        && join.match().left().matchedRows() > match.left().matchedRows())
                .map(JoinSuggestion::plan)
                .orElse(plain);
    }

    /** The values that are spelled differently: in the given columns, or else in those of the best such join. */
    public Optional<Translation> translation(
            Optional<List<Integer>> leftColumns, Optional<List<Integer>> rightColumns) {
        if (leftColumns.isEmpty() && rightColumns.isEmpty()) {
            Optional<JoinSuggestion> best = plainJoins().stream().findFirst();
            return best.filter(this::isComplete).isPresent()
                    ? Optional.empty()
                    : translation(best)
                            .filter(found -> best.filter(this::isSound).isPresent() || !spelledKeys.mayBeChance(found));
        }
        List<KeyPair> known = leftColumns.filter(columns -> columns.size() == 1).stream()
                .flatMap(ours -> rightColumns.filter(columns -> columns.size() == 1).stream()
                        .map(theirs -> new KeyPair(ours.get(0), theirs.get(0), KeyForm.EXACT)))
                .toList();
        return spelledKeys.find(leftColumns, rightColumns, known, request.review());
    }

    private List<JoinSuggestion> plainJoins() {
        List<JoinSuggestion> joins = new ArrayList<>(recommender.suggest(left, right, request.top(), request.exact()));
        if (!joins.isEmpty()) {
            joins.set(0, check.withoutRepeats(joins.get(0)));
        }
        return joins;
    }

    private Optional<Translation> translation(Optional<JoinSuggestion> best) {
        if (best.filter(this::isSound).isPresent()) {
            return best.filter(join -> join.sampled() || join.match().left().keyedShare() < 1)
                    .flatMap(join -> translationOf(join.plan()));
        }
        return spelledKeys.find(
                Optional.empty(),
                Optional.empty(),
                best.filter(join -> join.score() >= CONVINCING)
                        .map(JoinSuggestion::keys)
                        .orElse(List.of()),
                request.review());
    }

    private Optional<Translation> translationOf(JoinPlan plan) {
        return spelledKeys.find(
                Optional.of(plan.leftColumns()), Optional.of(plan.rightColumns()), plan.pairs(), request.review());
    }

    /** Whether it gives every left row its one partner. */
    private boolean isComplete(JoinSuggestion join) {
        return isConvincing(join)
                && join.match().right().isUnique()
                && join.match().left().keyedShare() >= (join.sampled() ? NEARLY_ALL : 1);
    }

    /** No further join repeats left rows, so none could mend it, and the search would read all the large table's keys. */
    private boolean isToManyOfLargeTable(JoinSuggestion join, JoinRanking joins) {
        KeyMatch.Side many = join.match().right();
        return isSound(join)
                && !right.sample().isWhole()
                && many.distinctKeys() < NEARLY_UNIQUE * many.keyedRows()
                && !joins.hasDate(join);
    }

    /** Any two tables may number their rows, so a key of numbers needs a higher score. */
    private boolean isConvincing(JoinSuggestion join) {
        boolean byNumbers = join.keys().stream()
                .allMatch(key -> left.columns().get(key.left()).type().isNumber());
        return join.score()
                >= (byNumbers && left.sample().isWhole() && right.sample().isWhole() ? SURE : CONVINCING);
    }

    /** Whether its columns are beyond doubt. */
    private boolean isSound(JoinSuggestion join) {
        KeyMatch match = join.match();
        return isConvincing(join)
                && join.relationship() != Relationship.MANY_TO_MANY
                && Math.max(match.left().keyedShare(), match.right().keyedShare()) >= CONVINCING;
    }

    /** The join model scores the key, and adds further columns to it, as if both tables spelled it alike. */
    private Optional<Draft> draft(Translation translation, Optional<JoinSuggestion> best) {
        return translation.draft().flatMap(key -> {
            KeyPair link = key.plan().pairs().get(0);
            if (best.filter(join -> join.score() >= CONVINCING && join.plan().compares(link))
                    .isPresent()) {
                return Optional.of(completed(key, best.get().keys(), best.get().score()));
            }
            boolean suffices = right.sample().rows().groupCount(key.plan().rightColumns())
                    >= NEARLY_UNIQUE * right.sample().rows().rowCount();
            List<Draft> ranked =
                    recommender
                            .drafts(spelledKeys.translatedLeft(translation), spelledKeys.translatedRight(translation))
                            .stream()
                            .filter(each -> each.plan().compares(link))
                            .toList();
            double score = Math.min(
                    ranked.stream().mapToDouble(Draft::score).sum(),
                    spelledKeys.mayBeChance(translation) ? PERHAPS_CHANCE : NEARLY_ALL);
            return ranked.stream()
                    .findFirst()
                    .map(first ->
                            completed(key, suffices ? List.of() : first.plan().pairs(), score));
        });
    }

    /** A spelled key in the place of its columns among some plain ones. */
    private static Draft completed(Draft key, List<KeyPair> plain, double score) {
        JoinPlan own = key.plan();
        List<Condition> conditions = new ArrayList<>(key.conditions());
        plain.stream()
                .filter(pair -> !own.leftColumns().contains(pair.left())
                        && !own.rightColumns().contains(pair.right()))
                .forEach(pair -> conditions.add(new Condition.Same(pair)));
        conditions.sort(Comparator.comparingInt(each -> Collections.min(each.leftColumns())));
        return new Draft(conditions, key.how(), score);
    }

    private void addSpelled(Draft draft, JoinRanking joins) {
        Optional<JoinSuggestion> twin = joins.best().filter(join -> draft.plan().covers(join.plan()));
        Optional<Checked> checked = check.check(
                draft,
                JoinType.keeping(
                        true, twin.filter(join -> join.type().keepsRight()).isPresent()));
        checked.filter(each -> !(request.byRulesOnly() && each.meetsConflicts()))
                .ifPresent(joins::placeSpelled);
        if (checked.isEmpty() && draft.score() >= CONVINCING && right.sample().isWhole()) {
            String columns = left.name() + "."
                    + left.columns().get(draft.plan().leftColumns().get(0)).name();
            hint = Optional.of("some values of " + columns + " are spelled differently in " + right.name()
                    + ", which repeats them, and are paired if " + right.name() + " is the first table");
            hint.ifPresent(joins::note);
        }
    }
}
