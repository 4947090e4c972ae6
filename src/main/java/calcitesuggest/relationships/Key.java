package calcitesuggest.relationships;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Columns that tell a table's rows apart, so that others may refer to them.
 *
 * @param rank its place among its table's keys, the likeliest primary key being 0
 * @param minimal whether no fewer of its columns would do
 * @param leadPart the part with the most values, by which references to the key are found
 */
record Key(List<Field> fields, int rank, boolean minimal, int leadPart) {
    static Key of(List<Field> fields, int rank, boolean minimal) {
        Field lead = Collections.max(fields, Comparator.comparingLong(Field::distinct));
        return new Key(fields, rank, minimal, fields.indexOf(lead));
    }

    Field lead() {
        return fields.get(leadPart);
    }

    /** The share of all combinations of its parts' values that occur: the chance that unrelated parts form a key. */
    double fill() {
        return fields.stream()
                .mapToDouble(Field::distinct)
                .reduce((double) lead().rows(), (rows, values) -> rows / values);
    }
}
