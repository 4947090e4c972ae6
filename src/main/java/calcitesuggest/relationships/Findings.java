package calcitesuggest.relationships;

import java.util.List;

/**
 * All the references in a schema.
 *
 * @param keys those that join on equal values: the declared ones, then those believed in, best first
 * @param lists those whose cells must be split first, best first
 */
public record Findings(List<ForeignKey> keys, List<ListReference> lists) {
    /** A column each of whose listed values refers to a key. */
    public record ListReference(ListColumn from, Columns to, double score) {}
}
