package calcitesuggest.text;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Hands out the column names of one table, each usable in SQL and unlike the others in any letter case. */
public final class UniqueNames {
    /** Calcite stops at 128 characters; the rest is room for a number. */
    private static final int MAX_LENGTH = 120;

    private static final Pattern BREAKS = Pattern.compile(" *[\\p{Cc}\\u2028\\u2029]+ *");

    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> repeats = new HashMap<>();

    public static List<String> of(List<String> wanted) {
        UniqueNames names = new UniqueNames();
        return wanted.stream().map(names::claim).toList();
    }

    /** The wanted name on one line, cut to length and numbered if taken. A blank one is named after its position. */
    public String claim(String wanted) {
        String base = BREAKS.matcher(wanted).replaceAll(" ").strip();
        if (base.isEmpty()) {
            base = "column" + (taken.size() + 1);
        } else if (base.length() > MAX_LENGTH) {
            int end = Character.isLowSurrogate(base.charAt(MAX_LENGTH)) ? MAX_LENGTH - 1 : MAX_LENGTH;
            base = base.substring(0, end).strip();
        }
        String name = base;
        while (!taken.add(Names.fold(name))) {
            name = base + "_" + (repeats.merge(Names.fold(base), 1, Integer::sum) + 1);
        }
        return name;
    }
}
