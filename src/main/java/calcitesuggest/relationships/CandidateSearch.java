package calcitesuggest.relationships;

import calcitesuggest.Cancellation;
import calcitesuggest.join.search.KeyForms;
import calcitesuggest.join.search.SampleJoin;
import calcitesuggest.table.ColumnProfile;
import calcitesuggest.table.KeyForm;
import calcitesuggest.table.KeyMatch;
import calcitesuggest.table.KeyPair;
import calcitesuggest.table.Sample;
import calcitesuggest.table.Table;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds the approximate inclusion dependencies of a schema whose right side is a key. Each column is matched with the
 * few keys that {@link KeyIndex} shortlists. Where it is found in one part of a composite key, the other parts are
 * filled greedily, each with the best-named column of its table that keeps the rows matched.
 *
 * <p>The cost is in proportion to the sampled cells.
 */
public final class CandidateSearch {
    private static final int TRIES_A_PART = 3;
    private static final int PAIRINGS_KEPT = 64;
    private static final int MAX_PART_COLUMNS = 64;
    private static final double LEAST_PART_AFFINITY = 0.45;
    private static final double ADJACENCY = 0.2;
    private static final double LEAST_CONVERTED = 0.85;
    /** How far beyond a sampled key's range a reference may reach, as a share of that range. */
    private static final double RANGE_SLACK = 0.1;

    private record Match(KeyPair pair, Inclusion inclusion) {}

    private final Schema schema;
    /** The fields that may be parts of a composite reference. Each is tried with each, so in a wide table they are few. */
    private final List<Field> parts;

    private final Map<List<Integer>, Optional<Match>> matches = new HashMap<>();
    private final Map<List<Integer>, Double> affinities = new HashMap<>();

    private final Cache<List<Object>, SampleJoin> pairings = CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumSize(PAIRINGS_KEPT)
            .build();

    /** The search for the references that one table's fields make. */
    private CandidateSearch(Schema schema, List<Field> fields) {
        this.schema = schema;
        this.parts = Stream.concat(
                        fields.stream().limit(MAX_PART_COLUMNS),
                        fields.stream()
                                .skip(MAX_PART_COLUMNS)
                                .filter(field -> field.name().marksKey())
                                .limit(MAX_PART_COLUMNS))
                .toList();
    }

    public static List<Candidate> in(Schema schema) {
        return in(schema, schema.tables().size());
    }

    /** The same, where only so many of the first tables may be referred to. */
    static List<Candidate> in(Schema schema, int parents) {
        List<List<Field>> tables = new ArrayList<>();
        List<Key> keys = new ArrayList<>();
        for (Table table : schema.tables()) {
            Cancellation.poll();
            List<Field> fields = Field.allOf(tables.size(), table);
            tables.add(fields);
            if (tables.size() <= parents) {
                keys.addAll(KeyDiscovery.of(fields, schema));
            }
        }
        KeyIndex index = new KeyIndex(keys, schema);
        List<Candidate> candidates = new ArrayList<>();
        for (List<Field> fields : tables) {
            Cancellation.poll();
            CandidateSearch search = new CandidateSearch(schema, fields);
            for (Field field : fields) {
                List<Candidate> found = index.shortlist(field).stream()
                        .flatMap(key -> search.candidate(field, key).stream())
                        .toList();
                found.stream()
                        .filter(candidate -> found.stream().noneMatch(other -> other.completes(candidate)))
                        .forEach(candidates::add);
            }
        }
        return candidates;
    }

    private Optional<Candidate> candidate(Field child, Key key) {
        if (key.fields().size() > 1 && !parts.contains(child)) {
            return Optional.empty();
        }
        // A table's own key does not refer to another column of that table, such as a name that repeats it.
        if (child.table() == key.lead().table() && child.position() == 0 && child.distinctShare() == 1) {
            return Optional.empty();
        }
        // Only a part other than the lead may pair with itself, as tenant does in (tenant, parent) to (tenant, id).
        Optional<Match> lead = key.fields().contains(child) ? Optional.empty() : match(child, key.lead());
        if (lead.isEmpty()) {
            return Optional.empty();
        }
        NameSimilarity naming = NameSimilarity.of(child.name(), key.lead().name());
        if (lead.get().inclusion().share() < Candidate.leastShare(naming)) {
            return Optional.empty();
        }
        return key.fields().size() == 1
                ? Optional.of(new Candidate(
                        List.of(child),
                        key,
                        List.of(lead.get().pair()),
                        lead.get().inclusion(),
                        naming))
                : widen(child, lead.get().pair(), key, naming);
    }

