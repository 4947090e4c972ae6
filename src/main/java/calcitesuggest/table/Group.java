package calcitesuggest.table;

import com.google.common.collect.Comparators;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A combination of values and the number of rows that have it. */
public record Group(List<@Nullable Object> values, long rows) {
    public static final Comparator<Group> BY_VALUES =
            Comparator.comparing(Group::values, Comparators.<Object, Object>lexicographical(Values::compare));
}
