/**
 * The names and codes of countries, currencies, languages, months and US states. The build joins the JDK's CLDR names with the aliases
 * in this package's resources into one index, which {@code KnownNames} searches.
 */
package calcitesuggest.match.known;
