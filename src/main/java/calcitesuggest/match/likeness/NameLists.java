package calcitesuggest.match.likeness;

import calcitesuggest.lexicon.Concept;
import calcitesuggest.match.known.KnownNames;
import calcitesuggest.match.likeness.NameIndex.Neighbour;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The left names that no rule could pair, and all right names. It serves one thread. */
public final class NameLists {
    private static final int CANDIDATES = 5;

    /** A candidate so far behind the nearest is hardly ever the partner. */
    private static final double MIN_SHARE_OF_NEAREST = 0.6;

    final List<Name> left;
    final List<Name> right;
    final NameIndex index;
    /** The right names that a rule has given a partner. */
    final Set<String> taken;
    /** How many left names a rule has paired. */
    final int paired;

    final Optional<KnownNames> known;

    public NameLists(List<String> left, List<String> right, Set<String> taken, int paired, Optional<KnownNames> known) {
        Terms terms = new Terms();
        this.right = right.stream().map(text -> new Name(text, true, terms)).toList();
        this.left = left.stream().map(text -> new Name(text, false, terms)).toList();
        this.index = new NameIndex(this.left, this.right, terms);
        this.taken = taken;
        this.paired = paired;
        this.known = known;
    }

    /** Every left name with each of its candidates. */
    public List<NamePair> candidates() {
        return left.stream()
                .flatMap(name -> candidates(name, index.nearest(name)).stream())
                .toList();
    }

    /** Of the nearest right names, those that may be the same thing. */
    List<NamePair> candidates(Name name, List<Neighbour> nearest) {
        List<NamePair> pairs = new ArrayList<>();
        for (int i = 0; i < nearest.size(); i++) {
            Neighbour found = nearest.get(i);
            if (right.get(found.position()).coreId == name.coreId
                    || (pairs.size() < CANDIDATES
                            && found.cosine()
                                    >= MIN_SHARE_OF_NEAREST * nearest.get(0).cosine())) {
                double rival =
                        nearest.size() == 1 ? 0 : nearest.get(i == 0 ? 1 : 0).cosine();
                NamePair pair = new NamePair(name, right.get(found.position()), found, rival, index);
                if (!pair.hasConflictingFigures() && !areKnownApart(pair)) {
                    pairs.add(pair);
                }
            }
        }
        return pairs;
    }

    /**
     * In a closed list, another word often makes a group or a part: Sub-Saharan Africa, Belgium-Luxembourg. Only a known name that has no
     * partner yet may gain words, and never those of a group.
     */
    boolean mayBeOtherKnown(NamePair pair) {
        List<String> ours = pair.ofLeft.missing;
        List<String> theirs = pair.ofRight.missing;
        return known.filter(list -> !(ours.isEmpty() && theirs.isEmpty())
                        && (taken.contains(pair.right.text)
                                || Concept.COUNTRY_GROUP.isAmong(ours)
                                || Concept.COUNTRY_GROUP.isAmong(theirs)
                                || (list.codeOf(pair.left.text).isEmpty()
                                        && list.codeOf(pair.right.text).isEmpty())))
                .isPresent();
    }

    /** Niger and Nigeria. Two names of one known thing never come this far. */
    private boolean areKnownApart(NamePair pair) {
        return known.filter(list -> list.codeOf(pair.left.text).isPresent()
                        && list.codeOf(pair.right.text).isPresent())
                .isPresent();
    }
}
