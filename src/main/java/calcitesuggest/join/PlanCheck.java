package calcitesuggest.join;

import calcitesuggest.join.condition.Condition;
import calcitesuggest.join.condition.Draft;
import calcitesuggest.join.condition.JoinPlan;
import calcitesuggest.join.condition.JoinPlan.RightRows;
import calcitesuggest.join.condition.KeyGroups;
import calcitesuggest.join.condition.Pairing;
import calcitesuggest.lexicon.Concept;
import calcitesuggest.match.MatchKind;
import calcitesuggest.match.ValueMatch;
import calcitesuggest.table.KeyMatch;
import calcitesuggest.table.Table;
import calcitesuggest.table.Values;
import calcitesuggest.text.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Counts what a drafted join pairs, makes sure that it repeats no left row, and words its reason. */
record PlanCheck(KeyGroups.Source left, KeyGroups.Source right, boolean exact) {
    /** A table with a greater share of repeated keys is no lookup table, but the many side of a join. */
    private static final double MAX_REPEATED = 0.25;

    /**
     * A checked join.
     *
     * @param isStale whether most of what it gains lies beyond the end of a series
     * @param meetsConflicts whether some left rows stay unmatched because their right rows conflict
     */
    record Checked(JoinSuggestion join, boolean isStale, boolean meetsConflicts) {}

    /** Nothing if it would repeat left rows, or if the right table has too many keys to check that. */
    Optional<Checked> check(Draft draft, JoinType wanted) {
        JoinPlan plan = draft.plan();
        Optional<KeyGroups> all = left.table().checksExactly(exact)
                        || plan.all(Condition.Mapped.class).findAny().isPresent()
                ? left.whole(plan.leftColumns())
                : Optional.empty();
        KeyGroups ours = all.orElseGet(() -> left.sampled(plan.leftColumns()));
        return right.whole(plan.rightColumns()).flatMap(theirs -> {
            Pairing first = Pairing.of(plan, ours, theirs);
            return rightRows(plan, first, theirs).map(plan::with).map(settled -> {
                Pairing pairing = settled.rightRows() == RightRows.ALL ? first : Pairing.of(settled, ours, theirs);
                JoinType type = settled.rightRows() == RightRows.UNREPEATED ? JoinType.LEFT : wanted;
                return new Checked(
                        suggestion(draft, settled, type, pairing, all.isEmpty()),
                        2 * pairing.rowsAfterLast() > pairing.laggingRows(),
                        settled.rightRows() == RightRows.UNREPEATED
                                && !first.repeatedKeys(true).isEmpty());
            });
        });
    }

    private Optional<RightRows> rightRows(JoinPlan plan, Pairing pairing, KeyGroups keys) {
        if (plan.all(Condition.Within.class).findAny().isPresent() && pairing.hasOverlaps()) {
            return Optional.empty();
        }
        if (pairing.match().right().isUnique()) {
            return Optional.of(RightRows.ALL);
        }
        if (new RepeatedKeys(right.table(), plan.rightColumns()).areCopies()
                && isLookup(pairing.match())
                && Pairing.of(plan.with(RightRows.DISTINCT), new KeyGroups(plan.leftColumns(), List.of()), keys)
                        .match()
                        .right()
                        .isUnique()) {
            return Optional.of(RightRows.DISTINCT);
        }
        boolean byEquality =
                plan.all(Condition.Equality.class).count() == plan.conditions().size();
        return Optional.of(RightRows.UNREPEATED)
                .filter(unused -> byEquality
                        && pairing.repeatedKeys(true).size()
                                <= MAX_REPEATED * pairing.match().sharedKeys());
    }

    /** Two identical payments may both be real, so a table of amounts counts only where the other table looks it up. */
    private boolean isLookup(KeyMatch match) {
        return !match.left().isUnique()
                || right.table().sample().profiles().stream()
                        .noneMatch(column -> column.type().isNumber()
                                && column.words().stream().anyMatch(Concept.AMOUNT::hasStemOf));
    }

    /** A plain join whose lookup table repeats keys: made distinct if the rows are copies, and else with one conflict shown. */
    JoinSuggestion withoutRepeats(JoinSuggestion plain) {
        KeyMatch.Side side = plain.match().right();
        if (side.isUnique()) {
            return plain;
        }
        RepeatedKeys repeats = new RepeatedKeys(right.table(), plain.plan().rightColumns());
        if (isLookup(plain.match()) && repeats.areCopies()) {
            return check(new Draft(plain.plan().conditions(), List.of(), plain.score()), plain.type())
                    .map(Checked::join)
                    .filter(join -> join.plan().rightRows() == RightRows.DISTINCT)
                    .orElse(plain);
        }
        boolean nearlyUnique = side.distinctKeys() >= (1 - MAX_REPEATED) * side.keyedRows();
        return nearlyUnique && !plain.match().left().isUnique()
                ? repeats.conflict().map(plain::noting).orElse(plain)
                : plain;
    }