    private Optional<Candidate> widen(Field anchor, KeyPair anchorPair, Key key, NameSimilarity naming) {
        List<List<Field>> options = key.fields().stream()
                .map(part -> part.position() == anchorPair.right() ? List.of(anchor) : partners(anchor, part, key))
                .toList();
        if (options.stream().anyMatch(List::isEmpty)) {
            return Optional.empty();
        }
        Sample child = anchor.sample(schema);
        Sample parent = key.lead().sample(schema);
        SampleJoin pairing = pairing(child, parent, anchorPair);
        List<Field> chosen = new ArrayList<>();
        List<KeyPair> pairs = new ArrayList<>();
        for (int part = 0; part < options.size(); part++) {
            for (Field option : options.get(part)) {
                KeyPair pair =
                        match(option, key.fields().get(part)).orElseThrow().pair();
                SampleJoin wider = pair.equals(anchorPair) ? pairing : pairing.and(pairing(child, parent, pair));
                if (!chosen.contains(option)
                        && Inclusion.estimated(wider.match(), child, parent).share() >= Candidate.leastShare(naming)) {
                    pairing = wider;
                    chosen.add(option);
                    pairs.add(pair);
                    break;
                }
            }
            if (chosen.size() == part) {
                return Optional.empty();
            }
        }
        return Optional.of(
                new Candidate(chosen, key, pairs, Inclusion.estimated(pairing.match(), child, parent), naming));
    }

    /** Composite keys share their parts, so the latest are kept. */
    private SampleJoin pairing(Sample child, Sample parent, KeyPair pair) {
        return pairings.asMap().computeIfAbsent(List.of(parent, pair), unused -> SampleJoin.on(child, parent, pair));
    }

    /** The columns that may stand for one part of a key beside the anchor, likeliest first. */
    private List<Field> partners(Field anchor, Field part, Key key) {
        record Option(Field field, double affinity, double kinship) {}
        int expectedPosition = anchor.position() + part.position() - key.lead().position();
        return parts.stream()
                .filter(field -> field.position() != anchor.position())
                .map(field -> new Option(
                        field,
                        affinities.computeIfAbsent(
                                ends(field, part), unused -> NameSimilarity.ofPart(field.name(), part.name())),
                        // The parts of one role share a word or stand together: ship_country, ship_city.
                        field.name().whole().wordLikeness(anchor.name().whole()) / 2
                                + ADJACENCY / (1 + Math.abs(field.position() - expectedPosition))))
                .filter(option -> option.affinity() >= LEAST_PART_AFFINITY
                        || (key.minimal()
                                && key.rank() == 0
                                && Math.abs(option.field().position() - anchor.position())
                                        < key.fields().size()))
                .sorted(Comparator.comparingDouble(option -> -option.affinity() - option.kinship()))
                .map(Option::field)
                .filter(field -> match(field, part).isPresent())
                .limit(TRIES_A_PART)
                .toList();
    }

    /** How one column is found in another; empty where that is far too little for a reference. */
    private Optional<Match> match(Field child, Field parent) {
        return matches.computeIfAbsent(
                ends(child, parent),
                unused -> measure(child, parent)
                        .filter(match -> match.inclusion().share() >= Candidate.LEAST_SHARE_IF_ALIKE));
    }

    private static List<Integer> ends(Field child, Field parent) {
        return List.of(child.position(), parent.table(), parent.position());
    }

    private Optional<Match> measure(Field child, Field parent) {
        ColumnProfile from = child.profile(schema);
        ColumnProfile to = parent.profile(schema);
        KeyMatch plain = KeyMatch.of(from.values(), from.sampleRows(), to.values(), to.sampleRows());
        boolean allFound = from.type() == to.type()
                && plain.left().matchedRows() == plain.left().keyedRows();
        return (allFound ? Optional.of(KeyForm.EXACT) : KeyForms.best(from, to))
                .map(form -> new KeyPair(from.index(), to.index(), form))
                .map(pair -> new Match(pair, inclusion(child, parent, pair, plain)))
                // Text of which only a few values spell numbers is not found in a counter, even if those few are.
                .filter(match -> match.inclusion().match().left().keyedRows()
                                >= LEAST_CONVERTED * child.rows() * (1 - child.nullShare())
                        || match.pair().form() != KeyForm.INTEGER);
    }

    private Inclusion inclusion(Field child, Field parent, KeyPair pair, KeyMatch plain) {
        Sample from = child.sample(schema);
        Sample to = parent.sample(schema);
        if (pair.form() == KeyForm.EXACT && from.isWhole() && to.isWhole()) {
            return Inclusion.counted(plain);
        }
        Inclusion estimate = Inclusion.estimated(pairing(from, to, pair).match(), from, to);
        double middle = parent.placeOf(child.spread().median());
        boolean outOfRange = middle < -RANGE_SLACK || middle > 1 + RANGE_SLACK;
        return estimate.blind() && outOfRange ? Inclusion.counted(plain) : estimate;
    }
}
