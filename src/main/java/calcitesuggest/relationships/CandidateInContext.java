package calcitesuggest.relationships;

import static calcitesuggest.model.Feature.number;

import calcitesuggest.model.BoostedTrees;
import calcitesuggest.model.Feature;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Multiset;
import com.google.common.collect.Streams;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A candidate among the others of its schema, as the second model sees it. The first model's verdicts on those others
 * say whether the column has a better parent, whether the key is only a sibling that itself refers onwards, and whether
 * a table would otherwise stand alone.
 */
public final class CandidateInContext {
    /** Candidates rated below this are dropped. It also stands for the rating of a rival that does not exist. */
    private static final double HOPELESS = -7;

    private static final int MANY = 4;

    /** What decides between rivals. Given all of a candidate's features, the second model would only repeat the first. */
    private static final Set<String> OWN_FEATURES = Set.of(
            "affinity",
            "claim",
            "same_name",
            "child_table_mention",
            "child_marks_key",
            "child_distinct_share",
            "coverage",
            "row_share",
            "same_table",
            "nameless",
            "role_of_person",
            "affinity_or_role",
            "parts",
            "minimal",
            "shared_role",
            "part_names_table",
            "least_affinity");

    public static final List<Feature<CandidateInContext>> FEATURES = Streams.concat(
                    contextFeatures().stream(),
                    DomainFeatures.ALL.stream(),
                    CandidateFeatures.ALL.stream()
                            .filter(own -> OWN_FEATURES.contains(own.name()))
                            .map(own -> Feature.<CandidateInContext>number(
                                    own.group(), own.name(), it -> own.value().applyAsDouble(it.candidate()))))
            .toList();

    /** The candidates by their ends, each list best first. */
    private record Others(
            ImmutableListMultimap<Columns, ScoredCandidate> byFrom,
            ImmutableListMultimap<Columns, ScoredCandidate> byTo,
            ImmutableListMultimap<Columns, ScoredCandidate> byFromColumn,
            ImmutableListMultimap<List<Integer>, ScoredCandidate> byTables,
            ImmutableListMultimap<Integer, ScoredCandidate> byFromTable,
            ImmutableListMultimap<Integer, ScoredCandidate> byToTable,
            Multiset<List<?>> namesakes,
            Domains domains) {}

    private final ScoredCandidate own;
    private final Others others;

    private CandidateInContext(ScoredCandidate own, Others others) {
        this.own = own;
        this.others = others;
    }

    /** Each candidate that the first model does not rule out, with its competitors. */
    public static List<CandidateInContext> allOf(List<Candidate> candidates, BoostedTrees<Candidate> model) {
        List<ScoredCandidate> hopeful = candidates.stream()
                .map(candidate -> new ScoredCandidate(candidate, model.margin(candidate)))
                .filter(rated -> rated.logOdds() > HOPELESS)
                .sorted(ScoredCandidate.BEST_FIRST)
                .toList();
        ImmutableListMultimap<Columns, ScoredCandidate> byTo = Multimaps.index(hopeful, ScoredCandidate::to);
        ImmutableListMultimap.Builder<Columns, ScoredCandidate> byFromColumn = ImmutableListMultimap.builder();
        hopeful.forEach(
                rated -> rated.candidate().reference().parts().forEach(part -> byFromColumn.put(part.from(), rated)));
        Others others = new Others(
                Multimaps.index(hopeful, ScoredCandidate::from),
                byTo,
                byFromColumn.build(),
                Multimaps.index(
                        hopeful,
                        rated -> List.of(rated.from().table(), rated.to().table())),
                Multimaps.index(hopeful, rated -> rated.from().table()),
                // Thousands may refer to one key, and only the best but for oneself is ever asked for.
                Multimaps.index(
                        hopeful.stream()
                                .filter(rated -> Iterables.contains(Iterables.limit(byTo.get(rated.to()), 2), rated))
                                .iterator(),
                        rated -> rated.to().table()),
                HashMultiset.create(Lists.transform(hopeful, CandidateInContext::nameAndKey)),
                new Domains(hopeful));
        return hopeful.stream()
                .map(rated -> new CandidateInContext(rated, others))
                .toList();
    }

    public Candidate candidate() {
        return own.candidate();
    }

    Domains domains() {
        return others.domains;
    }

    /** The candidates from the same column to other keys of this key's domain. */
    Stream<ScoredCandidate> rivalsInDomain() {
        Optional<Domains.Domain> domain = domains().of(own.to());
        return rivals().stream()
                .filter(rival -> !rival.equals(own)
                        && domain.isPresent()
                        && domain.equals(domains().of(rival.to())));
    }

