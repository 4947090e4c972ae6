package calcitesuggest.match.likeness;

import calcitesuggest.text.NormalForm;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The numbers, years and sizes in names. However alike two names are, a different one makes a different thing. */
final class Figures {
    private static final Map<String, String> NUMBERS = numbers(
            "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx",
            "one two three four five six seven eight nine ten eleven twelve",
            "first second third fourth fifth sixth seventh eighth ninth tenth");
    private static final Map<String, String> SIZES = Map.of(
            "xxs", "xxs", "xs", "xs", "s", "s", "small", "s", "m", "m", "medium", "m", "l", "l", "large", "l", "xl",
            "xl", "xxl", "xxl");
    private static final Set<String> UNITS =
            Set.of("mg g kg oz lb ml cl dl l mm cm m km in ft kb mb gb tb w kw v".split(" ", -1));

    private Figures() {}

    private static Map<String, String> numbers(String... series) {
        Map<String, String> numbers = new HashMap<>();
        for (String spelled : series) {
            String[] words = spelled.split(" ", -1);
            for (int i = 0; i < words.length; i++) {
                numbers.put(words[i], Integer.toString(i + 1));
            }
        }
        return numbers;
    }

    /** Whether each name has a number that the other lacks, or a size, or a unit. */
    static boolean conflict(Name left, WordCover ofLeft, Name right, WordCover ofRight) {
        List<String> ours = numbers(left, ofLeft);
        List<String> theirs = numbers(right, ofRight);
        return differ(ours, theirs)
                || (ours.size() == theirs.size() && isReordered(left, right, ours, theirs))
                || differ(sizes(left), sizes(right))
                || differ(units(left), units(right));
    }

    /** 1-2 is not 2-1. */
    private static boolean isReordered(Name left, Name right, List<String> ours, List<String> theirs) {
        return !ours.equals(theirs) && left.coreWords == left.words.length && right.coreWords == right.words.length;
    }

    static boolean isFigure(String word) {
        return NormalForm.isNumber(word) || NUMBERS.containsKey(word) || (word.length() > 1 && SIZES.containsKey(word));
    }

    /** A lone I, V or X that the other name spells out is an initial. */
    private static List<String> numbers(Name name, WordCover cover) {
        List<String> numbers = new ArrayList<>(0);
        for (String word : name.words) {
            String number = NormalForm.isNumber(word) ? word : NUMBERS.get(word);
            boolean isInitial = word.length() == 1
                    && !NormalForm.isNumber(word)
                    && !cover.missing.contains(word)
                    && cover.initials > 0;
            if (number != null && !isInitial) {
                numbers.add(number);
            }
        }
        return numbers;
    }

    /** A single letter is a size only at the end. */
    private static List<String> sizes(Name name) {
        List<String> sizes = new ArrayList<>(0);
        for (int i = 0; i < name.words.length; i++) {
            String size = SIZES.get(name.words[i]);
            if (size != null && (name.words[i].length() > 1 || i == name.words.length - 1)) {
                sizes.add(size);
            }
        }
        return sizes;
    }

    private static List<String> units(Name name) {
        List<String> units = new ArrayList<>(0);
        for (int i = 1; i < name.words.length; i++) {
            if (NormalForm.isNumber(name.words[i - 1]) && UNITS.contains(name.words[i])) {
                units.add(name.words[i]);
            }
        }
        return units;
    }

    private static boolean differ(List<String> ours, List<String> theirs) {
        return !ours.containsAll(theirs) && !theirs.containsAll(ours);
    }
}
