package calcitesuggest.match.likeness;

import calcitesuggest.model.BoostedTrees;
import calcitesuggest.model.Calibration;
import calcitesuggest.model.Models;
import java.util.List;

/** Scores each left name's likeliest partner. The time grows in step with the number of names. */
public record Likeness(BoostedTrees<NamePair> pairs, BoostedTrees<Contest> contests, Calibration calibration) {
    public static final String PAIRS_MODEL = "spellings-pairs";
    public static final String CONTESTS_MODEL = "spellings-contests";
    public static final String CALIBRATION = "spellings-calibration";

    /** The most for a pair that only a person can settle. */
    private static final double UNDECIDED = 0.4;

    /** Two candidates whose log-odds are closer than this are equally good. */
    private static final double TIE = 0.1;

    /**
     * Two names and the probability that they are one thing.
     *
     * @param evidence a clause that says how they differ
     */
    public record Judged(String left, String right, double score, String evidence) {}

    public static Likeness of(Models models) {
        return models.recommender(
                Likeness.class,
                unused -> new Likeness(
                        models.trees(PAIRS_MODEL, NamePair.FEATURES),
                        models.trees(CONTESTS_MODEL, Contest.FEATURES),
                        models.read(CALIBRATION, Calibration.class)));
    }

    public List<Judged> judge(NameLists lists) {
        return new Contests(lists, pairs).all().stream().map(this::judge).toList();
    }

    public Judged judge(Contest contest) {
        NamePair pair = contest.pair();
        double score = calibration.probability(contests.margin(contest));
        boolean isTied = contest.logOdds() - contest.runnerUp() < TIE;

        return new Judged(
                pair.left.text,
                pair.right.text,
                isTied || contest.all().lists.mayBeOtherKnown(pair) || pair.differsOnlyByFigure() || pair.areCodes()
                        ? Math.min(score, UNDECIDED)
                        : score,
                pair.difference() + (isTied ? ", and another right value is as near" : ""));
    }
}
