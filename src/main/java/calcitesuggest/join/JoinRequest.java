package calcitesuggest.join;

import calcitesuggest.join.spelling.Review;

/**
 * What is asked of a {@link JoinFinder}.
 *
 * @param exact whether to count matches in the whole tables however large they are
 * @param byRulesOnly whether to leave out what a person should check: pairs by likeness, and joins that pair different days
 */
public record JoinRequest(int top, boolean exact, boolean byRulesOnly, Review review) {
    /** For the one join that a person would be shown first. */
    public static final JoinRequest REVIEW = new JoinRequest(1, false, false, Review.NONE);

    /** For a join that is carried out unseen. */
    public static final JoinRequest UNATTENDED = new JoinRequest(1, true, true, Review.NONE);
}
