/**
 * Pairs names by how alike they are. {@code NameIndex} finds a few candidates for each left name, one model scores each {@code NamePair}
 * by its texts, and a second judges the best of them as a {@code Contest}: against its rivals, and against how alike the right list's
 * own names are, as in Auto-FuzzyJoin (Li, Cheng, Chu, He and Chaudhuri, SIGMOD 2021). {@code Likeness} runs the steps.
 */
package calcitesuggest.match.likeness;
