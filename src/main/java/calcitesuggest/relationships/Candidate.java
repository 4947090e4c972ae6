package calcitesuggest.relationships;

import calcitesuggest.table.KeyMatch;
import calcitesuggest.table.KeyPair;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Columns whose values are found in a key, with the evidence that they refer to it. */
public final class Candidate {
    /** Alike names excuse many orphans; without them, nearly every value must be found. */
    private static final double ALIKE = 0.6;

    static final double LEAST_SHARE_IF_ALIKE = 0.5;
    private static final double LEAST_SHARE = 0.85;

    final List<Field> fields;
    final Key key;
    final List<KeyPair> pairs;
    final Inclusion inclusion;
    /** How the names of the key's lead and of its partner compare. */
    final NameSimilarity naming;

    private final Reference reference;

    Candidate(List<Field> fields, Key key, List<KeyPair> pairs, Inclusion inclusion, NameSimilarity naming) {
        this.fields = fields;
        this.key = key;
        this.pairs = pairs;
        this.inclusion = inclusion;
        this.naming = naming;
        this.reference = new Reference(Field.columns(fields), Field.columns(key.fields()));
    }

    /** The share of a column that must be found in a key for the pair to be looked at. */
    static double leastShare(NameSimilarity naming) {
        return naming.affinity() >= ALIKE ? LEAST_SHARE_IF_ALIKE : LEAST_SHARE;
    }

    public Reference reference() {
        return reference;
    }

    /** The referring column that is paired with the key's lead. */
    Field child() {
        return fields.get(key.leadPart());
    }

    Field parent() {
        return key.lead();
    }

    /** The same with its match counted on the whole tables, unless that refutes it. */
    Optional<Candidate> counted(KeyMatch match) {
        Inclusion whole = Inclusion.counted(match);
        boolean stands = whole.share() >= leastShare(naming)
                && match.right().distinctKeys()
                        >= KeyDiscovery.NEARLY_UNIQUE * match.right().keyedRows();
        return stands ? Optional.of(new Candidate(fields, key, pairs, whole, naming)) : Optional.empty();
    }

    /** Whether this is the whole of a composite reference of which the other has only enough to tell today's rows apart. */
    boolean completes(Candidate other) {
        return other.fields.size() > 1
                && fields.size() > other.fields.size()
                && reference.includes(other.reference)
                && inclusion.rowShare() >= other.inclusion.rowShare()
                && partAffinities().allMatch(affinity -> affinity == 1);
    }

    /** Whether the names alone make it all but certain, and every value is found. */
    public boolean isEvident() {
        boolean named = naming.same() && parent().name().ownership() >= ALIKE;
        boolean hierarchy =
                child().table() == parent().table() && child().name().marksHierarchy() && naming.ending();
        return fields.size() == 1 && key.rank() == 0 && inclusion.rowShare() == 1 && (named || hierarchy);
    }

    /** Whether it is of a kind that fits by chance, and that no name bears out. */
    boolean mayFitByChance() {
        return onlyFitsCounter() || onlyFitsOwnTable();
    }

    /** A table's columns resemble each other, in names and in values. */
    private boolean onlyFitsOwnTable() {
        FieldName name = child().name();
        return child().table() == parent().table()
                && !name.whole().saysNothing()
                && !name.marksHierarchy()
                && !name.marksRole()
                && !naming.ending();
    }

    /** Whether all that speaks for it is that its numbers are found in a counter, as any small numbers are. */
    private boolean onlyFitsCounter() {
        FieldName name = child().name();
        boolean hinted = name.whole().saysNothing() || name.marksKey() || name.marksHierarchy() || name.marksRole();
        return parent().counter() && naming.affinity() < ALIKE && !hinted;
    }

    /** How much of the parent's table is named by the referring column or by its table, as by employee_pay. */
    double mention() {
        return Math.max(
                naming.tableMention(),
                child().name().table().mentionOf(parent().name().table().words()));
    }

    /** For each part, how alike the two names are. */
    DoubleStream partAffinities() {
        return IntStream.range(0, fields.size())
                .mapToDouble(part -> NameSimilarity.ofPart(
                        fields.get(part).name(), key.fields().get(part).name()));
    }
}
