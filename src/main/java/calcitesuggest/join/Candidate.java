package calcitesuggest.join;

import calcitesuggest.table.KeyMatch;
import calcitesuggest.table.KeyPair;
import calcitesuggest.table.Sample;
import java.util.Comparator;
import java.util.List;

/**
 * A key on which two tables might be joined, with all that their samples show of it.
 *
 * @param links its parts, in the order of the left table's columns
 * @param match exact if both samples are whole, else an estimate
 * @param fingerprint see {@link Pairing#fingerprint}
 * @param namesakes how many names the two tables share
 */
public record Candidate(
        List<Link> links,
        KeyMatch match,
        long fingerprint,
        Agreement agreement,
        Rivalry rivalry,
        Remainder leftRest,
        Remainder rightRest,
        int namesakes) {

    /** The candidates for two tables, no two of which pair the same rows. */
    public static List<Candidate> allOf(Sample left, Sample right) {
        Links links = Links.between(left, right);
        List<KeySearch.TrialKey> keys = KeySearch.keys(links);
        Remainder wholeLeft = Remainder.of(left);
        Remainder wholeRight = Remainder.of(right);
        return keys.stream()
                .map(key -> {
                    Agreement agreement = Agreement.of(key, links);
                    return new Candidate(
                            key.parts().stream()
                                    .map(links.all()::get)
                                    .sorted(Comparator.comparingInt(
                                            link -> link.pair().left()))
                                    .toList(),
                            key.match(),
                            key.fingerprint(),
                            agreement,
                            Rivalry.of(key, keys, links.all()),
                            wholeLeft.after(agreement, Link::left),
                            wholeRight.after(agreement, Link::right),
                            links.namesakes());
                })
                .toList();
    }

    public List<KeyPair> keys() {
        return links.stream().map(Link::pair).toList();
    }

    /** The Jaccard similarity of the two sides' keys. */
    public double overlap() {
        return Fit.jaccard(match);
    }

    int leftWidth() {
        return links.get(0).left().tableWidth();
    }

    int rightWidth() {
        return links.get(0).right().tableWidth();
    }
}
