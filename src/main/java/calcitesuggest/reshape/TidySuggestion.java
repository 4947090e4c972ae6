package calcitesuggest.reshape;

import calcitesuggest.reshape.steps.Chain;

/** A chain that may make a table relational, with the probability that it is the right one. */
public record TidySuggestion(Chain chain, double score, String reason) {}
