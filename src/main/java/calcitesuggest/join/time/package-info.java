/**
 * Joins on dates that are not equal: in another format, against a month or a year, within a range, or as of the latest on or before.
 * {@code TimeAxes} lists what the right table offers, and {@code TimeKeys} adds the other keys that make it unique.
 */
package calcitesuggest.join.time;
