package calcitesuggest.relationships;

import static calcitesuggest.model.Feature.number;

import calcitesuggest.model.Feature;
import calcitesuggest.relationships.Domains.Domain;
import java.util.List;
import java.util.function.ToDoubleBiFunction;

/** What the second model sees of a candidate's {@linkplain Domains domain}: whether its key is the owner, a subtype or a sibling. */
final class DomainFeatures {
    private static final String GROUP = "domain";
    /** Counts are capped, so that the trees cannot learn single databases by heart. */
    private static final int MANY = 6;

    private static final int MAX_SURPRISE = 20;

    static final List<Feature<CandidateInContext>> ALL = List.of(
            ofDomain("domain_size", (it, domain) -> Math.min(domain.size(), MANY)),
            ofDomain("lead_as_owner", DomainFeatures::leadAsOwner),
            ofDomain("share_of_owner", (it, domain) -> shareOfOwner(it.candidate(), domain)),
            ofDomain("subtype_surprise", (it, domain) -> subtypeSurprise(it.candidate(), domain)),
            ofDomain(
                    "rival_subtype_surprise",
                    (it, domain) -> it.rivalsInDomain()
                            .mapToDouble(rival -> subtypeSurprise(rival.candidate(), domain))
                            .max()
                            .orElse(0)),
            ofDomain(
                    "mention_over_rivals",
                    (it, domain) -> it.candidate().mention()
                            - it.rivalsInDomain()
                                    .mapToDouble(rival -> rival.candidate().mention())
                                    .max()
                                    .orElse(Double.NaN)),
            ofDomain(
                    "best_rival_in_domain",
                    (it, domain) -> it.rivalsInDomain()
                            .mapToDouble(ScoredCandidate::logOdds)
                            .max()
                            .orElse(Double.NaN)),
            number(
                    GROUP,
                    "claim_over_child",
                    it -> it.domains().claimOf(it.candidate().reference().to())
                            - it.domains().claimOf(it.candidate().reference().from())));

    private DomainFeatures() {}

    private static Feature<CandidateInContext> ofDomain(
            String name, ToDoubleBiFunction<CandidateInContext, Domain> value) {
        return number(
                GROUP,
                name,
                it -> it.domains()
                        .of(it.candidate().reference().to())
                        .map(domain -> value.applyAsDouble(it, domain))
                        .orElse(Double.NaN));
    }

    /** Above 0 for the owner, and below for any other key. */
    private static double leadAsOwner(CandidateInContext it, Domain domain) {
        boolean owns = it.candidate().parent().equals(domain.owner());
        return it.domains().claimOf(it.candidate().reference().to()) - (owns ? domain.nextClaim() : domain.claim());
    }

    static double shareOfOwner(Candidate candidate, Domain domain) {
        return Math.min(
                1, candidate.parent().distinct() / (double) domain.owner().distinct());
    }

    /** Minus the log of the chance that values drawn from the whole domain would all fall in this key. */
    private static double subtypeSurprise(Candidate candidate, Domain domain) {
        return candidate.inclusion.valueShare() < 1
                ? 0
                : Math.min(
                        MAX_SURPRISE,
                        -StrictMath.log(shareOfOwner(candidate, domain))
                                * candidate.child().distinct());
    }
}
