/**
 * What all pages share on the server. {@code PageServer} serves one {@code Page} with its {@code Asset}s, and answers
 * its {@code Call}s. The scripts are ES modules among the resources, where {@code frame/} has those that pages share.
 */
package calcitesuggest.web.page;
