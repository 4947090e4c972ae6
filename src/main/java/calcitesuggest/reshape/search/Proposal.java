package calcitesuggest.reshape.search;

import calcitesuggest.reshape.steps.Step;

/** A step that a table might need, with the evidence that its model weighs. */
public interface Proposal {
    Step step();

    /** A clause for the reason, such as "fills down Region, which is blank in 12 of 20 rows". */
    String reason();
}
