package calcitesuggest.relationships;

import calcitesuggest.relationships.Domains.Domain;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Settles which key of a {@linkplain Domains domain} a column refers to. The models say how likely it is to refer to any;
 * which one is a matter of the whole family. It is a subtype that the column plainly keeps to, or else the owner.
 */
final class Owners {
    /** A key with nearly all of the owner's values is no subtype: it only says more about the same things. */
    private static final double MAX_SHARE_IF_NAMED = 0.9;

    private static final double MAX_SHARE_IF_UNNAMED = 0.2;
    /** Fewer values may fall in a small table by chance. */
    private static final int LEAST_VALUES_IF_UNNAMED = 5;
    /** Where two keys have about the same claim, the models choose. */
    private static final double CLEAR_LEAD = 0.25;

    private Owners() {}

    /** The same, but of one column's candidates in a domain only the right one stays, with the best rating. */
    static List<ScoredCandidate> settle(List<ScoredCandidate> rated, Domains domains) {
        List<ScoredCandidate> settled = new ArrayList<>();
        Map<List<Object>, List<ScoredCandidate>> rivals = rated.stream()
                .sorted(ScoredCandidate.BEST_FIRST)
                .collect(Collectors.groupingBy(
                        one -> List.of(
                                one.from(),
                                domains.of(one.to())
                                        .<Object>map(domain -> domain)
                                        .orElse(one.to())),
                        LinkedHashMap::new,
                        Collectors.toList()));
        for (List<ScoredCandidate> some : rivals.values()) {
            ScoredCandidate best = some.get(0);
            settled.addAll(domains.of(best.to())
                    .flatMap(domain -> subtype(some, domain).or(() -> owner(some, domain, domains)))
                    .map(right -> List.of(new ScoredCandidate(right.candidate(), best.logOdds())))
                    .orElse(some));
        }
        return settled;
    }

    /** The narrowest one. */
    private static Optional<ScoredCandidate> subtype(List<ScoredCandidate> rivals, Domain domain) {
        return rivals.stream()
                .filter(one -> keepsToSubtype(one.candidate(), domain))
                .min(Comparator.comparingLong(one -> one.candidate().parent().distinct()));
    }

    private static boolean keepsToSubtype(Candidate candidate, Domain domain) {
        Field child = candidate.child();
        boolean isNamed = candidate.mention() == 1;
        // Two tables with a row each for the same few things are siblings.
        boolean isTwin = child.distinctShare() == 1 && candidate.inclusion.coverage() > MAX_SHARE_IF_NAMED;
        return candidate.inclusion.valueShare() == 1
                && child.table() != candidate.parent().table()
                && DomainFeatures.shareOfOwner(candidate, domain)
                        <= (isNamed ? MAX_SHARE_IF_NAMED : MAX_SHARE_IF_UNNAMED)
                && (isNamed || (!isTwin && candidate.naming.same() && child.distinct() >= LEAST_VALUES_IF_UNNAMED));
    }

    /** Not against a key that is named better or holds more of the column. */
    private static Optional<ScoredCandidate> owner(List<ScoredCandidate> rivals, Domain domain, Domains domains) {
        Candidate best = rivals.get(0).candidate();
        return rivals.stream()
                .filter(one -> one.candidate().parent().equals(domain.owner())
                        && one.from().table() != one.to().table())
                .filter(one -> domain.claim() - domains.claimOf(best.reference().to()) >= CLEAR_LEAD)
                .filter(one -> one.candidate().mention() >= best.mention()
                        && one.candidate().inclusion.rowShare() >= best.inclusion.rowShare())
                .findFirst();
    }
}
