/**
 * Suggestions as Java records, with no SQL. Make tables with {@link calcitesuggest.api.Tables}, and ask a
 * {@link calcitesuggest.api.Suggester}.
 */
package calcitesuggest.api;
