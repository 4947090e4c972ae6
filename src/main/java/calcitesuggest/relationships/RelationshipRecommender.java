package calcitesuggest.relationships;

import static java.util.Objects.requireNonNull;

import calcitesuggest.Cancellation;
import calcitesuggest.join.search.SampleJoin;
import calcitesuggest.model.BoostedTrees;
import calcitesuggest.model.Calibration;
import calcitesuggest.model.Models;
import calcitesuggest.relationships.Findings.ListReference;
import calcitesuggest.table.KeyMatch;
import calcitesuggest.table.KeyPair;
import calcitesuggest.table.Sample;
import calcitesuggest.table.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the foreign keys of a schema: searches its samples, rates the candidates, and chooses a consistent whole. */
public final class RelationshipRecommender {
    public static final String PAIR_MODEL = "relationships-pairs";
    public static final String CONTEXT_MODEL = "relationships-context";
    public static final String CALIBRATION = "relationships-calibration";

    /** The least score of a key that is given. */
    public static final double BELIEVED = 0.45;

    /** The models learn from databases, whose tables mostly are related; the files of a folder need not be. */
    private static final double BELIEVED_UNNAMED = 0.8;

    /** Some pieces of an address or a name are found in a key too, but not nearly all. */
    private static final double LEAST_LISTED = 0.9;

    private final BoostedTrees<Candidate> pairModel;
    private final BoostedTrees<CandidateInContext> contextModel;
    private final Calibration calibration;

    public RelationshipRecommender(
            BoostedTrees<Candidate> pairModel, BoostedTrees<CandidateInContext> contextModel, Calibration calibration) {
        this.pairModel = pairModel;
        this.contextModel = contextModel;
        this.calibration = calibration;
    }

    public static RelationshipRecommender of(Models models) {
        return models.recommender(
                RelationshipRecommender.class,
                unused -> new RelationshipRecommender(
                        models.trees(PAIR_MODEL, CandidateFeatures.ALL),
                        models.trees(CONTEXT_MODEL, CandidateInContext.FEATURES),
                        models.read(CALIBRATION, Calibration.class)));
    }

    /**
     * The declared keys, then those believed in, best first.
     *
     * @param exact whether to count matches in the whole tables however large they are
     */
    public List<ForeignKey> suggest(Schema schema, boolean exact) {
        return find(schema, exact).keys();
    }

    /** The same keys, and the columns that list keys. */
    public Findings find(Schema schema, boolean exact) {
        int count = schema.tables().size();
        List<ListColumn> lists = IntStream.range(0, count)
                .boxed()
                .flatMap(table -> ListColumn.allOf(table, schema.tables().get(table)).stream())
                .toList();
        // The values of each list are searched as one more table.
        List<Table> tables = Stream.<Table>concat(
                        schema.tables().stream(), lists.stream().map(ListColumn::items))
                .toList();
        Map<Boolean, List<Candidate>> byIsList =
                CandidateSearch.in(new Schema(tables, schema.primaryKeys(), schema.foreignKeys()), count).stream()
                        .collect(Collectors.partitioningBy(
                                candidate -> candidate.reference().from().table() >= count));
        List<Candidate> ofItems = requireNonNull(byIsList.get(true)).stream()
                .filter(candidate -> candidate.inclusion.rowShare() >= LEAST_LISTED)
                .toList();
        List<ListReference> listed = choose(ofItems, List.of()).stream()
                .map(key -> new ListReference(
                        lists.get(key.child() - count), key.reference().to(), key.score()))
                .filter(list -> !list.from().column().equals(list.to()))
                .toList();
        // A join on whole cells would find partners only for the lists of one.
        Set<Columns> split = listed.stream().map(list -> list.from().column()).collect(Collectors.toSet());
        List<Candidate> plain = new ArrayList<>(requireNonNull(byIsList.get(false)));
        plain.removeIf(candidate -> split.contains(candidate.reference().from()));
        return new Findings(settle(plain, schema, exact), listed);
    }

