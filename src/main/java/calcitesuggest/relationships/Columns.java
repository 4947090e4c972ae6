package calcitesuggest.relationships;

import java.util.List;

/** Some columns of one of a schema's tables, all by position. */
public record Columns(int table, List<Integer> positions) {
    /** Whether all of the other's columns are among these. */
    public boolean includes(Columns other) {
        return table == other.table && positions.containsAll(other.positions);
    }

    /** One of the columns, alone. */
    public Columns part(int part) {
        return new Columns(table, List.of(positions.get(part)));
    }

    public int size() {
        return positions.size();
    }
}
