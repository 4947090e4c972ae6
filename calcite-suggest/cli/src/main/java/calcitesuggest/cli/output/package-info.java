/** Writes results and failures. There is a {@code Printer} for each format, and one that saves to a file. */
package calcitesuggest.cli.output;
