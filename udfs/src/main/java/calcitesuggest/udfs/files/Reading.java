package calcitesuggest.udfs.files;

import java.util.List;

/**
 * How a file was read, in words for the user.
 *
 * @param source its format and dialect, where the header is and which lines were skipped
 * @param columns for each column, how its cells were understood, or nothing where that is obvious
 * @param warnings what the user should know before trusting the table
 */
public record Reading(String source, List<String> columns, List<String> warnings) {}
