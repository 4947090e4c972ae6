/**
 * Suggests how to join two tables. {@code JoinRecommender} finds the joins on equal keys: it takes candidates from {@code search}, orders
 * them with {@code rank}, counts the matches of the best, and has {@code UnmatchedRows} choose the join type. {@code JoinFinder} adds
 * the joins from {@code spelling} and {@code time}, which {@code PlanCheck} counts.
 */
package calcitesuggest.join;