    private static List<Feature<CandidateInContext>> contextFeatures() {
        String group = "other candidates";
        return List.of(
                number("first model", "own_rating", it -> it.own.logOdds()),
                number(group, "lead_over_rival", it -> it.lead(it.rivals(), other -> true)),
                number(group, "share_among_rivals", CandidateInContext::shareAmongRivals),
                number(
                        group,
                        "lead_over_reverse",
                        it -> it.lead(it.onward(), other -> other.to().equals(it.own.from()))),
                number(
                        group,
                        "key_refers_onward",
                        it -> it.best(it.onward(), other -> !other.to().equals(it.own.from()))),
                number(
                        group,
                        "lead_refers_onward",
                        it -> it.best(
                                it.others.byFrom.get(
                                        it.own.to().part(it.candidate().key.leadPart())),
                                other -> true)),
                number(group, "namesakes", it -> Math.min(MANY, it.others.namesakes.count(nameAndKey(it.own)))),
                number(group, "borrowed_parts", CandidateInContext::borrowedParts),
                number(group, "coverage_over_rival", CandidateInContext::coverageOverRival),
                number(group, "child_is_referred_to", it -> it.best(it.others.byTo.get(it.own.from()), other -> true)),
                number(group, "key_is_referred_to", it -> it.best(it.others.byTo.get(it.own.to()), other -> true)),
                number(
                        group,
                        "other_key_is_referred_to",
                        it -> it.best(it.intoParent(), other -> !other.to().equals(it.own.to()))),
                number(
                        group,
                        "same_tables",
                        it -> it.best(it.between(it.own.from(), it.own.to()), other -> !it.overlaps(other))),
                number(group, "opposite_tables", it -> it.best(it.between(it.own.to(), it.own.from()), other -> true)),
                number(
                        group,
                        "lead_over_overlapping",
                        it -> it.lead(it.sharingAColumn(), other -> it.hasSameParent(other) && it.overlaps(other))),
                number(
                        group,
                        "parent_is_linked",
                        it -> Math.max(
                                it.best(it.intoParent(), other -> true), it.best(it.fromParent(), other -> true))),
                number(group, "child_is_linked", it -> it.best(it.fromChild(), other -> !it.overlaps(other))));
    }

    /** The same for columns of one name that all fit one key, as a created_by in every table does. */
    private static List<?> nameAndKey(ScoredCandidate rated) {
        return List.of(rated.candidate().child().name().whole().spelling(), rated.to());
    }

    private List<ScoredCandidate> rivals() {
        return others.byFrom.get(own.from());
    }

    private List<ScoredCandidate> onward() {
        return others.byFrom.get(own.to());
    }

    private List<ScoredCandidate> between(Columns child, Columns parent) {
        return others.byTables.get(List.of(child.table(), parent.table()));
    }

    private List<ScoredCandidate> sharingAColumn() {
        return candidate().reference().parts().stream()
                .flatMap(part -> others.byFromColumn.get(part.from()).stream())
                .sorted(ScoredCandidate.BEST_FIRST)
                .toList();
    }

    private List<ScoredCandidate> fromChild() {
        return others.byFromTable.get(own.from().table());
    }

    private List<ScoredCandidate> fromParent() {
        return others.byFromTable.get(own.to().table());
    }

    private List<ScoredCandidate> intoParent() {
        return others.byToTable.get(own.to().table());
    }

    private boolean hasSameParent(ScoredCandidate other) {
        return other.to().table() == own.to().table();
    }

    private boolean overlaps(ScoredCandidate other) {
        return other.from().includes(own.from()) || own.from().includes(other.from());
    }

    /** Of a composite key's parts, how many belong to domains that other tables own. Few refer to a table of such facts. */
    private double borrowedParts() {
        if (own.from().size() == 1) {
            return Double.NaN;
        }
        return (double) candidate().reference().parts().stream()
                .filter(part -> domains()
                        .of(part.to())
                        .filter(domain -> domain.owner().table() != part.to().table())
                        .isPresent())
                .count();
    }

    private double shareAmongRivals() {
        return 1
                / rivals().stream()
                        .mapToDouble(rival -> StrictMath.exp(rival.logOdds() - own.logOdds()))
                        .sum();
    }

    private double coverageOverRival() {
        return first(rivals(), other -> true)
                .map(rival -> candidate().inclusion.coverage()
                        - rival.candidate().inclusion.coverage())
                .orElse(Double.NaN);
    }

    private double lead(List<ScoredCandidate> among, Predicate<ScoredCandidate> test) {
        return own.logOdds() - best(among, test);
    }

    private double best(List<ScoredCandidate> among, Predicate<ScoredCandidate> test) {
        return first(among, test).map(ScoredCandidate::logOdds).orElse(HOPELESS);
    }

    private Optional<ScoredCandidate> first(List<ScoredCandidate> among, Predicate<ScoredCandidate> test) {
        return among.stream()
                .filter(other -> !other.equals(own) && test.test(other))
                .findFirst();
    }
}
