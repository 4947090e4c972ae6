package calcitesuggest.pivot;

import calcitesuggest.table.Values;
import calcitesuggest.text.Names;
import com.google.common.base.Strings;
import com.google.common.collect.Comparators;
import com.google.common.collect.ImmutableMap;
import java.time.DayOfWeek;
import java.time.Month;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The order in which a reader expects a pivot's columns: Jan before Feb, week 2 before week 10, and NULL last. */
final class HeaderOrder {
    static final Comparator<Iterable<Object>> NATURAL =
            Comparators.<Object, Object>lexicographical(HeaderOrder::compare);

    private static final Pattern NUMBER = Pattern.compile("[0-9]+");
    private static final int PADDED_DIGITS = 20;
    private static final int ABBREVIATION = 3;

    /** English months and weekdays, in full and in three letters. */
    private static final Map<String, String> CALENDAR = calendar();

    private HeaderOrder() {}

    private static Map<String, String> calendar() {
        ImmutableMap.Builder<String, String> places = ImmutableMap.builder();
        Stream.<Enum<?>[]>of(Month.values(), DayOfWeek.values())
                .map(List::of)
                .forEach(all -> all.forEach(one -> {
                    String name = Names.fold(one.name());
                    String place = Integer.toString(all.indexOf(one));
                    places.put(name, place).put(name.substring(0, ABBREVIATION), place);
                }));
        return places.buildKeepingLast();
    }

    private static int compare(@Nullable Object first, @Nullable Object second) {
        int order = first instanceof String left && second instanceof String right
                ? sortKey(left).compareTo(sortKey(right))
                : 0;
        return order == 0 ? Values.compare(first, second) : order;
    }

    private static String sortKey(String text) {
        String folded = Names.fold(text);
        return NUMBER.matcher(CALENDAR.getOrDefault(folded, folded))
                .replaceAll(digits -> Strings.padStart(digits.group(), PADDED_DIGITS, '0'));
    }
}
