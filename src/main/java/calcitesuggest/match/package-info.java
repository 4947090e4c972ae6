/**
 * Pairs the values of two lists that spell one thing differently. {@code ValueMatcher} tries the simplest explanation first: equality,
 * a normal form, the names in {@code known}, and last {@code likeness}. It knows nothing of tables.
 */
package calcitesuggest.match;