    private List<ForeignKey> settle(List<Candidate> candidates, Schema schema, boolean exact) {
        while (true) {
            List<ForeignKey> chosen = choose(candidates, schema.foreignKeys());
            // Only the chosen are counted in the source. A count can overturn a choice, so the choice is made again.
            Set<Reference> references =
                    chosen.stream().map(ForeignKey::reference).collect(Collectors.toSet());
            List<Candidate> uncounted = candidates.stream()
                    .filter(candidate -> references.contains(candidate.reference()) && candidate.inclusion.sampled())
                    .filter(candidate ->
                            candidate.inclusion.blind() || checksExactly(candidate.reference(), schema, exact))
                    .toList();
            if (uncounted.isEmpty()) {
                return Stream.concat(
                                schema.foreignKeys().stream().map(key -> declared(key, schema, exact)), chosen.stream())
                        .toList();
            }
            candidates.removeAll(new HashSet<>(uncounted));
            for (Candidate candidate : uncounted) {
                Cancellation.poll();
                candidate
                        .counted(candidate.reference().count(candidate.pairs, schema.tables()))
                        .ifPresent(candidates::add);
            }
        }
    }

    /** The candidates that are believed in beside the declared keys, by the evidence that they hold now. */
    public List<ForeignKey> choose(List<Candidate> candidates, List<Reference> declared) {
        List<CandidateInContext> hopeful = CandidateInContext.allOf(candidates, pairModel);
        if (hopeful.isEmpty()) {
            return List.of();
        }
        List<ScoredCandidate> rated = Owners.settle(
                hopeful.stream()
                        .map(inContext -> new ScoredCandidate(inContext.candidate(), contextModel.margin(inContext)))
                        .toList(),
                hopeful.get(0).domains());
        Map<Reference, Double> chances = new HashMap<>();
        for (ScoredCandidate one : rated) {
            // One-to-one, the data may not tell which side is the parent. Either way, the same columns are related.
            for (Reference way : List.of(
                    one.candidate().reference(), one.candidate().reference().reversed())) {
                chances.merge(way, calibration.probability(one.logOdds()), (a, b) -> a + b - a * b);
            }
        }
        ToDoubleFunction<ScoredCandidate> score =
                one -> requireNonNull(chances.get(one.candidate().reference()));
        return KeyGraph.choose(
                        rated.stream()
                                .filter(one -> score.applyAsDouble(one)
                                        >= (one.candidate().mayFitByChance() ? BELIEVED_UNNAMED : BELIEVED))
                                .toList(),
                        declared)
                .stream()
                .map(one -> believed(one.candidate(), score.applyAsDouble(one)))
                .sorted(Comparator.comparingDouble(key -> -key.score()))
                .toList();
    }

    private static ForeignKey believed(Candidate candidate, double score) {
        return new ForeignKey(
                candidate.reference(),
                candidate.pairs,
                candidate.inclusion.match(),
                candidate.inclusion.sampled(),
                false,
                score);
    }

    private static ForeignKey declared(Reference reference, Schema schema, boolean exact) {
        List<KeyPair> pairs = reference.pairs(schema.tables());
        if (!checksExactly(reference, schema, exact)) {
            Sample child = schema.tables().get(reference.from().table()).sample();
            Sample parent = schema.tables().get(reference.to().table()).sample();
            KeyMatch estimate = pairs.stream()
                    .map(pair -> SampleJoin.on(child, parent, pair))
                    .reduce(SampleJoin::and)
                    .orElseThrow()
                    .match();
            if (!Inclusion.estimated(estimate, child, parent).blind()) {
                return new ForeignKey(reference, pairs, estimate, true, true, 1);
            }
        }
        return new ForeignKey(reference, pairs, reference.count(pairs, schema.tables()), false, true, 1);
    }

    private static boolean checksExactly(Reference reference, Schema schema, boolean exact) {
        return Stream.of(reference.from(), reference.to())
                .allMatch(end -> schema.tables().get(end.table()).checksExactly(exact));
    }
}