    private JoinSuggestion suggestion(Draft draft, JoinPlan plan, JoinType type, Pairing pairing, boolean sampled) {
        KeyMatch counted = pairing.match();
        Table theirs = right.table();
        RepeatedKeys repeats = new RepeatedKeys(theirs, plan.rightColumns());
        double scale = sampled ? 1 / left.table().sample().fraction() : 1;
        long rightRows = plan.rightRows() == RightRows.DISTINCT
                ? repeats.distinctRows()
                : counted.right().rows();
        KeyMatch match = scaled(counted, scale, rightRows);
        List<String> notes = new ArrayList<>(mapping(plan));
        if (plan.all(Condition.Latest.class).findAny().isPresent() && pairing.laggingRows() > 0) {
            notes.add(lag(pairing, scale));
        }
        if (plan.rightRows() == RightRows.DISTINCT) {
            notes.add(Phrases.count(theirs.rowCount() - rightRows, "row") + " of " + theirs.name() + " that only "
                    + (theirs.rowCount() - rightRows == 1 ? "repeats another is" : "repeat others are") + " left out");
        } else if (plan.rightRows() == RightRows.UNREPEATED) {
            notes.add("no row is matched to the "
                    + Phrases.count(pairing.repeatedKeys(false).size(), "key") + " that " + theirs.name() + " repeats"
                    + repeats.conflict().map(clause -> " (" + clause + ")").orElse(""));
        }
        Orphans ofLeft = Orphans.exactly(counted.left(), pairing.unmatchedKeys(true, Orphans.EXAMPLES));
        Orphans ofRight = Orphans.exactly(counted.right(), pairing.unmatchedKeys(false, Orphans.EXAMPLES));
        String reason = new JoinReason(left.table(), theirs, plan.pairs(), type, match, sampled)
                .with(
                        draft.how(),
                        notes,
                        sampled ? ofLeft.scaled(scale) : ofLeft,
                        sampled ? new Orphans(0, ofRight.most(), List.of()) : ofRight);
        return new JoinSuggestion(plan, type, match, sampled, draft.score(), reason);
    }

    private static KeyMatch scaled(KeyMatch match, double scale, long rightRows) {
        KeyMatch.Side ours = match.left();
        KeyMatch.Side theirs = match.right();
        long keyed = Math.round(ours.keyedRows() * scale);
        return new KeyMatch(
                new KeyMatch.Side(
                        Math.round(ours.rows() * scale),
                        keyed,
                        ours.isUnique() ? keyed : ours.distinctKeys(),
                        Math.round(ours.matchedRows() * scale)),
                new KeyMatch.Side(rightRows, theirs.keyedRows(), theirs.distinctKeys(), theirs.matchedRows()),
                match.sharedKeys(),
                Math.round(match.pairs() * scale));
    }

    /** How many values a mapping pairs in each way, and the pair that most needs a look. */
    private static List<String> mapping(JoinPlan plan) {
        List<String> counts = new ArrayList<>();
        for (MatchKind kind : MatchKind.values()) {
            List<ValueMatch> pairs = plan.mapped(kind);
            if (!pairs.isEmpty()) {
                ValueMatch shown = pairs.get(0);
                String example = Values.quoted(shown.left()) + " with " + Values.quoted(shown.right());
                counts.add(Phrases.count(pairs.size(), "value") + " by "
                        + kind.name().replace('_', ' ').toLowerCase(Locale.ROOT)
                        + (kind == MatchKind.LIKENESS
                                ? String.format(Locale.ROOT, " (the weakest is %s, at %.2f)", example, shown.score())
                                : " (such as " + example + ")"));
            }
        }
        return counts.isEmpty() ? List.of() : List.of("a mapping pairs " + Phrases.list(counts, counts.size()));
    }

    private String lag(Pairing pairing, double scale) {
        String about = scale > 1 ? "about " : "";
        long rows = Math.round(pairing.laggingRows() * scale);
        long late = Math.round(pairing.rowsAfterLast() * scale);
        return about + Phrases.count(rows, "row") + (rows == 1 ? " takes" : " take") + " an earlier day's, by up to "
                + about
                + Phrases.count(Math.max(1, pairing.longestLag().toDays()), "day")
                + (late == 0
                        ? ""
                        : ", " + about + Phrases.number(late) + " of them after the last that "
                                + right.table().name() + " has");
    }
}
