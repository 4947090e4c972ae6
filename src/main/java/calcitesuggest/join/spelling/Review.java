package calcitesuggest.join.spelling;

import calcitesuggest.table.Values;
import java.util.List;
import java.util.Set;

/** The pairs of values that a person has ruled out, and those that they have ruled in. */
public record Review(Set<List<String>> rejected, Set<List<String>> accepted) {
    public static final Review NONE = new Review(Set.of(), Set.of());

    /** A pair as these sets hold it. SQL may pad a literal with spaces, so those at the end do not count. */
    public static List<String> pair(Object left, Object right) {
        return List.of(text(left), text(right));
    }

    static String text(Object value) {
        return Values.text(value).stripTrailing();
    }
}
