package calcitesuggest.relationships;

import static calcitesuggest.model.Feature.flag;
import static calcitesuggest.model.Feature.number;

import calcitesuggest.model.Feature;
import calcitesuggest.table.DataType;
import calcitesuggest.table.KeyForm;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** What the first model sees of a candidate by itself. */
public final class CandidateFeatures {
    /** Positions and counts are capped, so that the trees cannot learn single databases by heart. */
    private static final int FAR = 3;

    private static final int MANY = 50;
    private static final double ROLE_AFFINITY = 0.9;

    public static final List<Feature<Candidate>> ALL = Stream.of(names(), values(), child(), key(), composite())
            .flatMap(List::stream)
            .toList();

    private CandidateFeatures() {}

    private static List<Feature<Candidate>> names() {
        String group = "names";
        return List.of(
                number(group, "affinity", it -> it.naming.affinity()),
                number(group, "claim", CandidateFeatures::claim),
                flag(group, "same_name", it -> it.naming.same()),
                number(group, "column_likeness", it -> it.naming.columns()),
                number(group, "stem_likeness", it -> it.naming.stems()),
                number(group, "table_likeness", it -> it.naming.table()),
                number(group, "table_mention", it -> it.naming.tableMention()),
                number(group, "pointing", it -> it.naming.pointing()),
                flag(group, "role_ending", it -> it.naming.ending()),
                flag(group, "initials", it -> it.naming.initials()),
                number(group, "child_ownership", it -> it.child().name().ownership()),
                number(group, "key_ownership", it -> it.parent().name().ownership()),
                number(
                        group,
                        "ownership_gap",
                        it -> it.naming.table() - it.child().name().ownership()),
                number(
                        group,
                        "child_table_mention",
                        it -> it.child()
                                .name()
                                .table()
                                .mentionOf(it.parent().name().table().words())),
                number(
                        group,
                        "parent_table_mention",
                        it -> it.parent()
                                .name()
                                .table()
                                .mentionOf(it.child().name().table().words())),
                flag(group, "child_marks_key", it -> it.child().name().marksKey()),
                flag(group, "key_marks_key", it -> it.parent().name().marksKey()),
                flag(group, "child_generic", it -> it.child().name().whole().isGeneric()),
                flag(group, "key_generic", it -> it.parent().name().whole().isGeneric()),
                flag(group, "child_amount", it -> it.child().name().marksAmount()),
                flag(
                        group,
                        "child_hierarchy",
                        it -> it.child().table() == it.parent().table()
                                && it.child().name().marksHierarchy()),
                flag(
                        group,
                        "role_of_person",
                        it -> it.child().name().marksRole()
                                && it.parent().name().isOfPeople()),
                number(group, "affinity_or_role", CandidateFeatures::affinityOrRole),
                flag(group, "nameless", it -> it.child().name().whole().saysNothing()));
    }

    private static List<Feature<Candidate>> values() {
        String group = "values";
        return List.of(
                number(group, "row_share", it -> it.inclusion.rowShare()),
                number(group, "value_share", it -> it.inclusion.valueShare()),
                number(group, "coverage", it -> it.inclusion.coverage()),
                number(group, "surprise", CandidateFeatures::surprise),
                number(
                        group,
                        "least_place",
                        it -> it.parent().placeOf(it.child().spread().min())),
                number(
                        group,
                        "greatest_place",
                        it -> it.parent().placeOf(it.child().spread().max())),
                number(
                        group,
                        "median_shift",
                        it -> Math.abs(it.parent().placeOf(it.child().spread().median())
                                - it.parent().placeOf(it.parent().spread().median()))),
                number(
                        group,
                        "row_ratio",
                        it -> it.child().rows() / (double) it.parent().rows()),
                flag(group, "converted", it -> it.pairs.stream().anyMatch(pair -> pair.form() != KeyForm.EXACT)),
                flag(
                        group,
                        "same_table",
                        it -> it.child().table() == it.parent().table()));
    }

    private static List<Feature<Candidate>> child() {
        String group = "referring column";
        return List.of(
                number(group, "child_values", it -> Math.min(it.child().distinct(), MANY)),
                number(
                        group,
                        "child_distinct_share",
                        it -> it.inclusion.match().left().distinctKeys()
                                / (double) it.inclusion.match().left().keyedRows()),
                number(group, "child_null_share", it -> it.child().nullShare()),
                flag(group, "child_sorted", it -> it.child().ascendingShare() == 1),
                number(group, "child_density", it -> it.child().density()),
                flag(group, "child_is_own_key", it -> it.child().name().marksOwnKey()),
                flag(group, "child_counter", it -> it.child().counter()),
                number(group, "child_position", it -> Math.min(it.child().position(), FAR)));
    }

