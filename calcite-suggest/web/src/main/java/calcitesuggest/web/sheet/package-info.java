/** A sheet's cells as the pages draw them. */
package calcitesuggest.web.sheet;
