package calcitesuggest.match.likeness;

import calcitesuggest.match.likeness.NameIndex.Neighbour;
import calcitesuggest.model.BoostedTrees;
import calcitesuggest.model.Calibration;
import calcitesuggest.table.Reservoir;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * The best candidate of each left name, and what they show together.
 *
 * <p>The right names are taken to be different things. So the scores that they give their own nearest neighbours show how high a
 * score comes about by chance in this list.
 */
public final class Contests {
    private static final int NEIGHBOURS_TRIED = 400;
    private static final int NEIGHBOURS_COMPARED = 5;

    /** The log-odds of a candidate that is not there. */
    private static final double ABSENT = -10;

    final NameLists lists;
    final double meanChance;
    final double meanChanceOfNeighbours;

    private final List<Contest> contests = new ArrayList<>();
    private final Multiset<Object> edits = HashMultiset.create();
    /** For each right name: how many left names have it as their best, and the two highest log-odds among them. */
    private final int[] suitors;

    private final double[] first;
    private final double[] second;
    /** In rising order. */
    private final double[] ofLeft;

    private final double[] ofNeighbours;

    public Contests(NameLists lists, BoostedTrees<NamePair> model) {
        this.lists = lists;
        suitors = new int[lists.right.size()];
        first = new double[lists.right.size()];
        Arrays.fill(first, ABSENT);
        second = first.clone();
        ofLeft = new double[lists.left.size()];
        Arrays.fill(ofLeft, ABSENT);
        for (Name name : lists.left) {
            best(name, model).ifPresent(this::add);
        }
        Arrays.sort(ofLeft);
        ofNeighbours = Reservoir.sample(lists.right, NEIGHBOURS_TRIED).stream()
                .mapToDouble(name -> best(name, model).map(Contest::logOdds).orElse(ABSENT))
                .sorted()
                .toArray();
        meanChance = meanChance(ofLeft);
        meanChanceOfNeighbours = meanChance(ofNeighbours);
    }

    public List<Contest> all() {
        return contests;
    }

    private Optional<Contest> best(Name name, BoostedTrees<NamePair> model) {
        NamePair best = null;
        double highest = ABSENT;
        double runnerUp = ABSENT;
        List<Neighbour> nearest = lists.index.nearest(name);
        for (NamePair pair : lists.candidates(name, nearest)) {
            double logOdds = model.margin(pair);
            runnerUp = Math.max(runnerUp, Math.min(logOdds, highest));
            best = logOdds > highest ? pair : best;
            highest = Math.max(highest, logOdds);
        }
        return best == null
                ? Optional.empty()
                : Optional.of(new Contest(best, highest, runnerUp, neighbourCosine(best.position, nearest), this));
    }

    private void add(Contest contest) {
        int right = contest.pair().position;
        ofLeft[contests.size()] = contest.logOdds();
        contests.add(contest);
        edits.add(contest.pair().edit());
        suitors[right]++;
        second[right] = Math.max(second[right], Math.min(first[right], contest.logOdds()));
        first[right] = Math.max(first[right], contest.logOdds());
    }

    /** The highest log-odds with which another left name wants the same right one. */
    double leftRival(Contest contest) {
        int right = contest.pair().position;
        return contest.logOdds() == first[right] ? second[right] : first[right];
    }

    int suitors(Contest contest) {
        return suitors[contest.pair().position];
    }

    /** How near a right name is to its own nearest neighbour. If that matters, the neighbour is near the left name too. */
    private double neighbourCosine(int position, List<Neighbour> nearest) {
        double highest = 0;
        for (Neighbour other : nearest.subList(0, Math.min(NEIGHBOURS_COMPARED, nearest.size()))) {
            highest = other.position() == position
                    ? highest
                    : Math.max(highest, lists.index.cosine(position, other.position()));
        }
        return highest;
    }

    /** The share of right names whose nearest neighbour scores as high. */
    double shareByChance(double logOdds) {
        return (atLeast(ofNeighbours, logOdds) + 0.5) / (ofNeighbours.length + 1);
    }

    /** Of the left names that score as high, the share that chance would explain. */
    double falseDiscoveries(double logOdds) {
        return shareByChance(logOdds) * ofLeft.length / atLeast(ofLeft, logOdds);
    }

    /** The share of the other pairs that differ by the same words. */
    double sameEdits(Contest contest) {
        return (edits.count(contest.pair().edit()) - 1.0) / ofLeft.length;
    }

    double pairedShare() {
        return lists.paired / (double) (lists.paired + ofLeft.length);
    }

    double freeRightShare() {
        return 1 - lists.taken.size() / (double) lists.right.size();
    }

    /** How much of the right names without a partner the left ones are expected to take. */
    double rightCovered() {
        return meanChance * ofLeft.length / (lists.right.size() - lists.taken.size() + 1);
    }

    private static double meanChance(double[] logOdds) {
        return Arrays.stream(logOdds).map(Calibration::sigmoid).average().orElse(0);
    }

    /** Log-odds are floats, so the search for the double just below one finds where its equals start. */
    private static int atLeast(double[] rising, double logOdds) {
        return rising.length + Arrays.binarySearch(rising, Math.nextDown(logOdds)) + 1;
    }
}