    private static List<Feature<Candidate>> key() {
        String group = "key";
        return List.of(
                number(group, "key_rank", it -> Math.min(it.key.rank(), FAR)),
                flag(group, "key_is_own", it -> it.parent().name().marksOwnKey()),
                flag(group, "key_leads", it -> it.key.fields().get(0).position() == 0),
                flag(group, "key_counter", it -> it.parent().counter()),
                flag(group, "key_text", it -> it.parent().type() == DataType.TEXT));
    }

    private static List<Feature<Candidate>> composite() {
        String group = "composite";
        return List.of(
                number(group, "parts", it -> it.fields.size()),
                ofComposite("minimal", it -> it.key.minimal() ? 1 : 0),
                ofComposite("fill", it -> it.key.fill()),
                ofComposite("least_affinity", it -> it.partAffinities().min().orElseThrow()),
                ofComposite(
                        "least_part_share",
                        it -> it.key.fields().stream()
                                        .mapToDouble(Field::distinct)
                                        .min()
                                        .orElseThrow()
                                / it.parent().distinct()),
                ofComposite("part_names_table", CandidateFeatures::partNamesTable),
                ofComposite("shared_role", CandidateFeatures::sharedRole),
                ofComposite("lead_part", it -> it.key.leadPart()),
                ofComposite("key_gaps", it -> gaps(it.key.fields())),
                ofComposite("child_gaps", it -> gaps(it.fields)));
    }

    private static Feature<Candidate> ofComposite(String name, ToDoubleFunction<Candidate> value) {
        return number("composite", name, it -> it.fields.size() == 1 ? Double.NaN : value.applyAsDouble(it));
    }

    /** How much more the name speaks of the key than of its own table or of a quantity. */
    private static double claim(Candidate candidate) {
        double own = candidate.child().name().ownership();
        boolean leadsItsTable =
                candidate.child().position() == 0 && candidate.child().distinctShare() == 1;
        if (candidate.child().name().marksAmount() && !candidate.naming.same()) {
            return -1;
        }
        return candidate.naming.affinity() - (leadsItsTable && own > 0 ? own : 0);
    }

    /** A role, such as edited_by, names the people's first key about as well as their table's name would. */
    private static double affinityOrRole(Candidate candidate) {
        FieldName name = candidate.child().name();
        boolean isRole = name.marksRole()
                && !name.marksAmount()
                && candidate.parent().name().isOfPeople()
                && candidate.key.rank() == 0;
        return Math.max(candidate.naming.affinity(), isRole ? ROLE_AFFINITY : 0);
    }

    /** How well any part names the key's table. The part with the most values may be a mere scope, such as a year. */
    static double partNamesTable(Candidate candidate) {
        return candidate.fields.stream()
                .mapToDouble(field -> field.name()
                        .stem()
                        .mentionOf(candidate.parent().name().table().words()))
                .max()
                .orElseThrow();
    }

    /** 1 where the parts all start with a word that the key's do not, as ship_country and ship_city do. */
    private static double sharedRole(Candidate candidate) {
        return startAlike(candidate.fields) && !startAlike(candidate.key.fields()) ? 1 : 0;
    }

    private static boolean startAlike(List<Field> fields) {
        return fields.stream()
                        .map(field -> field.name().whole().words().stream().findFirst())
                        .distinct()
                        .count()
                == 1;
    }

    /** How many other columns stand between these. */
    private static double gaps(List<Field> fields) {
        IntSummaryStatistics positions =
                fields.stream().mapToInt(Field::position).summaryStatistics();
        return positions.getMax() - positions.getMin() + 1.0 - fields.size();
    }

    /** Minus the log of the chance that so many whole numbers, up to the key's greatest, all fall in the key. */
    private static double surprise(Candidate candidate) {
        Field key = candidate.parent();
        double chance = Double.isNaN(key.density())
                ? Double.NaN
                : Math.min(1, key.distinct() / Math.max(1, key.spread().max()));
        return Math.min(
                MANY, -StrictMath.log(chance) * candidate.child().distinct() * candidate.inclusion.valueShare());
    }
}
