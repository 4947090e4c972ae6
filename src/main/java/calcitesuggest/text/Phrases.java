package calcitesuggest.text;

import java.util.List;
import java.util.Locale;

/** The wording that reasons and messages share, the same in every locale. */
public final class Phrases {
    private Phrases() {}

    /** A whole percentage that says 0% or 100% only where that is exactly so. */
    public static String percent(double share) {
        long rounded = Math.round(100 * share);
        if (rounded == 0 && share > 0) {
            return "under 1%";
        }
        return rounded == 100 && share < 1 ? "over 99%" : rounded + "%";
    }

    /** The same for an estimate, which claims neither all nor none. */
    public static String roughPercent(double share) {
        long rounded = Math.round(100 * share);
        return rounded == 0 ? "almost none" : rounded == 100 ? "nearly all" : "about " + rounded + "%";
    }

    public static String number(long count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    /** "1 row" or "1,200 rows". */
    public static String count(long count, String noun) {
        return number(count) + " " + noun + (count == 1 ? "" : "s");
    }

    /** "a, b and c", or beyond the limit "a, b and 7 more". */
    public static String list(List<String> items, int limit) {
        if (items.size() > limit) {
            return String.join(", ", items.subList(0, limit)) + " and " + number(items.size() - limit) + " more";
        }
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }
}
