package calcitesuggest.join;

import calcitesuggest.table.KeyMatch;
import calcitesuggest.table.KeyMatch.Side;
import calcitesuggest.table.KeyPair;
import calcitesuggest.table.Table;
import calcitesuggest.table.Values;
import calcitesuggest.text.Phrases;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Words the evidence for a join, and all that it does to the rows, as one sentence. */
public final class JoinReason {
    private static final MathContext ESTIMATE_DIGITS = new MathContext(2);

    /** One table's part in the join. */
    private record Party(String table, String key, Side side, boolean keepsUnmatched) {
        static Party of(
                String name, Table table, List<KeyPair> keys, ToIntFunction<KeyPair> column, Side side, boolean keeps) {
            List<String> columns = keys.stream()
                    .map(pair -> table.columns().get(column.applyAsInt(pair)).name())
                    .distinct()
                    .toList();
            String key = columns.size() == 1 ? "." + columns.get(0) : " (" + String.join(", ", columns) + ")";
            return new Party(name, name + key, side, keeps);
        }
    }

    private final Party left;
    private final Party right;
    private final List<String> conversions;
    private final KeyMatch match;
    private final boolean sampled;

    JoinReason(Table left, Table right, List<KeyPair> keys, JoinType type, KeyMatch match, boolean sampled) {
        boolean sameName = left.name().equalsIgnoreCase(right.name());
        String leftName = (sameName ? "the left " : "") + left.name();
        String rightName = (sameName ? "the right " : "") + right.name();
        this.left = Party.of(leftName, left, keys, KeyPair::left, match.left(), type.keepsLeft());
        this.right = Party.of(rightName, right, keys, KeyPair::right, match.right(), type.keepsRight());
        this.conversions = conversions(keys);
        this.match = match;
        this.sampled = sampled;
    }

    /** The reason, without the examples that would cost a query. */
    public static String of(
            Table left, Table right, List<KeyPair> keys, JoinType type, KeyMatch match, boolean sampled) {
        JoinReason reason = new JoinReason(left, right, keys, type, match, sampled);
        return sampled
                ? reason.with(
                        Orphans.between(left.sample(), right.sample(), keys),
                        Orphans.between(right.sample(), left.sample(), KeyPair.reversed(keys)))
                : reason.with(Orphans.exactly(match.left(), List.of()), Orphans.exactly(match.right(), List.of()));
    }

    String with(Orphans ofLeft, Orphans ofRight) {
        return with(List.of(), List.of(), ofLeft, ofRight);
    }

    /**
     * The reason of a join that does more than hold columns equal.
     *
     * @param how what is done to the keys, as clauses that follow "once"
     * @param notes further clauses
     */
    String with(List<String> how, List<String> notes, Orphans ofLeft, Orphans ofRight) {
        List<String> steps =
                Stream.concat(how.stream(), conversions.stream()).distinct().toList();
        List<String> clauses = new ArrayList<>();
        boolean pointsLeft = Relationship.of(match) == Relationship.ONE_TO_MANY;
        clauses.add((pointsLeft ? evidence(right, left) : evidence(left, right))
                + (steps.isEmpty() ? "" : ", once " + Phrases.list(steps, steps.size())));
        clauses.addAll(notes);
        // Repeating the rows that are looked up is what a join is for; repeating the first table's is the surprise.
        if (match.pairs() > left.side().matchedRows()) {
            boolean both = match.pairs() > right.side().matchedRows();
            clauses.add((both ? "many-to-many: " : "one-to-many: ")
                    + rows(left.side().matchedRows()) + " of "
                    + left.table() + (left.side().matchedRows() == 1 ? " becomes " : " become ")
                    + about() + Phrases.number(rounded(match.pairs())) + ", so sums of "
                    + (both ? "either table's" : "its") + " columns would be too high");
        }
        clauses.addAll(unmatched(left, ofLeft));
        clauses.addAll(unmatched(right, ofRight));
        return String.join("; ", clauses) + ".";
    }

    private String evidence(Party source, Party target) {
        String uniqueness = sampled ? "has no repeats in its sample" : "is unique";
        double share = source.side().keyedShare();
        return (sampled ? "Judging by samples, " + Phrases.roughPercent(share) : Phrases.percent(share)) + " of "
                + source.key() + " is found in " + target.key()
                + (target.side().isUnique() ? ", which " + uniqueness : ", which has repeats");
    }

    /** Rows whose key finds no partner, and rows that have no key, each with what becomes of them. */
    private List<String> unmatched(Party party, Orphans orphans) {
        Side side = party.side();
        List<String> clauses = new ArrayList<>();
        if (orphans.most() > 0) {
            clauses.add(number(orphans) + " of " + party.table() + " without a partner" + examples(orphans)
                    + fate(party, orphans.most()));
        }
        long nullKeys = side.rows() - side.keyedRows();
        if (nullKeys > 0) {
            clauses.add(
                    rows(nullKeys) + " of " + party.table() + " with a NULL or unusable key" + fate(party, nullKeys));
        }
        return clauses;
    }

    private static String fate(Party party, long rows) {
        return (rows == 1 ? " is " : " are ") + (party.keepsUnmatched() ? "kept" : "left out");
    }

    private String number(Orphans orphans) {
        if (!sampled) {
            return Phrases.count(orphans.most(), "row");
        }
        long least = new BigDecimal(orphans.least(), new MathContext(ESTIMATE_DIGITS.getPrecision(), RoundingMode.DOWN))
                .longValue();
        long most = new BigDecimal(orphans.most(), new MathContext(ESTIMATE_DIGITS.getPrecision(), RoundingMode.UP))
                .longValue();
        return "between " + Phrases.number(least) + " and " + Phrases.count(most, "row");
    }

    private static String examples(Orphans orphans) {
        return orphans.examples().isEmpty()
                ? ""
                : orphans.examples().stream()
                        .map(key -> key.stream().map(Values::quoted).collect(Collectors.joining(" / ")))
                        .collect(Collectors.joining(", ", " (such as ", ")"));
    }

    private static List<String> conversions(List<KeyPair> keys) {
        return keys.stream()
                .map(pair -> switch (pair.form()) {
                    case EXACT -> "";
                    case TRIMMED -> "spaces are trimmed";
                    case FOLDED -> "letter case and outer spaces are ignored";
                    case INTEGER -> "text is read as whole numbers";
                    case DATE_TEXT -> "dates are spelled as text";
                })
                .filter(step -> !step.isEmpty())
                .distinct()
                .toList();
    }

    private String rows(long count) {
        return about() + Phrases.count(rounded(count), "row");
    }

    private long rounded(long count) {
        return sampled ? new BigDecimal(count, ESTIMATE_DIGITS).longValue() : count;
    }

    private String about() {
        return sampled ? "about " : "";
    }
}
