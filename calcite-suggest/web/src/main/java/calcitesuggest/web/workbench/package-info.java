/**
 * The server's side of the workbench. The page keeps the {@code Step}s and sends them with each request, so tabs never
 * meet. Nearly all that it shows comes from SQL that it sends itself. The rest is what only a picture needs:
 * {@code Histograms}, a sheet's cells, and the {@code QueryShape} of a suggestion.
 */
package calcitesuggest.web.workbench;
